// Draws the heroes, monsters and things side by side, in colour and in grey, as sheets in gallery/.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { filesUnder, writeFiles } from "./site/files.js";

const ART = "public/art";
const FLOOR = "#3c3640";
const GAP = 8;
const SHEETS = [
  { name: "token", size: 44, columns: 16 },
  { name: "card", size: 140, columns: 12 },
];

const paths = filesUnder(ART).filter((path) => /^(hero-|monsters\/|things\/|wizard)/.test(path));

/**
 * @param {{ size: number, columns: number }} layout
 * @param {number} saturation 0 for grey
 */
function sheet({ size, columns }, saturation) {
  const step = size + GAP;
  const pictures = paths.map((path, index) => {
    const x = GAP + (index % columns) * step;
    const y = GAP + Math.floor(index / columns) * step;
    const data = readFileSync(`${ART}/${path}`, "base64");
    // The inner <svg> clips a picture to its square, as a browser does.
    return `<svg x="${x}" y="${y}" width="${size}" height="${size}">
      <image width="${size}" height="${size}" href="data:image/svg+xml;base64,${data}"/>
    </svg>`;
  });
  const width = GAP + columns * step;
  const height = GAP + Math.ceil(paths.length / columns) * step;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <filter id="tone"><feColorMatrix type="saturate" values="${saturation}"/></filter>
    <g filter="url(#tone)"><rect width="100%" height="100%" fill="${FLOOR}"/>${pictures.join("")}</g>
  </svg>`;
}

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const layout of SHEETS) {
  for (const [tone, saturation] of Object.entries({ colour: 1, grey: 0 })) {
    const file = `figures-${layout.name}-${tone}.png`;
    writeFiles("gallery", { [file]: new Resvg(sheet(layout, saturation)).render().asPng() });
    console.log(`gallery/${file}`);
  }
}
