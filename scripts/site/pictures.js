import { readFileSync } from "node:fs";
import { cached } from "./cache.js";
import { contentsUnder } from "./files.js";

/** @typedef {import("./files.js").Files} Files */

/** @type {{ from: string, to: string, size: number, colours?: number }[]} */
const BITMAPS = [
  // Home screens want PNG, at the sizes that index.html and the manifest name.
  ...[180, 192, 512].map((size) => ({ from: "public/emblem.svg", to: `app-icons/${size}.png`, size })),
  // As SVG, the browser would work its noise out again for every tile that it paints.
  { from: "scripts/site/grain.svg", to: "art/grain.png", size: 64, colours: 16 },
];

/**
 * All of public/ with its SVG minified, and the bitmaps.
 * @returns {Promise<Files>}
 */
export function pictures() {
  const sources = contentsUnder("public");
  return cached("pictures", sources, async () => ({ ...(await minified(sources)), ...(await bitmaps()) }));
}

/**
 * The title's backdrop, to go in the page itself. It keeps its ids, which must not meet the board's.
 * @returns {Promise<string>}
 */
export async function titleArt() {
  const { optimize } = await import("svgo");
  const art = readFileSync("src/boot/title-art.svg", "utf8");
  return optimize(art, { plugins: ["removeComments", "removeXMLNS", "cleanupNumericValues", "convertPathData"] }).data;
}

/** @param {Record<string, Buffer>} sources */
async function minified(sources) {
  const { optimize } = await import("svgo");
  // Transforms that are multiplied out, or worked into each path, come out longer.
  const overrides = /** @type {const} */ ({ moveGroupAttrsToElems: false, convertTransform: false });
  /** @type {import("svgo").Config} */
  const config = { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] };
  /** @type {Files} */
  const files = {};
  for (const [path, contents] of Object.entries(sources)) {
    files[path] = path.endsWith(".svg") ? optimize(String(contents), config).data : contents;
  }
  return files;
}

async function bitmaps() {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  const { default: sharp } = await import("sharp");
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  /** @type {Files} */
  const files = {};
  for (const { from, to, size, colours } of BITMAPS) {
    const png = new Resvg(readFileSync(from), { fitTo: { mode: "width", value: size } }).render().asPng();
    files[to] = colours ? await sharp(png).png({ colours, dither: 0 }).toBuffer() : png;
  }
  return files;
}
