// The page's loader: fetches the game with visible progress and starts it.
import { showCrash } from "./crash.js";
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
  Object.assign(globalThis, { emberdeepParts: parts });
  const [glue, wasm] = await Promise.all([
    import(new URL(BUILD.glue, document.baseURI).href) as Promise<Glue>,
    download.then((response) => unpacked(response, showingProgress())),
  ]);
  await glue.default({ module_or_path: wasm });
}

async function boot(download: Promise<Response>): Promise<void> {
  try {
    await start(download);
    // A returning player's saves are about to be read, and the offline copy has the reader at hand.
    if (navigator.serviceWorker?.controller) parts.load("reader").catch(() => undefined);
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
