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
 * What the board draws gets a WebP beside its SVG, this many pixels wide: about four to each of its own. An SVG image
 * is a whole document to the browser, which makes it and paints it on the thread that answers taps.
 * @type {[RegExp, number][]}
 */
const ON_THE_BOARD = [
  [/^art\/(rooms\/|monsters\/.*-enraged)/, 320],
  [/^art\/(monsters\/|things\/|used\/|hero-|ground-|reach-)/, 224],
];
const VILLAIN_WIDTH = 320;

/**
 * All of public/ with its SVG minified, and the bitmaps.
 * @returns {Promise<Files>}
 */
export function pictures() {
  const sources = contentsUnder("public");
  const make = async () => ({ ...(await minified(sources)), ...(await bitmaps(Object.keys(sources))) });
  return cached("pictures", sources, make);
}

/**
 * The title's backdrop, to go in the page itself. As an image, it is not styled again with the page.
 * @returns {Promise<string>}
 */
export async function titleArt() {
  const { optimize } = await import("svgo");
  const art = readFileSync("src/boot/title-art.svg", "utf8");
  const { data } = optimize(art, { plugins: ["removeComments", "cleanupNumericValues", "convertPathData"] });
  const address = `data:image/svg+xml,${data.replace(/[%#'&]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
  return `<img class="backdrop" alt="" src='${address}'>`;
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

/** @param {string[]} paths all that public/ holds */
async function bitmaps(paths) {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  const { default: sharp } = await import("sharp");
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  /** @type {Files} */
  const files = {};
  /** @type {(path: string, width: number) => Uint8Array} */
  const drawn = (path, value) => new Resvg(readFileSync(path), { fitTo: { mode: "width", value } }).render().asPng();
  for (const { from, to, size, colours } of BITMAPS) {
    files[to] = colours ? await sharp(drawn(from, size)).png({ colours, dither: 0 }).toBuffer() : drawn(from, size);
  }
  const addWebp = async (/** @type {string} */ path) => {
    const isVillain = paths.includes(path.replace(".svg", "-enraged.svg"));
    const width = isVillain ? VILLAIN_WIDTH : ON_THE_BOARD.find(([pattern]) => pattern.test(path))?.[1];
    if (!width) return;
    const webp = sharp(drawn(`public/${path}`, width)).webp({ quality: 82, alphaQuality: 70, smartSubsample: true });
    files[path.replace(".svg", ".webp")] = await webp.toBuffer();
  };
  await Promise.all(paths.filter((path) => path.endsWith(".svg")).map(addWebp));
  return files;
}
