import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

/**
 * Each face stands in for a range of weights, so the browser never fakes a bold.
 * The letters of `logo` also go in the page itself, so that the title never changes font.
 */
const FACES = [
  { family: "Cinzel", weight: 700, serves: "100 900", logo: "Emberdeep" },
  { family: "Raleway", weight: 500, serves: "100 599", logo: "A CO-OPERATIVE D20 DUNGEON CRAWL" },
  { family: "Raleway", weight: 700, serves: "600 900" },
];

/** @type {(first: number, last: number) => string} */
const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** Each face comes in two files. A browser fetches the second only if a player's text needs it. */
const PARTS = [
  { name: "accents", text: `${span(0xa1, 0xff)}ıŒœ€`, range: "U+a1-17f,U+20ac" },
  { name: "basic", text: `${span(0x20, 0x7e)}\u00a0·½×–—‘’“”…←↑→↓−`, range: "U+0-a0,U+b7,U+bd,U+d7,U+2000-206f,U+2190-2212" },
];

/**
 * Writes the fonts and their licences into the site.
 * @param {string} site
 * @returns {Promise<string>} their font-face rules
 */
export async function installFonts(site) {
  mkdirSync(join(site, "fonts"), { recursive: true });
  let rules = "";
  for (const { family, weight, serves, logo } of FACES) {
    const name = family.toLowerCase();
    const from = `node_modules/@fontsource/${name}`;
    copyFileSync(`${from}/LICENSE`, join(site, "fonts", `${name}-license.txt`));
    const whole = readFileSync(`${from}/files/${name}-latin-${weight}-normal.woff2`);
    const keepFeatures = ["kern", "liga", "lnum"];
    const cut = (/** @type {string} */ text) => subsetFont(whole, text, { targetFormat: "woff2", keepFeatures, noHinting: true });
    if (logo) {
      const source = `url(data:font/woff2;base64,${(await cut(logo)).toString("base64")})`;
      rules += `@font-face{font-family:"${family} Logo";font-weight:${serves};src:${source}}`;
    }
    for (const part of PARTS) {
      const path = `fonts/${name}-${weight}-${part.name}.woff2`;
      writeFileSync(join(site, path), await cut(part.text));
      rules += `@font-face{font-family:${family};font-weight:${serves};font-display:swap;src:url(${path});unicode-range:${part.range}}`;
    }
  }
  return rules;
}
