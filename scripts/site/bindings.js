// Trims what wasm-bindgen leaves at the border between the wasm and its script, which is 10 KB of a first download.
import { HEADER_BYTES, number, Reader, sectionsOf, sized } from "./binary.js";

const [IMPORTS, EXPORTS] = [2, 7];
/** Such a name ends in a hash, which no compression shortens, and it is in both files. */
const HASHED = /\b__wbg_\w+_[0-9a-f]{16}\b/g;
/** Leptos's server functions export these classes, and so keep their code, though no script uses them. */
const UNUSED = /intounderlying/;

/**
 * Gives the imports short names, and drops the exports that are never used.
 * @param {Buffer} wasm
 * @param {string} script
 * @returns {{ wasm: Buffer, script: string }}
 */
export function trimBindings(wasm, script) {
  const short = new Map([...new Set(script.match(HASHED))].map((name, index) => [name, `$${index.toString(36)}`]));
  const pieces = [wasm.subarray(0, HEADER_BYTES)];
  for (const { id, contents } of sectionsOf(wasm)) {
    let section = contents;
    if (id === IMPORTS) section = edited(section, (entry) => renamedImport(entry, short));
    if (id === EXPORTS) section = edited(section, usedExport);
    pieces.push(number(id), sized(section));
  }
  return { wasm: Buffer.concat(pieces), script: script.replace(HASHED, (name) => short.get(name) ?? name) };
}

/** @type {(entry: Reader, short: Map<string, string>) => Buffer} */
function renamedImport(entry, short) {
  const [module, name, kind, type] = [entry.sized(), String(entry.sized()), entry.number(), entry.number()];
  if (kind !== 0 || UNUSED.test(name)) throw new Error(`The wasm has an import that was not foreseen: ${name}`);
  return Buffer.concat([sized(module), sized(Buffer.from(short.get(name) ?? name)), number(kind), number(type)]);
}

/** @type {(entry: Reader) => Buffer | undefined} */
function usedExport(entry) {
  const [name, kind, index] = [entry.sized(), entry.number(), entry.number()];
  return UNUSED.test(String(name)) ? undefined : Buffer.concat([sized(name), number(kind), number(index)]);
}

/** @type {(section: Buffer, edit: (entry: Reader) => Buffer | undefined) => Buffer} */
function edited(section, edit) {
  const reader = new Reader(section);
  const entries = Array.from({ length: reader.number() }).flatMap(() => edit(reader) ?? []);
  return Buffer.concat([number(entries.length), ...entries]);
}
