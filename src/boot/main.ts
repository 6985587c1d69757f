// The page's loader: fetches the game with visible progress and starts it.
import { prepareFirstVisit, prepareReturnVisit } from "./ahead.js";
import { showCrash } from "./crash.js";
import { startGame } from "./game.js";
import { icons } from "./icons.js";
import { pause, playerIdle } from "./idle.js";
import { workOffline } from "./offline.js";
import { online } from "./online.js";
import { fetchFirstStep, fetchParts, linkAhead, needMore, part } from "./parts.js";
import { thinker } from "./thinker.js";
import { surviveTranslation } from "./translation.js";
import { compiled } from "./wasm.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasm: string; wasmBytes: number; installs: boolean };

/** The first part is asked for this far into the main download, so that the line is never idle. */
const NEARLY_IN = 0.85;
const BAR_STEPS = 25;

function showProgress(bytes: number): void {
  const bar = document.querySelector<HTMLProgressElement>("#boot-progress");
  // Each change costs a frame.
  const share = Math.round((BAR_STEPS * bytes) / BUILD.wasmBytes) / BAR_STEPS;
  if (bar && (bar.position < 0 || bar.value !== share)) bar.value = share;
  if (bytes > NEARLY_IN * BUILD.wasmBytes) fetchFirstStep();
}

async function start(download: Promise<Response>, retries: number): Promise<void> {
  // A browser remembers that an import failed, and would not ask for the same address again.
  const script = new URL(BUILD.glue + "?".repeat(retries), document.baseURI).href;
  const main = compiled(BUILD.wasm, download, showProgress);
  const { think, prepare } = thinker(script, main);
  Object.assign(globalThis, { emberdeepIcons: icons, emberdeepParts: { needMore }, emberdeepThink: think });
  Object.assign(globalThis, { emberdeepOnline: online, emberdeepPause: pause });
  if (navigator.serviceWorker?.controller) {
    // From the offline copy, nothing has to wait its turn on the line.
    fetchParts();
    prepareReturnVisit();
  } else {
    prepareFirstVisit();
  }
  const isWhole = await linkAhead(await startGame(script, main, part));
  await playerIdle();
  if (isWhole) prepare();
}

async function boot(download: Promise<Response>, retries = 0): Promise<void> {
  try {
    await start(download, retries);
  } catch (error) {
    console.error(error);
    showCrash("load", { retry: () => void boot(fetch(BUILD.wasm), retries + 1) });
  }
  // Also after a failure: a newer release may be the cure.
  if (BUILD.installs && retries === 0) workOffline();
}

// A trap, such as running out of memory, stops the game without a panic.
function onUncaught(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) showCrash("panic");
}

surviveTranslation();
addEventListener("emberdeep-panic", (event) => {
  showCrash("panic", { unwritten: (event as CustomEvent<string | undefined>).detail });
});
addEventListener("error", (event) => onUncaught(event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event.reason));

if (window.emberdeepWasm) void boot(window.emberdeepWasm);
