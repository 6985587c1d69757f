// Trunk's post-build hook: turns the compiled wasm and the page into the whole site.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { optimize } from "svgo";
import { writeBitmaps } from "./bitmaps.js";
import { filesUnder } from "./files.js";
import { installFonts } from "./fonts.js";
import { usedIcons } from "./icons.js";
import { stylesheet } from "./styles.js";
import { packWasm } from "./wasm.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: use `trunk build`.");

/** @param {string} path */
const read = (path) => readFileSync(join(site, path), "utf8");
/** @type {(path: string, text: string) => void} */
const write = (path, text) => writeFileSync(join(site, path), text);

/** @param {RegExp} pattern */
function compiled(pattern) {
  const found = filesUnder(site).find((path) => pattern.test(path));
  if (!found) throw new Error(`Trunk wrote no file like ${pattern}`);
  return found;
}

/**
 * @param {string} entry
 * @param {object} build what the script knows as `BUILD`
 */
function bundle(entry, build) {
  const define = { BUILD: JSON.stringify(build) };
  const options = { entryPoints: [entry], define, bundle: true, minify: true, target: "es2022" };
  return buildSync({ ...options, write: false }).outputFiles[0]?.text ?? "";
}

const glue = compiled(/^emberdeep.*\.js$/);
const wasm = await packWasm(site, compiled(/^emberdeep.*\.wasm$/));
write(glue, transformSync(read(glue), { minify: true, format: "esm" }).code);

cpSync("public", site, { recursive: true });
for (const path of filesUnder("public").filter((path) => path.endsWith(".svg"))) {
  write(path, optimize(read(path), { multipass: true }).data);
}
writeBitmaps(site);

const icons = usedIcons();
mkdirSync(join(site, "icons"), { recursive: true });
for (const [path, svg] of Object.entries(icons)) write(path, svg);
// The offline copy takes all the icons in one download.
write("icons.json", JSON.stringify(icons));

// Styles and loader are inline, so that the first response paints the title and starts every download.
const wasmBytes = statSync(join(site, wasm)).size;
// Under `trunk serve` an offline copy would hide each rebuild.
const installs = !read("index.html").includes(".well-known/trunk/ws");
const loader = bundle("src/boot/main.ts", { glue, wasm, wasmBytes, installs });
const head = [
  `<link rel="preload" href="${wasm}" as="fetch" crossorigin>`,
  `<link rel="modulepreload" href="${glue}">`,
  // The title's buttons would otherwise change font as they appear.
  `<link rel="preload" href="fonts/cinzel-700-basic.woff2" as="font" crossorigin>`,
  `<style>${await installFonts(site)}${stylesheet()}</style>`,
].join("");
const page = read("index.html")
  .replace("</head>", () => `${head}</head>`)
  .replace("</body>", () => `<script type="module">${loader}</script></body>`);
write("index.html", page);

/** @type {(data: string | Buffer) => string} */
const digest = (data) => createHash("sha256").update(data).digest("base64");
const offline = filesUnder(site).filter((path) => !/^(icons|app-icons)\/|\.txt$/.test(path));
const files = Object.fromEntries(offline.map((path) => [path, digest(readFileSync(join(site, path)))]));
const id = digest(JSON.stringify(files)).slice(0, 12);
// The page is checked by its stamp rather than its digest, since some hosts add to HTML.
write("index.html", page.replace("</head>", `<meta name="build" content="${id}"></head>`));
write("service-worker.js", bundle("src/service-worker/main.ts", { id, files }));
