import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { optimize } from "svgo";
import { filesUnder } from "./files.js";

const SOURCE_FOLDERS = ["src", "rules/src", "style"];
const MENTION = /\bIcon\(\s*"([^"]*)"\s*,?\s*\)|\bicons\/([\w-]+)\.svg/g;

/**
 * The game-icons pictures that the sources name, as `Icon("name")` or `icons/name.svg`.
 * @returns {Record<string, string>} SVG text by path in the site
 */
export function usedIcons() {
  /** @type {{ icons: Record<string, { body: string } | undefined> }} */
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const sources = SOURCE_FOLDERS.flatMap((folder) => filesUnder(folder).map((path) => `${folder}/${path}`));
  /** @type {Record<string, string>} */
  const used = {};
  const unknown = [];
  for (const source of ["index.html", ...sources]) {
    const code = readFileSync(source, "utf8").replace(/^\s*\/\/.*$/gm, "");
    for (const [, inRust, inUrl] of code.matchAll(MENTION)) {
      const name = inRust ?? inUrl ?? "";
      const icon = icons[name];
      if (icon) used[`icons/${name}.svg`] ??= trimmed(icon.body);
      else unknown.push(`"${name}" in ${source}`);
    }
  }
  if (unknown.length > 0) throw new Error(`game-icons has no icon named ${unknown.join(", ")}`);
  return used;
}

/**
 * Whole units on a 512 grid are finer than any size the game draws, and save a third of the bytes.
 * @param {string} body
 * @returns {string}
 */
function trimmed(body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`;
  const params = { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 }, straightCurves: false };
  return optimize(svg, { plugins: [{ name: "convertPathData", params }] }).data;
}
