import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** @typedef {Record<string, string | Uint8Array>} Files contents by path */

/**
 * Every file under a folder, as sorted relative paths with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/**
 * @param {string} folder
 * @returns {Record<string, Buffer>}
 */
export function contentsUnder(folder) {
  return Object.fromEntries(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

/**
 * Adds a file under a name that changes with its contents.
 * @param {Files} files
 * @param {string} stem
 * @param {string} ending
 * @param {string | Uint8Array} contents
 */
export function addHashed(files, stem, ending, contents) {
  const name = `${stem}-${createHash("sha256").update(contents).digest("hex").slice(0, 16)}${ending}`;
  files[name] = contents;
  return name;
}
