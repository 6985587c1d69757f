// The page's loader: fetches the game with visible progress and starts it.
import { showCrash } from "./crash.js";
import { startGame } from "./game.js";
import { icons, loadAllIcons } from "./icons.js";
import { playerIdle } from "./idle.js";
import { workOffline } from "./offline.js";
import { online } from "./online.js";
import { fetchBoard, linkAhead, need, part } from "./parts.js";
import { startThinker, think } from "./thinker.js";
import { surviveTranslation } from "./translation.js";
import { compiled } from "./wasm.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasm: string; wasmBytes: number; installs: boolean };

/** The board is asked for this far into the main download, so that the line is never idle. */
const NEARLY_IN = 0.85;

function showProgress(bytes: number): void {
  const bar = document.querySelector<HTMLProgressElement>("#boot-progress");
  if (bar) bar.value = bytes / BUILD.wasmBytes;
  if (bytes > NEARLY_IN * BUILD.wasmBytes) fetchBoard();
}

async function start(download: Promise<Response>, retries: number): Promise<void> {
  Object.assign(globalThis, { emberdeepIcons: icons, emberdeepParts: { need }, emberdeepThink: think });
  Object.assign(globalThis, { emberdeepOnline: online });
  // A browser remembers that an import failed, and would not ask for the same address again.
  const script = new URL(BUILD.glue + "?".repeat(retries), document.baseURI).href;
  const main = compiled(BUILD.wasm, download, showProgress);
  // With an offline copy nothing has to wait its turn on the line.
  const isAtHand = Boolean(navigator.serviceWorker?.controller);
  if (isAtHand) {
    void startThinker(script, main);
    takeFontsAndIcons();
  }
  const isWhole = await linkAhead(await startGame(script, main, part));
  if (isWhole && !isAtHand) void startThinker(script, main);
}

/** Each is otherwise fetched when first drawn, and a font that comes late has the whole page laid out again. */
function takeFontsAndIcons(): void {
  void Promise.allSettled([loadAllIcons(), ...[...document.fonts].map((font) => font.load())]);
}

async function boot(download: Promise<Response>, retries = 0): Promise<void> {
  try {
    await start(download, retries);
    await playerIdle();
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
