// Which style rules the page can do without until a late part arrives.
import { parse } from "postcss";

/**
 * `css` without the rules that need a class which only late code names.
 * @param {string} css
 * @param {string} early the page, its scripts and the main wasm, as text
 * @param {string} late the late parts, as text
 */
export function earlyStyles(css, early, late) {
  /** @type {(name: string) => boolean} */
  const isLate = (name) => {
    const [block = "", modifier] = name.split("--");
    if (mentions(late, block) && !mentions(early, block)) return true;
    // Early code that has `block--` may be adding any modifier to it.
    return modifier !== undefined && late.includes(name) && !early.includes(`${block}--`);
  };
  const sheet = parse(css);
  sheet.walkRules((rule) => {
    rule.selectors = rule.selectors.filter((selector) => !neededClasses(selector).some(isLate));
    if (!rule.selector) rule.remove();
  });
  const words = sheet.toString().replace(/@keyframes [\w-]+/g, "") + early;
  sheet.walkAtRules("keyframes", (rule) => void (words.includes(rule.params) || rule.remove()));
  sheet.walkAtRules((rule) => void (rule.nodes?.length === 0 && rule.remove()));
  return sheet.toString();
}

/** @type {(text: string, name: string) => boolean} A wasm's strings run together, so a name has no other edges. */
const mentions = (text, name) => new RegExp(`(?<!__)${name}(?!__)`).test(text);

/**
 * The classes without which a selector matches nothing.
 * @param {string} selector
 * @returns {string[]}
 */
export function neededClasses(selector) {
  return withoutBrackets(selector).match(/(?<=\.)[a-z][\w-]*/g) ?? [];
}

/**
 * @param {string} selector
 * @returns {string}
 */
export function withoutBrackets(selector) {
  const shorter = selector.replace(/\([^()]*\)|\[[^\]]*\]/g, "");
  return shorter === selector ? selector : withoutBrackets(shorter);
}
