// The game's code as files of the site.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { cached } from "./cache.js";
import { addHashed, filesUnder, writeFiles } from "./files.js";
import { bundle } from "./scripts.js";

/** @typedef {{ glue: string, wasm: string }} Game the names of the wasm and of the script that binds it */

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const PASSES = ["-Oz", "--strip-debug", "--strip-producers", "--strip-target-features"];

/**
 * Trunk's own files, which a debug build keeps.
 * @param {string} site
 * @returns {Game}
 */
export function trunkGame(site) {
  const [glue, wasm] = filesUnder(site).filter((path) => path.startsWith("emberdeep-"));
  if (!glue?.endsWith(".js") || !wasm?.endsWith(".wasm")) throw new Error("Trunk wrote no script and wasm");
  return { glue, wasm };
}

/**
 * Replaces Trunk's files with smaller ones, each named by its contents.
 * @param {string} site
 * @returns {Promise<Game>}
 */
export async function releaseGame(site) {
  const built = trunkGame(site);
  const [gluePath, wasmPath] = [join(site, built.glue), join(site, built.wasm)];
  /** @type {import("./files.js").Files} */
  const files = {};
  const optimized = await cached("game", readFileSync(wasmPath), async () => optimize(wasmPath));
  const wasm = addHashed(files, "emberdeep", ".wasm", optimized);
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const glue = addHashed(files, "emberdeep", ".js", bundle(gluePath, {}, { format: "esm", logOverride }));
  for (const path of [gluePath, wasmPath]) rmSync(path);
  writeFiles(site, files);
  return { glue, wasm };
}

/** @param {string} path */
function optimize(path) {
  const features = FEATURES.map((it) => `--enable-${it}`);
  execFileSync("wasm-opt", [...features, ...PASSES, path, "-o", path], { stdio: "inherit" });
  return withoutBuilderFolders(readFileSync(path));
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
