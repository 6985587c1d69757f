// The page's loader: fetches the game with visible progress and starts it.
import { XzReadableStream } from "xz-decompress";
import { showCrash } from "./crash.js";
import { workOffline } from "./offline.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasm: string; wasmBytes: number; installs: boolean };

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

/** The wasm is unpacked and compiled while it arrives, unless the offline copy has it unpacked already. */
async function download(): Promise<Response> {
  const response = await fetch(BUILD.wasm);
  const { ok, status, headers, body } = response;
  if (!ok || !body) throw new Error(`${BUILD.wasm}: HTTP ${status}`);
  if (headers.has("Emberdeep-Unpacked")) return response;
  const unpacked = new XzReadableStream(body.pipeThrough(showingProgress()));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function start(): Promise<void> {
  const [glue, wasm] = await Promise.all([import(new URL(BUILD.glue, document.baseURI).href) as Promise<Glue>, download()]);
  await glue.default({ module_or_path: wasm });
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
