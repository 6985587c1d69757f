/** The oldest browsers that the game supports. Styles and scripts are built for them, and older ones are told so. */
const OLDEST = { Chrome: "111", Safari: "16.4", Firefox: "121" };

/** As esbuild names them. */
export const TARGETS = Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version);

/** As a player reads them. */
export const OLDEST_BROWSERS = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  Object.entries(OLDEST).map((browser) => browser.join(" ")),
);

/** The options for the one script that older browsers run. esbuild cannot do without `const`. */
export const ANY_BROWSER = { target: "es5", supported: { "const-and-let": true } };
