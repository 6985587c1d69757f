import { XzReadableStream } from "xz-decompress";

export const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

/** The wasm in a response, unpacked as it arrives. The offline copy has done that already; a debug build needs none. */
export function unpacked(response: Response, watcher = new TransformStream<Uint8Array, Uint8Array>()): Response {
  const { ok, status, url, body } = response;
  if (!ok || !body) throw new Error(`${url}: HTTP ${status}`);
  if (response.headers.has("Emberdeep-Unpacked")) return response;
  const watched = body.pipeThrough(watcher);
  return new Response(BUILD.packed ? new XzReadableStream(watched) : watched, AS_WASM);
}

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { packed: boolean };
