// The game's code as files of the site.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached } from "./cache.js";
import { addHashed, filesUnder, writeFiles } from "./files.js";
import { packedCopies } from "./packing.js";
import { bundle } from "./scripts.js";

/**
 * @typedef {object} Game
 * @property {string} glue the script that binds the wasm
 * @property {string} wasm the main wasm
 * @property {Record<string, { file: string, steps: string[] }>} parts by the splitter's name, with who needs each
 */

const LINKED = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/wasm-release/emberdeep.wasm");
const WORK = "target/split";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const PASSES = ["-Oz", "--strip-debug", "--strip-producers", "--strip-target-features"];
/** The loader downloads and compiles the parts: see src/boot/game.ts. */
const LINKER = { fetch: "emberdeepLinker.compiled", "WebAssembly.instantiateStreaming": "emberdeepLinker.instantiate" };

/**
 * Trunk's own files, which a debug build keeps.
 * @param {string} site
 * @returns {Game}
 */
export function trunkGame(site) {
  const [glue, wasm] = filesUnder(site).filter((path) => path.startsWith("emberdeep-"));
  if (!glue?.endsWith(".js") || !wasm?.endsWith(".wasm")) throw new Error("Trunk wrote no script and wasm");
  return { glue, wasm, parts: {} };
}

/**
 * Replaces Trunk's files with a main wasm, its parts and one script, each named by its contents.
 * @param {string} site
 * @returns {Promise<Game>}
 */
export async function releaseGame(site) {
  const linked = readFileSync(LINKED);
  const { files, game } = await cached("game", linked, () => shipped(linked));
  const { glue, wasm } = trunkGame(site);
  for (const path of [glue, wasm]) rmSync(join(site, path));
  writeFiles(site, files);
  return game;
}

/** @param {Buffer} linked */
async function shipped(linked) {
  const names = split(withoutBuilderFolders(linked));
  /** @type {import("./files.js").Files} */
  const files = {};
  /** @type {(stem: string, name: string) => Promise<string>} */
  const add = async (stem, name) => addHashed(files, stem, ".wasm", await optimized(join(WORK, name)));
  const addPart = async (/** @type {string} */ name) => {
    const part = /^split_([a-z]+)/.exec(name)?.[1] ?? "shared";
    const file = await add(`emberdeep-part-${part}`, name);
    return /** @type {const} */ ([name, { file, steps: part === "shared" ? sharersOf(name) : [part] }]);
  };
  const [wasm, parts] = await Promise.all([add("emberdeep", "main_bg.wasm"), Promise.all(names.map(addPart))]);
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const script = bundle(join(WORK, "main.js"), {}, { format: "esm", define: LINKER, logOverride });
  const game = { glue: addHashed(files, "emberdeep", ".js", script), wasm, parts: Object.fromEntries(parts) };
  return { files: { ...files, ...(await packedCopies(files)) }, game };
}

/**
 * Splits the wasm at the boundaries that src/app/parts.rs draws.
 * @param {Buffer} linked
 * @returns {string[]} the names of the parts
 */
function split(linked) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  writeFileSync(join(WORK, "linked.wasm"), linked);
  /** @type {(tool: string, ...words: string[]) => unknown} */
  const run = (tool, ...words) => execFileSync(tool, words, { cwd: WORK, stdio: "inherit" });
  run("wasm-split-cli", "linked.wasm", ".", "--out-name", "main");
  run("wasm-bindgen", "main.wasm", "--target=web", "--keep-lld-exports", "--no-typescript", "--out-dir", ".");
  const parts = filesUnder(WORK).filter((name) => /^(split|chunk)_.*\.wasm$/.test(name));
  return parts.filter((name) => statSync(join(WORK, name)).size > 0);
}

/**
 * The splitter's script lists them in a comment above each shared chunk.
 * @param {string} chunk
 */
function sharersOf(chunk) {
  const script = readFileSync(join(WORK, "__wasm_split.js"), "utf8");
  const sharers = new RegExp(`/\\* (.*) \\*/\\s+const __${chunk.replace(".wasm", "")} `).exec(script)?.[1];
  if (!sharers) throw new Error(`The splitter does not say who needs ${chunk}`);
  return sharers.split(", ");
}

/** @param {string} path */
async function optimized(path) {
  const features = FEATURES.map((it) => `--enable-${it}`);
  await promisify(execFile)("wasm-opt", [...features, ...PASSES, path, "-o", `${path}.optimized`]);
  return readFileSync(`${path}.optimized`);
}

/**
 * Blanks the builder's folders in the source paths that panics quote. Rust's own `--remap-path-prefix` would have to
 * be given outside Trunk, and by everyone who builds.
 * @param {Buffer} wasm
 */
function withoutBuilderFolders(wasm) {
  const cargo = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const rust = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  for (const folder of [join(cargo, "registry"), join(cargo, "git"), join(rust, "lib", "rustlib")]) {
    for (let at = wasm.indexOf(folder); at >= 0; at = wasm.indexOf(folder, at)) {
      wasm.fill("/", at, at + Buffer.byteLength(folder));
    }
  }
  return wasm;
}
