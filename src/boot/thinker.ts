// The page's side of the worker in which the bot thinks (src/play/thinking.rs).
import { allParts, need } from "./parts.js";
import type { Question, SetUp } from "./worker.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { worker: string };

/** What the worker has yet to answer, oldest first. Each is told `null` if it has failed. */
const asked: ((answer: string | undefined | null) => void)[] = [];
let worker: Worker | undefined;

function dismiss(): void {
  worker?.terminate();
  worker = undefined;
  for (const tell of asked.splice(0)) tell(null);
}

/** It is given the page's own modules, so nothing is downloaded or compiled twice. */
export async function startThinker(script: string, main: Promise<WebAssembly.Module>): Promise<void> {
  try {
    const starting = new Worker(BUILD.worker, { type: "module" });
    const failed = new Promise<never>((_, reject) => (starting.onerror = reject));
    const [module, parts] = await Promise.race([Promise.all([main, allParts()]), failed]);
    starting.postMessage({ script, main: module, parts } satisfies SetUp);
    starting.onmessage = ({ data }: MessageEvent<string | undefined>) => asked.shift()?.(data);
    starting.onerror = starting.onmessageerror = dismiss;
    worker = starting;
  } catch {
    // A host's policy may forbid workers. The page then thinks for itself.
  }
}

/** The global `emberdeepThink`. */
export async function think(save: string, forCompanion: boolean): Promise<string | undefined> {
  const answer = await new Promise<string | undefined | null>((tell) => {
    if (!worker) return tell(null);
    asked.push(tell);
    worker.postMessage({ save, forCompanion } satisfies Question);
  });
  return answer === null ? (await need()).think(save, forCompanion) : answer;
}
