// Compiles the wasm while it arrives.

const WASM = "application/wasm";
/** A download that brings nothing for this long has failed. */
const PATIENCE_MS = 30_000;

type Progress = (bytes: number) => void;

async function follow({ body }: Response, progress: Progress): Promise<void> {
  let received = 0;
  await body?.pipeTo(new WritableStream({ write: (chunk: Uint8Array) => progress((received += chunk.length)) }));
}

async function compile(download: Promise<Response>, progress: Progress): Promise<WebAssembly.Module> {
  const response = await download;
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // A failure is the compiler's to report.
  if (!navigator.serviceWorker?.controller) follow(response.clone(), progress).catch(() => undefined);
  // A browser keeps the compiled code only of the very response that it fetched, but refuses one of another type.
  const isTyped = response.headers.get("Content-Type") === WASM;
  const typed = isTyped ? response : new Response(response.body, { headers: { "Content-Type": WASM } });
  return WebAssembly.compileStreaming(typed);
}

export function compiled(file: string, download: Promise<Response>, progress?: Progress): Promise<WebAssembly.Module> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Error("The download has stalled.")), PATIENCE_MS);
    };
    const onBytes: Progress = (bytes) => {
      wait();
      progress?.(bytes);
    };
    wait();
    compile(download, onBytes)
      // The browser may have kept half a file, which a reload would only find again.
      .catch(() => compile(fetch(file, { cache: "reload" }), onBytes))
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
