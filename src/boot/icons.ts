// Gives the game each icon's outline (src/components/art.rs).

/** SVG text by path, as in icons.json. */
let atHand: Record<string, string> = {};

const pathOf = (name: string): string => `icons/${name}.svg`;

/** The build writes each as one path, and a parser would make a whole document of it. */
const outlineIn = (svg = ""): string | undefined => /^<svg.* d="([^"]*)"/.exec(svg)?.[1];

/** The global `emberdeepIcons`. */
export const icons = {
  atHand: (name: string): string | undefined => outlineIn(atHand[pathOf(name)]),
  download: async (name: string): Promise<string | undefined> => outlineIn(await (await fetch(pathOf(name))).text()),
};

/** From the offline copy, all of them together cost less than a board's thirty one by one. */
export async function loadAllIcons(): Promise<void> {
  atHand = (await (await fetch("icons.json")).json()) as Record<string, string>;
}
