// Work that the first screens would otherwise do while the player waits for them.
import { loadAllIcons } from "./icons.js";

const FONTS = ["700 1em Cinzel", "500 1em Delving", "700 1em Delving"];
const HEROES = ["quinn", "vistra", "keyleth", "tarak", "haskan"].map((hero) => `hero-${hero}`);
const DESK = ["orb", "tree", "book", "chest", "scales", "party", "record"].map((thing) => `desk-${thing}`);
const FIRST_PICTURES = [...HEROES, "study", "map", "wizard", ...DESK, "bedrock"];

/** The browser keeps a picture ready only while something holds it. */
const held: HTMLImageElement[] = [];

/** The processor has nothing else to do while the wasm downloads, and each picture is a document to build. */
export function prepareFirstVisit(): void {
  // A font that comes late has the whole page laid out again.
  void Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  held.push(...FIRST_PICTURES.map((name) => Object.assign(new Image(), { src: `art/${name}.svg` })));
}

export function prepareReturnVisit(): void {
  void Promise.allSettled([loadAllIcons(), ...[...document.fonts].map((font) => font.load())]);
}
