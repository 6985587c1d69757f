import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

const BITMAPS = [
  // Home screens want PNG, at the sizes that index.html and the manifest name.
  ...[180, 192, 512].map((size) => ({ from: "public/emblem.svg", to: `app-icons/${size}.png`, size })),
  // As SVG, the browser would work its noise out again for every tile that it paints.
  { from: "scripts/site/grain.svg", to: "art/grain.png", size: 64 },
];

/** @param {string} site */
export function writeBitmaps(site) {
  for (const { from, to, size } of BITMAPS) {
    const picture = new Resvg(readFileSync(from), { fitTo: { mode: "width", value: size } }).render();
    mkdirSync(dirname(join(site, to)), { recursive: true });
    writeFileSync(join(site, to), picture.asPng());
  }
}
