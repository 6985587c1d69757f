// Finds the imports that break the app's layers, which docs/architecture.md draws.

/** The folders of src/, the top first. Each may import only from those after it. */
const LAYERS = "main app screens widgets session play storage components overlays platform".split(" ");

/**
 * @param {Record<string, string>} sources Rust text by path under src/
 * @returns {string[]} one line a fault
 */
export function layerFaults(sources) {
  const files = Object.keys(sources).filter((file) => !/(^|\/)tests(\.rs$|\/)/.test(file));
  const fileOf = new Map(files.map((file) => [moduleOf(file).join("::"), file]));
  /** @type {Set<string>} */
  const faults = new Set();
  // For each file or folder, its neighbours in the same folder that it imports, with one example of each.
  /** @type {Map<string, Map<string, string>>} */
  const graph = new Map();
  for (const file of files) {
    for (const path of pathsIn(sources[file] ?? "")) {
      const imported = resolve(path, file, fileOf);
      if (!imported || imported === file) continue;
      const [from, to] = whereTheyPart(file, imported);
      const example = `${file} imports ${imported}`;
      if (rank(imported) < rank(file)) faults.add(`upward import: ${example}`);
      else if (/^screens\/[^/]+$/.test(from) && from !== "screens/mod.rs") faults.add(`between screens: ${example}`);
      else graph.set(from, (graph.get(from) ?? new Map()).set(to, example));
    }
    if (rank(file) < 0) faults.add(`in no layer: ${file}`);
  }
  return [...faults, ...cycles(graph)];
}

/** @param {string} file */
function rank(file) {
  return LAYERS.indexOf(file.split(/[/.]/)[0] ?? "");
}

/** @param {string} file */
function moduleOf(file) {
  return file === "main.rs" ? [] : file.replace(/(\/mod)?\.rs$/, "").split("/");
}

/**
 * Every `a::b` in the code, with the groups of a `use` written out. Comments, strings and tests are left out.
 * @param {string} source
 */
function pathsIn(source) {
  let code = source
    .replace(/^#\[cfg\(test\)\]\nmod \w+ \{[^]*?^\}/gm, "")
    .replace(/'\\?"'|"(?:\\[^]|[^"\\])*"|\/\/.*/g, "");
  const innermostGroup = /([\w:]+::)\{([^{}]*)\}/;
  for (let group = innermostGroup.exec(code); group; group = innermostGroup.exec(code)) {
    const [whole, prefix, members = ""] = group;
    code = code.replace(whole, () => members.replace(/[^,\s][^,]*/g, (member) => prefix + member));
  }
  return [...code.matchAll(/\w+(?:::(?:\w+|\*))+/g)].map(([path]) => path.split("::"));
}

/**
 * The file of the app that a path leads into, if any.
 * @param {string[]} path
 * @param {string} file where it is written
 * @param {Map<string, string>} fileOf by module
 */
function resolve(path, file, fileOf) {
  let module = moduleOf(file);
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
