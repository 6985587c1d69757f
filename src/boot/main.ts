// The page's loader: fetches the game with visible progress and starts it.
import { showCrash } from "./crash.js";
import { workOffline } from "./offline.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasm: string; wasmBytes: number; installs: boolean };

interface Glue {
  default(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}

async function showProgress(body: ReadableStream<Uint8Array>): Promise<void> {
  const bar = document.querySelector<HTMLProgressElement>("#boot-progress");
  const reader = body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    if (bar) bar.value = received / BUILD.wasmBytes;
  }
}

async function download(): Promise<Response> {
  const response = await fetch(BUILD.wasm);
  if (!response.ok) throw new Error(`${BUILD.wasm}: HTTP ${response.status}`);
  const { body } = response.clone();
  // A broken download also fails the compilation, which is where it is reported.
  if (body) showProgress(body).catch(() => undefined);
  return response;
}

async function start(): Promise<void> {
  const glue = (await import(new URL(BUILD.glue, document.baseURI).href)) as Glue;
  await glue.default({ module_or_path: download() });
}

// A trap, such as running out of memory, stops the game without a panic.
function onUncaught(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) showCrash("panic");
}

addEventListener("emberdeep-panic", (event) => showCrash("panic", (event as CustomEvent<string | undefined>).detail));
addEventListener("error", (event) => onUncaught(event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event.reason));

start()
  .catch((error: unknown) => {
    console.error(error);
    showCrash("load");
  })
  // Also after a failure: a newer release may be the cure.
  .finally(() => BUILD.installs && workOffline());
