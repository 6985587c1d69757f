import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import sirv from "sirv";

const HASHED_NAME = /-[0-9a-f]{12,}\.(js|css|wasm)$/;

/**
 * A file server that compresses, and sends a file's packed copy if it has one. It is not yet listening.
 * @param {string} folder
 * @param {{ gzipOnly?: boolean }} [options] for a host that knows no brotli
 * @returns {import("node:http").Server}
 */
export function staticServer(folder, { gzipOnly } = {}) {
  const compress = /** @type {import("sirv").RequestHandler} */ (/** @type {unknown} */ (compression()));
  const files = sirv(folder, {
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders: (reply, path) =>
      reply.setHeader("Cache-Control", HASHED_NAME.test(path) ? "max-age=31536000, immutable" : "no-cache"),
  });
  return createServer((request, response) => {
    if (gzipOnly) request.headers["accept-encoding"] = "gzip";
    compress(request, response, () => files(request, response));
  });
}

/**
 * Serves a folder on a free port until the process ends.
 * @param {string} folder
 * @param {{ gzipOnly?: boolean }} [options]
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export async function host(folder, options) {
  const server = staticServer(folder, options).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, server };
}
