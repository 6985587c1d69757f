// Downloads the parts of the wasm that the first screens do without (src/platform/late.rs).
import { showCrash } from "./crash.js";
import { type Game, linkParts, type Step } from "./game.js";
import { isInvited, tableAnswer } from "./online.js";
import { compiled } from "./wasm.js";

/** Filled in by scripts/site/assemble.js: each part by its built name. A debug build has none. */
declare const BUILD: { parts: Record<string, { file: string; steps: Step[] }> };

/** A guest takes a seat before seeing a board. */
const STEPS: [Step, ...Step[]] = isInvited ? ["tables", "board", "rest"] : ["board", "tables", "rest"];

const progress = new EventTarget();
const modules = new Map<string, Promise<WebAssembly.Module>>();
let provide: (game: Game) => void;
const started = new Promise<Game>((resolve) => (provide = resolve));
let linking: Promise<Game> | undefined;
let needed: Promise<Game> | undefined;

/** Downloads it once, or again after a failure. */
export function part(name: string): Promise<WebAssembly.Module> {
  const file = BUILD.parts[name]?.file ?? name;
  const module = modules.get(name) ?? compiled(file, fetch(file));
  modules.set(name, module);
  module.catch(() => modules.get(name) === module && modules.delete(name));
  return module;
}

/** Begins the download before the game can ask for it. */
export function fetchFirstStep(): void {
  for (const [name, { steps }] of Object.entries(BUILD.parts)) {
    if (steps.includes(STEPS[0])) void part(name);
  }
}

export function fetchParts(): void {
  for (const name of Object.keys(BUILD.parts)) void part(name);
}

export async function allParts(): Promise<Record<string, WebAssembly.Module>> {
  return Object.fromEntries(await Promise.all(Object.keys(BUILD.parts).map(async (name) => [name, await part(name)])));
}

function link(): Promise<Game> {
  const onStep = async (step: Step): Promise<void> => {
    progress.dispatchEvent(new Event("step"));
    // The board's download would hold up the table's answer, and can be made while the guest chooses a hero.
    if (isInvited && step === "tables") await tableAnswer();
  };
  linking ??= started.then((game) => linkParts(game, STEPS, onStep).then(() => game));
  linking.catch(() => (linking = undefined));
  return linking;
}

/** Nobody is waiting yet, so a failure goes untold. */
export function linkAhead(game: Game): Promise<boolean> {
  provide(game);
  return link().then(
    () => true,
    () => false,
  );
}

/** Resolves once every part is linked, however often the player has to retry. */
export function need(): Promise<Game> {
  const attempt = (): Promise<Game> =>
    link().catch(() => new Promise<void>((retry) => showCrash("part", { retry })).then(attempt));
  return (needed ??= attempt());
}

/** The same, but it also resolves with each step on the way. */
export function needMore(): Promise<unknown> {
  return Promise.race([need(), new Promise((resolve) => progress.addEventListener("step", resolve, { once: true }))]);
}
