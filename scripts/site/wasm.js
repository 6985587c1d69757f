// What is done to each wasm file of a release.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const PASSES = [
  // Merged functions are smaller, but pack worse.
  "--skip-pass=merge-similar-functions",
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  // Puts like code together, where xz finds it.
  "--reorder-functions-by-name",
  ...["--strip-debug", "--strip-producers", "--strip-target-features"],
];

/**
 * @param {string} path
 * @returns {Promise<Buffer>}
 */
export async function optimized(path) {
  const output = `${path}.optimized`;
  await promisify(execFile)("wasm-opt", [...FEATURES.map((it) => `--enable-${it}`), ...PASSES, path, "-o", output]);
  return readFileSync(output);
}

/**
 * Blanks the builder's folders in the source paths that panics quote. Rust's own `--remap-path-prefix` would have to
 * be given outside Trunk, and by everyone who builds.
 * @param {Buffer} wasm changed in place, and no byte moves
 */
export function blankBuilderFolders(wasm) {
  const cargo = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const rust = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  for (const folder of [join(cargo, "registry"), join(cargo, "git"), join(rust, "lib", "rustlib")]) {
    for (let at = wasm.indexOf(folder); at >= 0; at = wasm.indexOf(folder, at)) {
      wasm.fill("/", at, at + Buffer.byteLength(folder));
    }
  }
}

/**
 * As xz, which is a quarter smaller than any host's gzip.
 * @param {Uint8Array} wasm
 * @returns {Promise<Uint8Array>}
 */
export async function packed(wasm) {
  const { default: startSevenZip } = await import("7z-wasm");
  const sevenZip = await startSevenZip({ print: () => undefined });
  sevenZip.FS.writeFile("game", wasm);
  // Wasm has no alignment to exploit (pb=0), and the page must allocate the whole dictionary.
  sevenZip.callMain(["a", "-txz", "-m0=lzma2:d=2m:pb=0:lc=4:fb=273", "game.xz", "game"]);
  return sevenZip.FS.readFile("game.xz");
}
