import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import startSevenZip from "7z-wasm";

/**
 * Replaces the game's wasm with an xz of it, which is a quarter smaller than any host's gzip.
 * The name still ends in `.wasm`, since some hosts serve only the file types that they know.
 * @param {string} site
 * @param {string} path
 * @returns {Promise<string>} the new path
 */
export async function packWasm(site, path) {
  const packed = path.replace(/_bg\.wasm$/, ".xz.wasm");
  const sevenZip = await startSevenZip({ print: () => undefined });
  sevenZip.FS.writeFile("game", readFileSync(join(site, path)));
  // Wasm has no alignment to exploit (pb=0), and the page must allocate the whole dictionary.
  sevenZip.callMain(["a", "-txz", "-m0=lzma2:d=2m:pb=0:lc=4:fb=273", "game.xz", "game"]);
  writeFileSync(join(site, packed), sevenZip.FS.readFile("game.xz"));
  rmSync(join(site, path));
  return packed;
}
