import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "postcss";
import { filesUnder } from "./files.js";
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

// Wrapped at that width, every letter is a line of its own to lay out.
await test("text that is hidden in one pixel does not wrap", () => {
  const hiding = stylesheet().match(/[^{}]*\{[^{}]*[{;]width:1px;height:1px[^{}]*/g) ?? [];
  assert(hiding.length > 1);
  assert.deepEqual(hiding.filter((rule) => !rule.includes("white-space:nowrap")), []);
});

// Chrome before 123 paints the stroke over the letters, whatever `paint-order` says. Use `text-shadow`.
await test("no HTML text is outlined by a stroke", () => {
  assert.deepEqual(stylesheet().match(/[^{}]*\{[^{}]*text-stroke/g), null);
});

// Content blockers hide elements on every site by names made of these words, such as `share-row` and `ad-big`.
const BLOCKED = new RegExp(
  "(^|[-_])(ads?|adv|advert\\w*|banners?|sponsor\\w*|promo\\w*|shar(e|es|ing)\\w*|social\\w*|follow|subscri\\w+|" +
    "newsletter|cookies?|consent|gdpr|popup|(back|scroll)-to-top)($|[-_])",
  "i",
);

await test("no class or id has a name that content blockers hide", () => {
  const sources = ["index.html", ...filesUnder("src").map((path) => `src/${path}`)];
  const markup = sources.map((path) => readFileSync(path, "utf8")).join();
  const written = markup.match(/(?<=\b(class|id)=(format!)?\(?")[^"]*/g) ?? [];
  const styled = stylesheet().match(/(?<=[.#])[a-z][\w-]*/gi) ?? [];
  const names = new Set([...written.flatMap((list) => list.split(" ")), ...styled]);
  assert(names.has("dialog__panel") && names.has("splash"), "names should be found in both");
  assert.deepEqual([...names].filter((name) => BLOCKED.test(name)), []);
});
