import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

/**
 * Draws the emblem at the sizes that index.html and the manifest name: home screens want PNG.
 * @param {string} site
 */
export function writeAppIcons(site) {
  const emblem = readFileSync("public/emblem.svg");
  mkdirSync(join(site, "app-icons"), { recursive: true });
  for (const size of [180, 192, 512]) {
    const picture = new Resvg(emblem, { fitTo: { mode: "width", value: size } }).render();
    writeFileSync(join(site, "app-icons", `${size}.png`), picture.asPng());
  }
}
