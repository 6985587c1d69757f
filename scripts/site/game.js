// The game's code as files of the site.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { cached } from "./cache.js";
import { filesUnder, writeFiles } from "./files.js";
import { joiningScript, split } from "./split.js";
import { blankBuilderFolders, optimized, packed } from "./wasm.js";

/** @typedef {{ glue: string, wasm: string, wasmBytes: number }} Game where the loader starts */

const LINKED = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/wasm-release/emberdeep.wasm");

/** @param {string} site */
const trunkFiles = (site) => filesUnder(site).filter((path) => path.startsWith("emberdeep-"));

/**
 * Trunk's own files, whole and unpacked, since a quick rebuild matters more here than bytes.
 * @param {string} site
 * @returns {Game}
 */
export function debugGame(site) {
  const [glue, wasm] = trunkFiles(site);
  if (!glue?.endsWith(".js") || !wasm?.endsWith(".wasm")) throw new Error("Trunk wrote no script and wasm");
  return { glue, wasm, wasmBytes: statSync(join(site, wasm)).size };
}

/**
 * Replaces Trunk's files with a main wasm, late parts and one script, each named by its contents.
 * @param {string} site
 * @returns {Promise<Game>}
 */
export async function releaseGame(site) {
  const linked = readFileSync(LINKED);
  const { files, game } = await cached("game", linked, () => shipped(linked));
  for (const path of trunkFiles(site)) rmSync(join(site, path));
  writeFiles(site, files);
  return game;
}

/** @param {Buffer} linked */
async function shipped(linked) {
  /** @type {import("./files.js").Files} */
  const files = {};
  /** @type {(stem: string, ending: string, contents: string | Uint8Array) => string} */
  const add = (stem, ending, contents) => {
    const name = `${stem}-${createHash("sha256").update(contents).digest("hex").slice(0, 16)}${ending}`;
    files[name] = contents;
    return name;
  };
  // The names still end in `.wasm`, since some hosts serve only the file types that they know.
  const addWasm = async (/** @type {string} */ stem, /** @type {string} */ path) =>
    add(stem, ".xz.wasm", await packed(await optimized(path)));

  blankBuilderFolders(linked);
  const { main, parts } = split(linked);
  const wasm = await addWasm("emberdeep", main);
  const published = new Map();
  for (const path of parts) {
    const part = /^split_([a-z]+)/i.exec(basename(path))?.[1]?.toLowerCase() ?? "shared";
    published.set(path, await addWasm(`emberdeep-late-${part}`, path));
  }
  const glue = add("emberdeep", ".js", joiningScript(published));
  return { files, game: { glue, wasm, wasmBytes: files[wasm]?.length ?? 0 } };
}
