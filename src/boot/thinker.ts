// The page's side of the worker in which the bot thinks (src/play/thinking.rs).
import { allParts, need } from "./parts.js";
import type { Question, SetUp } from "./worker.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { worker: string };

type Answer = string | undefined;
type Ask = (question: Question) => Promise<Answer>;

/** It is given the page's own modules, so nothing is downloaded or compiled twice. */
async function startWorker(script: string, main: Promise<WebAssembly.Module>): Promise<Ask> {
  await need();
  const setUp: SetUp = { script, main: await main, parts: await allParts() };
  const worker = new Worker(BUILD.worker, { type: "module" });
  const failure = new Promise<never>((_, reject) => (worker.onerror = worker.onmessageerror = reject));
  failure.catch(() => worker.terminate());
  const waiting: ((answer: Answer) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<Answer>) => waiting.shift()?.(data);
  worker.postMessage(setUp);
  return (question) => {
    worker.postMessage(question);
    return Promise.race([failure, new Promise<Answer>((tell) => waiting.push(tell))]);
  };
}

export interface Thinker {
  /** Starts the worker ahead of the first question. */
  prepare(): void;
  /** The global `emberdeepThink`. */
  think(save: string, forCompanion: boolean): Promise<Answer>;
}

export function thinker(script: string, main: Promise<WebAssembly.Module>): Thinker {
  let starting: Promise<Ask> | undefined;
  const started = (): Promise<Ask> => (starting ??= startWorker(script, main));
  return {
    prepare: () => void started().catch(() => undefined),
    think: (save, forCompanion) =>
      started()
        .then((ask) => ask({ save, forCompanion }))
        // A host's policy may forbid workers. The page then thinks for itself.
        .catch(async () => (await need()).think(save, forCompanion)),
  };
}
