// The page's loader: fetches the game with visible progress and starts it.
import { showCrash } from "./crash.js";
import { icons, loadAllIcons } from "./icons.js";
import { playerIdle } from "./idle.js";
import { workOffline } from "./offline.js";
import { loadAllParts, parts } from "./parts.js";
import { surviveTranslation } from "./translation.js";
import { unpacked } from "./wasm.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasmBytes: number; installs: boolean };

interface Glue {
  default(options: { module_or_path: Response }): Promise<unknown>;
}

function showingProgress(): TransformStream<Uint8Array, Uint8Array> {
  const bar = document.querySelector<HTMLProgressElement>("#boot-progress");
  let received = 0;
  return new TransformStream({
    transform(chunk, stream): void {
      received += chunk.length;
      if (bar) bar.value = received / BUILD.wasmBytes;
      stream.enqueue(chunk);
    },
  });
}

async function start(download: Promise<Response>): Promise<void> {
  Object.assign(globalThis, { emberdeepParts: parts, emberdeepIcons: icons });
  const [glue, wasm] = await Promise.all([
    import(new URL(BUILD.glue, document.baseURI).href) as Promise<Glue>,
    download.then((response) => unpacked(response, showingProgress())),
  ]);
  await glue.default({ module_or_path: wasm });
}

/** Each is otherwise fetched when first drawn, and a font that comes late has the whole page laid out again. */
function takeFontsAndIcons(): void {
  void Promise.allSettled([loadAllIcons(), ...[...document.fonts].map((font) => font.load())]);
}

async function boot(download: Promise<Response>): Promise<void> {
  const hasOfflineCopy = Boolean(navigator.serviceWorker?.controller);
  try {
    if (hasOfflineCopy) takeFontsAndIcons();
    await start(download);
    // A returning player's saves are about to be read.
    if (hasOfflineCopy) parts.load("reader").catch(() => undefined);
    await playerIdle();
    await loadAllParts();
  } catch (error) {
    console.error(error);
    showCrash("load");
  }
  // Also after a failure: a newer release may be the cure.
  if (BUILD.installs) workOffline();
}

// A trap, such as running out of memory, stops the game without a panic.
function onUncaught(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) showCrash("panic");
}

surviveTranslation();
addEventListener("emberdeep-panic", (event) => showCrash("panic", (event as CustomEvent<string | undefined>).detail));
addEventListener("error", (event) => onUncaught(event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event.reason));

if (window.emberdeepWasm) void boot(window.emberdeepWasm);
