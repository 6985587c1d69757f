// What is done to each wasm file of a release.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { namedByLikeness } from "./order.js";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const SETTINGS = [
  ...FEATURES.map((it) => `--enable-${it}`),
  // The bottom of memory is the far end of Rust's stack.
  "--low-memory-unused",
  // Merged functions are smaller, but pack worse.
  "--skip-pass=merge-similar-functions",
];

/**
 * @param {string} path
 * @returns {Promise<Buffer>}
 */
export async function optimized(path) {
  const output = `${path}.optimized`;
  /** @type {(input: string, ...passes: string[]) => Promise<unknown>} */
  const run = (input, ...passes) => promisify(execFile)("wasm-opt", [...SETTINGS, ...passes, input, "-o", output]);
  await run(path, "--flatten", "--rereloop", "-Oz", "--strip-debug", "--strip-producers", "--strip-target-features");
  writeFileSync(output, namedByLikeness(readFileSync(output)));
  await run(output, "-Oz", "--reorder-functions-by-name");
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
