import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

/** @typedef {import("./files.js").Files} Files */

/**
 * A `.br` and a `.gz` of each file, for a host that can send those. No host packs as tightly while it answers.
 * @param {Files} files
 * @returns {Promise<Files>}
 */
export async function packedCopies(files) {
  const copies = Object.entries(files).flatMap(([path, contents]) => [
    promisify(brotliCompress)(contents).then((packed) => [`${path}.br`, packed]),
    promisify(gzip)(contents, { level: 9 }).then((packed) => [`${path}.gz`, packed]),
  ]);
  return Object.fromEntries(await Promise.all(copies));
}
