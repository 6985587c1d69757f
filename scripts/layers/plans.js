// The layers of the app and of the rules, as docs/architecture.md draws them.

/** @type {import("./check.js").Plan} */
export const APP = {
  root: "main.rs",
  layers: "main app screens widgets session table play storage components overlays platform".split(" "),
};

/** What wraps a game, and its stored shapes. */
const WRAPPERS = "playthrough expedition tutorial replay save game profile order notation";

/** @type {import("./check.js").Plan} */
export const RULES = {
  root: "lib.rs",
  layers: [
    "lib",
    WRAPPERS,
    "text",
    "sheets",
    "preview",
    "engine",
    "view",
    "setup floor event command refusal talents attributes pack belt room gains treasure dealing pool board",
    "content shipped",
    "grid dice deck",
  ],
  tangled: WRAPPERS.split(" "),
  direct: ["text", "sheets", "preview", "engine", "view"],
};
