// Puts like functions side by side, where xz finds their likeness most cheaply. It saves 3% of a file.
import { number, Reader, sectionsOf, sized } from "./binary.js";

const [CUSTOM, CODE, FUNCTION_NAMES] = [0, 10, 1];
const RUN_BYTES = 6;
/** A run of bytes that more functions than this have says nothing about any of them. */
const COMMON = 400;
/** How much the function before the last counts, beside the last. */
const FADE = 0.8;

/**
 * The same wasm with each function named by its place, for wasm-opt's `--reorder-functions-by-name`.
 * @param {Buffer} wasm with no names
 */
export function namedByLikeness(wasm) {
  const code = sectionsOf(wasm).find(({ id }) => id === CODE);
  if (!code) return wasm;
  const reader = new Reader(code.contents);
  const bodies = Array.from({ length: reader.number() }, () => reader.sized());
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const names = places(bodies).flatMap((place, index) => [number(first + index), text(`f${1e6 + place}`)]);
  const table = Buffer.concat([number(bodies.length), ...names]);
  const section = Buffer.concat([text("name"), number(FUNCTION_NAMES), sized(table)]);
  return Buffer.concat([wasm, number(CUSTOM), sized(section)]);
}

/** @type {(text: string) => Buffer} */
const text = (text) => sized(Buffer.from(text));

/**
 * Always takes next the function that shares the most with the last few.
 * @param {Buffer[]} bodies
 */
function places(bodies) {
  const functions = bodies.map((body) => ({ runs: runsOf(body), likeness: 0, place: 0 }));
  /** @type {Map<number, typeof functions>} */
  const holders = new Map();
  for (const it of functions) {
    for (const run of it.runs) (holders.get(run) ?? holders.set(run, []).get(run))?.push(it);
  }
  const left = new Set(functions);
  for (let [next] = left; next; ) {
    next.place = functions.length - left.size;
    left.delete(next);
    for (const run of next.runs) {
      const alike = holders.get(run) ?? [];
      if (alike.length < COMMON) for (const it of alike) it.likeness += alike.length ** -0.5 / (it.runs.size + 8);
    }
    next = undefined;
    for (const it of left) {
      it.likeness *= FADE;
      if (!next || it.likeness > next.likeness) next = it;
    }
  }
  return functions.map(({ place }) => place);
}

/** @param {Buffer} body */
function runsOf(body) {
  return new Set(Array.from({ length: body.length - RUN_BYTES + 1 }, (_, at) => body.readUIntLE(at, RUN_BYTES)));
}
