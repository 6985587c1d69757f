// The layers of the app and of the rules, as docs/architecture.md draws them.

/** @type {import("./check.js").Plan} */
export const APP = {
  root: "main.rs",
  layers: "main app screens widgets session table play storage components overlays platform".split(" "),
};

/** @type {import("./check.js").Plan} */
export const RULES = {
  root: "lib.rs",
  layers: [
    "lib",
    "save",
    "profile",
    "playthrough",
    "route replay",
    "game",
    "checks limits load_error tutorial order notation",
    "text",
    "sheets",
    "preview",
    "engine",
    "view",
    "setup floor event command refusal obstacle talents attributes pack belt room gains treasure dealing pool board",
    "content shipped",
    "grid dice deck lists",
  ],
  direct: ["text", "sheets", "preview", "engine", "view"],
};
