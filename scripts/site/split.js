// Splits the linked game into a main wasm and late parts, and writes the script that joins them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { trimBindings } from "./bindings.js";
import { bundle } from "./scripts.js";

const WORK = "target/split";
const MAIN = join(WORK, "main_bg.wasm");
const BINDINGS = join(WORK, "main.js");
const LINKS = join(WORK, "__wasm_split.js");
const FETCH = /fetch\(new URL\("\.\/([\w.]+)", import\.meta\.url\)\)/g;
const LOADER = /__wasm_split_load_(\w+) = wrapAsyncCb\(/g;

/**
 * Stands in for the splitter's own wrapper, which would start a download. This one says at once whether the part is
 * here, and leaves the downloading to src/boot/parts.ts.
 */
const OFFER = `
function offer(name, load) {
  emberdeepParts.offer(name, load);
  const table = () => getSharedImports().__wasm_split.__indirect_function_table;
  return (callback, data) => table().get(callback)(data, emberdeepParts.has(name));
}`;

/**
 * @param {Uint8Array} linked
 * @returns {{ main: string, parts: string[] }} paths of wasm files
 */
export function split(linked) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  writeFileSync(join(WORK, "linked.wasm"), linked);
  /** @type {(tool: string, ...words: string[]) => unknown} */
  const run = (tool, ...words) => execFileSync(tool, words, { cwd: WORK, stdio: "inherit" });
  run("wasm-split-cli", "linked.wasm", ".", "--out-name", "main");
  run("wasm-bindgen", "main.wasm", "--target=web", "--keep-lld-exports", "--no-typescript", "--out-dir", ".");
  const trimmed = trimBindings(readFileSync(MAIN), readFileSync(BINDINGS, "utf8"));
  writeFileSync(MAIN, trimmed.wasm);
  writeFileSync(BINDINGS, trimmed.script);
  // The splitter writes empty files too, and never asks for them.
  const parts = [...readFileSync(LINKS, "utf8").matchAll(FETCH)].map(([, file = ""]) => join(WORK, file));
  return { main: MAIN, parts };
}

/**
 * The bindings and the splitter's links as one script. They import each other, so only together can they be named by
 * their contents.
 * @param {Map<string, string>} published each part's name in the site, by its path
 */
export function joiningScript(published) {
  const links = readFileSync(LINKS, "utf8")
    .replace(FETCH, (_, file) => `emberdeepParts.download("${published.get(join(WORK, file))}")`)
    .replace(LOADER, (_, part) => `__wasm_split_load_${part} = offer("${part.toLowerCase()}", `);
  if (/fetch\(|= wrapAsyncCb/.test(links)) throw new Error("wasm-split-cli has changed how it loads a part");
  writeFileSync(LINKS, links + OFFER);
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  return bundle(BINDINGS, {}, { format: "esm", logOverride });
}
