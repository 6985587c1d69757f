// Finds the imports that break a crate's layers, which docs/architecture.md draws.

/**
 * @typedef {object} Plan
 * @property {string} root the crate's first file
 * @property {string[]} layers the top first, each a list of modules, which may import only from their own and below
 * @property {string[]} [direct] modules that import nothing through the root's re-exports
 */

/**
 * @param {Record<string, string>} sources Rust text by path under the crate's src/
 * @param {Plan} plan
 * @returns {string[]} one line a fault
 */
export function layerFaults(sources, { root, layers, direct = [] }) {
  const files = Object.keys(sources).filter((file) => !/(^|\/)tests(\.rs$|\/)/.test(file));
  const moduleOf = (/** @type {string} */ file) => (file === root ? [] : file.replace(/(\/mod)?\.rs$/, "").split("/"));
  const rank = (/** @type {string} */ file) => layers.findIndex((layer) => layer.split(" ").includes(topOf(file)));
  const codeOf = new Map(files.map((file) => [file, bare(sources[file] ?? "")]));
  const fileOf = new Map(files.map((file) => [moduleOf(file).join("::"), file]));
  const exported = new Map(pathsIn(codeOf.get(root) ?? "").map((path) => [path.at(-1), path]));
  const methods = new Map([...codeOf].flatMap(([file, code]) => methodsOfView(code).map((name) => [name, file])));
  /** @type {Set<string>} */
  const faults = new Set();
  // For each file or folder, its neighbours in the same folder that it imports, with one example of each.
  /** @type {Map<string, Map<string, string>>} */
  const graph = new Map();
  for (const [file, code] of codeOf) {
    for (const path of pathsIn(code)) {
      let imported = resolve(path, moduleOf(file), fileOf);
      if (imported === root && file !== root) {
        if (direct.includes(topOf(file))) faults.add(`through ${root}: ${file} imports ${path.join("::")}`);
        imported = resolve(exported.get(path[1]) ?? [], [], fileOf);
      }
      if (!imported || imported === file || imported === root) continue;
      const [from, to] = whereTheyPart(file, imported);
      const example = `${file} imports ${imported}`;
      if (rank(imported) < rank(file)) faults.add(`upward import: ${example}`);
      else if (/^screens\/[^/]+$/.test(from) && from !== "screens/mod.rs") faults.add(`between screens: ${example}`);
      else graph.set(from, (graph.get(from) ?? new Map()).set(to, example));
    }
    for (const name of callsOnView(code)) {
      const owner = methods.get(name);
      if (owner && rank(owner) < rank(file)) faults.add(`upward call: ${file} calls ${name} of ${owner}`);
    }
    if (rank(file) < 0) faults.add(`in no layer: ${file}`);
  }
  return [...faults, ...cycles(graph)];
}

/** @param {string} file */
function topOf(file) {
  return file.split(/[/.]/)[0] ?? "";
}

/**
 * The code without its comments, strings and tests.
 * @param {string} source
 */
function bare(source) {
  const untested = source.replace(/^#\[cfg\(test\)\]\nmod \w+ \{[^]*?^\}/gm, "");
  return untested.replace(/'\\?"'|"(?:\\[^]|[^"\\])*"|\/\/.*/g, "");
}

/**
 * Each layer of the rules adds methods to `View`, and to call one takes no import.
 * @param {string} code
 */
function viewBlocks(code) {
  return (code.match(/^impl View \{[^]*?^\}/gm) ?? []).join("");
}

/** @param {string} code */
function methodsOfView(code) {
  return [...viewBlocks(code).matchAll(/^ {4}pub\S* fn (\w+)/gm)].map(([, name]) => name);
}

/** @param {string} code */
function callsOnView(code) {
  const calls = [...viewBlocks(code).matchAll(/\bself\s*\.(\w+)\(/g), ...code.matchAll(/\bview(?:\(\))?\s*\.(\w+)\(/g)];
  return calls.map(([, name]) => name);
}

/**
 * Every `a::b` in the code, with the groups of a `use` written out.
 * @param {string} code
 */
function pathsIn(code) {
  const innermostGroup = /([\w:]+::)\{([^{}]*)\}/;
  for (let group = innermostGroup.exec(code); group; group = innermostGroup.exec(code)) {
    const [whole, prefix, members = ""] = group;
    code = code.replace(whole, () => members.replace(/[^,\s][^,]*/g, (member) => prefix + member));
  }
  return [...code.matchAll(/\w+(?:::(?:\w+|\*))+/g)].map(([path]) => path.split("::"));
}

/**
 * The file of the crate that a path leads into, if any.
 * @param {string[]} path
 * @param {string[]} module where it is written
 * @param {Map<string, string>} fileOf by module
 */
function resolve(path, module, fileOf) {
  for (const name of path) {
    if (name === "crate") module = [];
    else if (name === "super") module = module.slice(0, -1);
    else if (fileOf.has([...module, name].join("::"))) module = [...module, name];
    else if (name !== "self") break;
  }
  return fileOf.get(module.join("::"));
}

/**
 * The two entries, files or folders, of the deepest folder that holds both files.
 * @param {string} one
 * @param {string} other
 * @returns {[string, string]}
 */
function whereTheyPart(one, other) {
  const [ones, others] = [one.split("/"), other.split("/")];
  const depth = ones.findIndex((name, index) => name !== others[index]) + 1;
  return [ones.slice(0, depth).join("/"), others.slice(0, depth).join("/")];
}

/** @param {Map<string, Map<string, string>>} graph */
function cycles(graph) {
  /** @type {string[]} */
  const found = [];
  /** @type {Set<string>} */
  const cleared = new Set();
  /**
   * @param {string} entry
   * @param {{ from: string, example: string }[]} trail
   */
  function visit(entry, trail) {
    const start = trail.findIndex((step) => step.from === entry);
    if (start >= 0) found.push(`cycle: ${trail.slice(start).map((step) => step.example).join("; ")}`);
    if (start >= 0 || cleared.has(entry)) return;
    for (const [next, example] of graph.get(entry) ?? []) visit(next, [...trail, { from: entry, example }]);
    cleared.add(entry);
  }
  for (const entry of graph.keys()) visit(entry, []);
  return found;
}
