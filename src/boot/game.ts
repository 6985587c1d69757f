// What the game's script exports (src/app/parts.rs), and how the page and its worker each start it.

export interface Game {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  linkBoard(): Promise<boolean>;
  linkTables(): Promise<boolean>;
  linkRest(): Promise<boolean>;
  think(save: string, forCompanion: boolean): Promise<string | undefined>;
  rehearse(): Promise<void>;
}

/**
 * Starts the main wasm. The splitter's script asks for the parts by their built names, and scripts/site/game.js has
 * it ask `emberdeepLinker` in place of the network.
 */
export async function startGame(
  script: string,
  main: Promise<WebAssembly.Module>,
  part: (name: string) => Promise<WebAssembly.Module>,
): Promise<Game> {
  const emberdeepLinker = {
    compiled: ({ pathname }: URL) => part(pathname.slice(pathname.lastIndexOf("/") + 1)),
    instantiate: async (module: Promise<WebAssembly.Module>, imports: WebAssembly.Imports) =>
      WebAssembly.instantiate(await module, imports),
  };
  Object.assign(globalThis, { emberdeepLinker });
  const [game, module_or_path] = await Promise.all([import(script) as Promise<Game>, main]);
  await game.default({ module_or_path });
  return game;
}

/** The steps in which the wasm's parts are linked. */
export type Step = "board" | "tables" | "rest";

/** Fails if a part does not arrive. What is linked stays so. */
export async function linkParts(
  game: Game,
  steps: Step[] = ["board", "tables", "rest"],
  onStep?: (step: Step) => Promise<void>,
): Promise<void> {
  const links = { board: game.linkBoard, tables: game.linkTables, rest: game.linkRest };
  for (const step of steps) {
    if (!(await links[step]())) throw new Error("A part of the game did not arrive.");
    await onStep?.(step);
  }
}
