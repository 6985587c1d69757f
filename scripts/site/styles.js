import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { filesUnder } from "./files.js";

/** Later sheets override earlier ones. Sheets not named here follow, in alphabetical order. */
const FIRST = ["tokens.css", "base.css", "components/"];

/** Each face stands in for a range of weights, so the browser never fakes a bold. */
const FACES = [
  { family: "Cinzel", weight: 700, serves: "100 900" },
  { family: "Raleway", weight: 500, serves: "100 599" },
  { family: "Raleway", weight: 700, serves: "600 900" },
];

/**
 * Copies the fonts into the site and returns all of style/ as one minified sheet.
 * @param {string} site
 * @returns {string}
 */
export function stylesheet(site) {
  const sheets = filesUnder("style")
    .filter((path) => path.endsWith(".css"))
    .sort((a, b) => rank(a) - rank(b))
    .map((path) => minified(readFileSync(join("style", path), "utf8"), `style/${path}`));
  return [...FACES.map((face) => installFont(face, site)), ...sheets].join("");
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
  const target = ["chrome111", "firefox115", "safari16.4"];
  return transformSync(css, { loader: "css", minify: true, target, sourcefile, logLevel: "warning" }).code.trim();
}

/**
 * @param {(typeof FACES)[number]} face
 * @param {string} site
 * @returns {string} its font-face rule
 */
function installFont({ family, weight, serves }, site) {
  const name = family.toLowerCase();
  const from = `node_modules/@fontsource/${name}`;
  const file = `${name}-latin-${weight}-normal.woff2`;
  mkdirSync(join(site, "fonts"), { recursive: true });
  copyFileSync(`${from}/files/${file}`, join(site, "fonts", file));
  copyFileSync(`${from}/LICENSE`, join(site, "fonts", `${name}-license.txt`));
  return `@font-face{font-family:${family};font-weight:${serves};font-display:swap;src:url(fonts/${file})}`;
}
