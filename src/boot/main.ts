// The page's loader: fetches the game with visible progress and starts it.
import { showCrash } from "./crash.js";
import { icons, loadAllIcons } from "./icons.js";
import { playerIdle } from "./idle.js";
import { workOffline } from "./offline.js";
import { surviveTranslation } from "./translation.js";
import { compiled } from "./wasm.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasm: string; installs: boolean };

interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

async function start(download: Promise<Response>, retries: number): Promise<void> {
  Object.assign(globalThis, { emberdeepIcons: icons });
  const [glue, wasm] = await Promise.all([
    // A browser remembers that an import failed, and would not ask for the same address again.
    import(new URL(BUILD.glue + "?".repeat(retries), document.baseURI).href) as Promise<Glue>,
    compiled(download),
  ]);
  await glue.default({ module_or_path: wasm });
}

/** Each is otherwise fetched when first drawn, and a font that comes late has the whole page laid out again. */
function takeFontsAndIcons(): void {
  void Promise.allSettled([loadAllIcons(), ...[...document.fonts].map((font) => font.load())]);
}

async function boot(download: Promise<Response>, retries = 0): Promise<void> {
  try {
    if (navigator.serviceWorker?.controller) takeFontsAndIcons();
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
