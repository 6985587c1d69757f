// Compiles the wasm while it arrives.

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { wasm: string; wasmBytes: number };

const WASM = "application/wasm";
/** A download that brings nothing for this long has failed. */
const PATIENCE_MS = 30_000;

async function showProgress({ body }: Response, onChunk: () => void): Promise<void> {
  const bar = document.querySelector<HTMLProgressElement>("#boot-progress");
  let received = 0;
  const write = (chunk: Uint8Array): void => {
    received += chunk.length;
    if (bar) bar.value = received / BUILD.wasmBytes;
    onChunk();
  };
  await body?.pipeTo(new WritableStream({ write }));
}

async function compile(download: Promise<Response>, onChunk: () => void): Promise<WebAssembly.Module> {
  const response = await download;
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // A failure is the compiler's to report.
  if (!navigator.serviceWorker?.controller) showProgress(response.clone(), onChunk).catch(() => undefined);
  // A browser keeps the compiled code only of the very response that it fetched, but refuses one of another type.
  const isTyped = response.headers.get("Content-Type") === WASM;
  const typed = isTyped ? response : new Response(response.body, { headers: { "Content-Type": WASM } });
  return WebAssembly.compileStreaming(typed);
}

export function compiled(download: Promise<Response>): Promise<WebAssembly.Module> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Error("The download has stalled.")), PATIENCE_MS);
    };
    wait();
    compile(download, wait)
      // The browser may have kept half a file, which a reload would only find again.
      .catch(() => compile(fetch(BUILD.wasm, { cache: "reload" }), wait))
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
