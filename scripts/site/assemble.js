// Trunk's post-build hook: turns the compiled wasm and the page into the whole site.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ANY_BROWSER, OLDEST_BROWSERS } from "./browsers.js";
import { addHashed, writeFiles } from "./files.js";
import { fonts } from "./fonts.js";
import { releaseGame, trunkGame } from "./game.js";
import { iconNames, icons } from "./icons.js";
import { licences } from "./licences.js";
import { addOfflineCopy } from "./offline.js";
import { pictures, titleArt } from "./pictures.js";
import { bundle } from "./scripts.js";
import { stylesheet } from "./styles.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: use `trunk build`.");

const { glue, wasm, parts } = process.env.TRUNK_PROFILE === "release" ? await releaseGame(site) : trunkGame(site);
const usedIcons = iconNames();
const iconFiles = await icons(usedIcons);
const pictureFiles = await pictures();
const drawings = Object.entries(pictureFiles).filter(([path]) => /^art\/.*\.svg$/.test(path));
const type = await fonts();
/** @type {import("./files.js").Files} */
const scripts = {};
const worker = addHashed(scripts, "emberdeep-worker", ".js", bundle("src/boot/worker.ts", {}, { format: "esm" }));
const online = addHashed(scripts, "emberdeep-online", ".js", bundle("src/online/main.ts", {}, { format: "esm" }));
writeFiles(site, {
  ...scripts,
  ...pictureFiles,
  ...type.files,
  ...iconFiles,
  // The offline copy takes the icons in one download, and the drawings in another.
  "icons.json": JSON.stringify(iconFiles),
  "drawings.json": JSON.stringify(Object.fromEntries(drawings)),
  "licenses.txt": await licences(usedIcons),
});

const page = readFileSync(join(site, "index.html"), "utf8");
// Under `trunk serve` an offline copy would hide each rebuild.
const installs = !page.includes(".well-known/trunk/ws");
// A table server elsewhere. One that serves the page names itself.
const tableServer = process.env.TABLE_SERVER && new URL(process.env.TABLE_SERVER.replace(/\/?$/, "/")).href;
// Styles, scripts and art are inline, so that the first response paints the title and starts every download.
const head = [
  tableServer ? `<meta name="table-server" content="${tableServer.replaceAll('"', "%22")}">` : "",
  `<script>${bundle("src/boot/first.ts", { wasm, browsers: OLDEST_BROWSERS }, ANY_BROWSER)}</script>`,
  `<link rel="modulepreload" href="${glue}">`,
  // The title's buttons would otherwise change font as they appear.
  `<link rel="preload" href="fonts/cinzel-700-basic.woff2" as="font" crossorigin>`,
  `<style>${type.rules}${stylesheet()}</style>`,
].join("");
const settings = { glue, wasm, parts, worker, online, wasmBytes: statSync(join(site, wasm)).size, installs };
const loader = `<script type="module">${bundle("src/boot/main.ts", settings)}</script>`;
const art = await titleArt();
writeFiles(site, {
  "index.html": page
    .replace(/^ +|<!--.*?-->/gm, "")
    .replace("</head>", () => `${head}</head>`)
    .replace('<div id="title-art">', (tag) => tag + art)
    .replace("</body>", () => `${loader}</body>`),
});
addOfflineCopy(site);
// Invitations lead here, and a static host has no such page of its own.
if (tableServer) writeFiles(site, { "join.html": readFileSync(join(site, "index.html")) });
