import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { TARGETS } from "./browsers.js";
import { filesUnder } from "./files.js";

/** Later sheets override earlier ones. Sheets not named here follow, in alphabetical order. */
const FIRST = ["tokens.css", "base.css", "components/"];

/**
 * All of style/ as one minified sheet.
 * @returns {string}
 */
export function stylesheet() {
  return filesUnder("style")
    .filter((path) => path.endsWith(".css"))
    .sort((a, b) => rank(a) - rank(b))
    .map((path) => minified(readFileSync(join("style", path), "utf8"), `style/${path}`))
    .join("");
}

/** @param {string} path */
function rank(path) {
  const place = FIRST.findIndex((start) => path.startsWith(start));
  return place < 0 ? FIRST.length : place;
}

/**
 * @param {string} css
 * @param {string} sourcefile
 */
function minified(css, sourcefile) {
  const options = { minify: true, target: TARGETS, sourcefile };
  return transformSync(css, { ...options, loader: "css", logLevel: "warning" }).code.trim();
}
