import { buildSync } from "esbuild";
import { TARGETS } from "./browsers.js";

/**
 * A script and all that it imports, minified.
 * @param {string} entry
 * @param {object} build what the script knows as `BUILD`
 * @param {import("esbuild").BuildOptions} [overrides]
 */
export function bundle(entry, build, overrides) {
  const define = { BUILD: JSON.stringify(build) };
  const options = { entryPoints: [entry], define, bundle: true, minify: true, target: TARGETS, ...overrides };
  return buildSync({ ...options, write: false }).outputFiles[0]?.text ?? "";
}
