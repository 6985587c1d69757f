import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { contentsUnder } from "./files.js";

const FOLDER = "target/site-cache";

/** What makes the outputs is an input of them all. */
const MAKERS = [contentsUnder("scripts/site"), readFileSync("package-lock.json")];

/**
 * What `make` returned last time, unless its inputs have changed since.
 * @template T
 * @param {string} name
 * @param {unknown} inputs
 * @param {() => Promise<T>} make
 * @returns {Promise<T>}
 */
export async function cached(name, inputs, make) {
  const path = `${FOLDER}/${name}`;
  const key = createHash("sha256").update(serialize([MAKERS, inputs])).digest("hex");
  const last = existsSync(path) ? deserialize(readFileSync(path)) : undefined;
  if (last?.key === key) return last.value;
  const value = await make();
  mkdirSync(FOLDER, { recursive: true });
  // A build that is interrupted must not leave half a file.
  writeFileSync(`${path}.${process.pid}`, serialize({ key, value }));
  renameSync(`${path}.${process.pid}`, path);
  return value;
}
