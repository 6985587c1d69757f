// The page's loader: fetches the game with visible progress and starts it.

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { glue: string; wasm: string; wasmBytes: number };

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
  const { body } = response.clone();
  // A broken download also fails the compilation, which is where it is reported.
  if (body) showProgress(body).catch(() => undefined);
  return response;
}

async function start(): Promise<void> {
  const glue = (await import(new URL(BUILD.glue, document.baseURI).href)) as Glue;
  await glue.default({ module_or_path: download() });
}

void start();

export {};
