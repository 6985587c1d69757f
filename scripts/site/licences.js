// licenses.txt: the notices of everything that the site, or the server, is made from.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cached } from "./cache.js";

/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

const GAME = "emberdeep";
const TARGET = "wasm32-unknown-unknown";
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = `\n\n${"=".repeat(80)}\n`;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trim();

/** @param {string} holders */
const mit = (holders) => read("LICENSE").replace(/^Copyright .*/m, `Copyright (c) ${holders}`);

const standardLibrary = () => `The Rust standard library\n\n${mit("The Rust Project Contributors")}`;

/** @param {string} target */
export const serverLicences = (target) =>
  [`Emberdeep\n\n${read("LICENSE")}`, standardLibrary(), ...crateSections("emberdeep-server", target)].join(RULE);

/**
 * @param {string[]} icons the names of those in use
 * @returns {Promise<string>}
 */
export async function licences(icons) {
  const sections = [
    `Emberdeep\n\n${read("LICENSE")}`,
    read("CREDITS.md"),
    `The icons in use, by their names on game-icons.net\n\n${icons.join("\n")}`,
    standardLibrary(),
    ...(await cached("licences", ["Cargo.lock", "Cargo.toml"].map(read), async () => crateSections(GAME, TARGET))),
  ];
  // The mark tells a browser the encoding, which hosts leave unsaid for plain text.
  return `\ufeff${sections.join(RULE)}\n`;
}

/** @type {(program: string, target: string) => string[]} Each notice once, under the crates that carry it. */
function crateSections(program, target) {
  /** @type {Map<string, string[]>} */
  const carriers = new Map();
  for (const crate of compiledIn(program, target)) {
    for (const notice of noticesOf(crate)) {
      carriers.set(notice, [...(carriers.get(notice) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
    }
  }
  return [...carriers].map(([notice, crates]) => `${crates.join("\n")}\n\n${notice}`);
}

/**
 * Other people's crates in a program. Macros and build scripts only run on the builder's machine.
 * @param {string} program
 * @param {string} target
 */
function compiledIn(program, target) {
  /** @param {string} words */
  const cargo = (words) => execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: Infinity });
  const tree = cargo(`tree -p ${program} --target ${target} --edges normal,no-proc-macro --prefix none --color never`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: (Crate & { source: string | null })[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function noticesOf({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && NOTICE_FILE.test(it.name));
  if (files.length > 0) return files.map((file) => read(join(folder, file.name)));
  // Some crates leave their licence file in their repository.
  if (/\bMIT\b/.test(license) && !license.includes("AND")) return [mit(authors.join(", ") || `the authors of ${name}`)];
  throw new Error(`The crate ${name} is under ${license}, but comes without its text.`);
}
