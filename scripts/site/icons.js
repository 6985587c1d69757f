import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cached } from "./cache.js";
import { filesUnder } from "./files.js";

const SOURCE_FOLDERS = ["src", "crates/rules/src", "style", "content", "editions"];
const MENTION = /\bIcon\(\s*"([^"]*)"\s*,?\s*\)|\bicon: "([^"]*)"|\bicons\/([\w-]+)\.svg/g;

/**
 * The game-icons pictures that the sources name, as `Icon("name")`, `icon: "name"` or `icons/name.svg`.
 * @returns {string[]} sorted
 */
export function iconNames() {
  const sources = SOURCE_FOLDERS.flatMap((folder) => filesUnder(folder).map((path) => `${folder}/${path}`));
  const names = ["index.html", ...sources.filter((path) => !path.endsWith(".gz"))].flatMap((source) => {
    const code = readFileSync(source, "utf8").replace(/^\s*\/\/.*$/gm, "");
    return [...code.matchAll(MENTION)].map(([, inRust, inContent, inUrl]) => inRust ?? inContent ?? inUrl ?? "");
  });
  return [...new Set(names)].sort();
}

/**
 * @param {string[]} names
 * @returns {Promise<Record<string, string>>} SVG text by path in the site
 */
export function icons(names) {
  return cached("icons", names, async () => {
    const { optimize } = await import("svgo");
    /** @type {{ icons: Record<string, { body: string } | undefined> }} */
    const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
    const unknown = names.filter((name) => !icons[name]);
    if (unknown.length > 0) throw new Error(`game-icons has no icon named "${unknown.join('", "')}"`);

    // Whole units on a 512 grid are finer than any size the game draws, and save a third of the bytes.
    const params = { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 }, straightCurves: false };
    const trimmed = (/** @type {string} */ name) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icons[name]?.body}</svg>`;
      const uncoloured = { name: /** @type {const} */ ("removeAttrs"), params: { attrs: "fill" } };
      return optimize(svg, { plugins: [{ name: "convertPathData", params }, uncoloured] }).data;
    };
    return Object.fromEntries(names.map((name) => [`icons/${name}.svg`, trimmed(name)]));
  });
}
