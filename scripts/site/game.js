// The game's code as files of the site.
import { readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { cached } from "./cache.js";
import { addHashed, filesUnder, writeFiles } from "./files.js";
import { joiningScript, split } from "./split.js";
import { blankBuilderFolders, optimized, packed } from "./wasm.js";

/**
 * @typedef {object} Game
 * @property {string} glue
 * @property {string} wasm
 * @property {number} wasmBytes
 * @property {{ early: string, late: string }} [code] the main wasm and the late parts, read as text
 */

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
  const code = { early: "", late: "" };
  /** @type {(stem: string, path: string, when: keyof typeof code) => Promise<string>} */
  const addWasm = async (stem, path, when) => {
    const wasm = await optimized(path);
    code[when] += wasm.toString("latin1");
    // The names still end in `.wasm`, since some hosts serve only the file types that they know.
    return addHashed(files, stem, ".xz.wasm", await packed(wasm));
  };

  blankBuilderFolders(linked);
  const { main, parts } = split(linked);
  const wasm = await addWasm("emberdeep", main, "early");
  const published = new Map();
  for (const path of parts) {
    const part = /^split_([a-z]+)/i.exec(basename(path))?.[1]?.toLowerCase() ?? "shared";
    published.set(path, await addWasm(`emberdeep-late-${part}`, path, "late"));
  }
  const glue = addHashed(files, "emberdeep", ".js", joiningScript(published));
  return { files, game: { glue, wasm, wasmBytes: files[wasm]?.length ?? 0, code } };
}
