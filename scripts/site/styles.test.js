import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "postcss";
import { stylesheet } from "./styles.js";

/** @type {(selector: string) => string} */
function withoutBrackets(selector) {
  const shorter = selector.replace(/\([^()]*\)|\[[^\]]*\]/g, "");
  return shorter === selector ? selector : withoutBrackets(shorter);
}

// Chromium pools what all `:has()` rules may style. One that may style anything, such as `.a:has(.b) > *`, has it
// restyle the whole board whenever an element comes or goes, which doubles the cost of a tap.
await test("what a :has() rule styles inside its anchor is named by a class", () => {
  /** @type {string[]} */
  const loose = [];
  parse(stylesheet()).walkRules(/:has\(/, ({ selectors }) => {
    for (const selector of selectors) {
      const compounds = withoutBrackets(selector.replace(/:is\(\./g, ".is(")).split(/[ >+~]+/);
      const isInside = compounds.slice(0, -1).some((it) => it.includes(":has"));
      if (isInside && !compounds.at(-1)?.includes(".")) loose.push(selector);
    }
  });
  assert.deepEqual(loose, []);
});
