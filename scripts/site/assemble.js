// Trunk's post-build hook: turns the compiled wasm and the page into the whole site.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ANY_BROWSER, OLDEST_BROWSERS } from "./browsers.js";
import { addHashed, contentsUnder, writeFiles } from "./files.js";
import { fonts } from "./fonts.js";
import { debugGame, releaseGame } from "./game.js";
import { iconNames, icons } from "./icons.js";
import { earlyStyles } from "./late-styles.js";
import { licences } from "./licences.js";
import { addOfflineCopy } from "./offline.js";
import { pictures, titleArt } from "./pictures.js";
import { bundle } from "./scripts.js";
import { stylesheet } from "./styles.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: use `trunk build`.");

const packed = process.env.TRUNK_PROFILE === "release";
const { glue, wasm, wasmBytes, code } = packed ? await releaseGame(site) : debugGame(site);
const usedIcons = iconNames();
const iconFiles = await icons(usedIcons);
const type = await fonts();
writeFiles(site, {
  ...(await pictures()),
  ...type.files,
  ...iconFiles,
  // The offline copy takes all the icons in one download.
  "icons.json": JSON.stringify(iconFiles),
  "licenses.txt": await licences(usedIcons),
});

const page = readFileSync(join(site, "index.html"), "utf8");
// Under `trunk serve` an offline copy would hide each rebuild.
const installs = !page.includes(".well-known/trunk/ws");
const allStyles = stylesheet();
/** @type {import("./files.js").Files} */
const lateFiles = {};
const styles = code ? addHashed(lateFiles, "emberdeep-late-styles", ".css", allStyles) : "";
const ownText = page + Object.values(contentsUnder("src/boot")).join();
const firstStyles = code ? earlyStyles(allStyles, ownText + code.early, code.late) : allStyles;
// Styles, scripts and art are inline, so that the first response paints the title and starts every download.
const head = [
  `<script>${bundle("src/boot/first.ts", { wasm, browsers: OLDEST_BROWSERS }, ANY_BROWSER)}</script>`,
  `<link rel="modulepreload" href="${glue}">`,
  // The title's buttons would otherwise change font as they appear.
  `<link rel="preload" href="fonts/cinzel-700-basic.woff2" as="font" crossorigin>`,
  `<style>${type.rules}</style><style id="styles">${firstStyles}</style>`,
].join("");
const settings = { glue, wasmBytes, packed, styles, installs };
const loader = `<script type="module">${bundle("src/boot/main.ts", settings)}</script>`;
const art = await titleArt();
writeFiles(site, {
  ...lateFiles,
  "index.html": page
    .replace(/^ +|<!--.*?-->/gm, "")
    .replace("</head>", () => `${head}</head>`)
    .replace('<div id="title-art">', (tag) => tag + art)
    .replace("</body>", () => `${loader}</body>`),
});
addOfflineCopy(site);
