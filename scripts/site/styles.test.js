import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "postcss";
import { earlyStyles, withoutBrackets } from "./late-styles.js";
import { stylesheet } from "./styles.js";

await test("a rule is left out only if it needs a class that late code alone names", () => {
  const kept = (/** @type {string} */ css) => earlyStyles(css, "shop__doorbar bar--", "shop rowbar--wide");
  assert.equal(kept(".shop{a:b}.shop__door{a:b}.bar .row,.bar{a:b}"), ".shop__door{a:b}.bar{a:b}");
  assert.equal(kept(".row--odd{a:b}.bar--wide{a:b}.unnamed{a:b}"), ".bar--wide{a:b}.unnamed{a:b}");
  assert.equal(kept(".bar:not(.row){a:b}@media print{.row{a:b}}"), ".bar:not(.row){a:b}");
  assert.equal(kept(".row{animation:spin}@keyframes spin{to{a:b}}"), "");
  assert.match(kept(".bar{animation:spin}@keyframes spin{to{a:b}}"), /keyframes/);
});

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
