import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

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
