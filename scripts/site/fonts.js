import { readFileSync } from "node:fs";
import { cached } from "./cache.js";

/**
 * Each face stands in for a range of weights, so the browser never fakes a bold.
 * The letters of `logo` also go in the page itself, so that the title never changes font.
 * Raleway's licence reserves its name for unchanged copies, so ours is called Delving.
 */
const FACES = [
  { source: "Cinzel", family: "Cinzel", weight: 700, serves: "100 900", logo: "Emberdeep" },
  { source: "Raleway", family: "Delving", weight: 500, serves: "100 599", logo: "A CO-OPERATIVE D20 DUNGEON CRAWL" },
  { source: "Raleway", family: "Delving", weight: 700, serves: "600 900" },
];

/** @type {(first: number, last: number) => string} */
const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** Signs that the first screens never show. */
const RARE = "#$&*<=>@[\\]^_`{|}~—‘";
const BASIC = `${[...span(0x20, 0x7e)].filter((it) => !RARE.includes(it)).join("")}\u00a0·½×–’“”…←↑→↓−`;

/** Each face comes in two files. A browser fetches the second only if some text needs it. */
const PARTS = [
  {
    name: "accents",
    text: `${RARE}${span(0xa1, 0xff)}ıŒœ€`,
    range: "U+23-24,U+26,U+2a,U+3c-3e,U+40,U+5b-60,U+7b-7e,U+a1-17f,U+2014,U+2018,U+20ac",
  },
  {
    name: "basic",
    text: BASIC,
    range: "U+0-22,U+25,U+27-29,U+2b-3b,U+3f,U+41-5a,U+61-7a,U+a0,U+b7,U+bd,U+d7,U+2013,U+2019-2212",
  },
];

/**
 * The fonts with their licences, and their font-face rules.
 * @returns {Promise<{ files: import("./files.js").Files, rules: string }>}
 */
export function fonts() {
  return cached("fonts", [], async () => {
    /** @type {import("./files.js").Files} */
    const files = {};
    let rules = "";
    for (const { source, family, weight, serves, logo } of FACES) {
      const [from, name] = [source.toLowerCase(), family.toLowerCase()];
      const folder = `node_modules/@fontsource/${from}`;
      files[`fonts/${from}-license.txt`] = readFileSync(`${folder}/LICENSE`);
      const whole = readFileSync(`${folder}/files/${from}-latin-${weight}-normal.woff2`);
      const font = await cut(whole, PARTS.map(({ text }) => text).join(""), "sfnt");
      rename(font, source, family);
      if (logo) {
        const address = `data:font/woff2;base64,${(await cut(font, logo, "woff2")).toString("base64")}`;
        rules += `@font-face{font-family:"${family} Logo";font-weight:${serves};src:url(${address})}`;
      }
      for (const part of PARTS) {
        const path = `fonts/${name}-${weight}-${part.name}.woff2`;
        files[path] = await cut(font, part.text, "woff2");
        rules += `@font-face{font-family:${family};font-weight:${serves};font-display:swap;`;
        rules += `src:url(${path});unicode-range:${part.range}}`;
      }
    }
    return { files, rules };
  });
}

/**
 * @param {Buffer} font
 * @param {string} text
 * @param {"sfnt" | "woff2"} targetFormat
 */
async function cut(font, text, targetFormat) {
  const { default: subsetFont } = await import("subset-font");
  return subsetFont(font, text, { targetFormat, keepFeatures: ["kern", "lnum"], noHinting: true });
}

/**
 * Overwrites a name wherever the font's naming table has it, except in the copyright notice.
 * @param {Buffer} font
 * @param {string} from
 * @param {string} to as long as `from`, so that nothing moves
 */
function rename(font, from, to) {
  if (from.length !== to.length) throw new Error(`"${to}" must be as long as "${from}"`);
  const COPYRIGHT = 0;
  const table = font.subarray(font.readUInt32BE(font.indexOf("name") + 8));
  const [count, strings] = [table.readUInt16BE(2), table.readUInt16BE(4)];
  for (let record = 6; record < 6 + 12 * count; record += 12) {
    if (table.readUInt16BE(record + 6) === COPYRIGHT) continue;
    const start = strings + table.readUInt16BE(record + 10);
    // The text is big-endian, which Node cannot read.
    const text = table.subarray(start, start + table.readUInt16BE(record + 8)).swap16();
    text.write(text.toString("utf16le").replaceAll(from, to), "utf16le");
    text.swap16();
  }
}
