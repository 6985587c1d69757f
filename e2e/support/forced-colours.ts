import type { Page } from "@playwright/test";

/**
 * What disappears under forced colours, which drop backgrounds and shadows: a control, a move mark or a dialog that
 * had nothing else to show where it is, and any icon made with a mask.
 */
export async function forcedColourFaults(page: Page, whileForced?: () => Promise<unknown>): Promise<string[]> {
  const filled = await page.evaluateHandle(findFilled);
  await page.emulateMedia({ forcedColors: "active" });
  const faults = await filled.evaluate(findLost);
  await whileForced?.();
  await page.emulateMedia({ forcedColors: "none" });
  return faults;
}

function findFilled(): Element[] {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return [...scope.querySelectorAll("*")].filter((element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const isFilled = backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
    const isMasked = ["", "::before", "::after"].some((part) => getComputedStyle(element, part).maskImage !== "none");
    const matters = isMasked || (isFilled && element.matches("button, [role=button], .dialog__panel"));
    return matters && element.checkVisibility();
  });
}

function findLost(elements: Element[]): string[] {
  const canvas = getComputedStyle(document.documentElement).backgroundColor.match(/\d+/g)?.slice(0, 3).join();
  const hasInk = ({ backgroundColor, backgroundImage }: CSSStyleDeclaration) => {
    const [red, green, blue, alpha] = backgroundColor.match(/[\d.]+/g) ?? [];
    return backgroundImage !== "none" || (alpha !== "0" && [red, green, blue].join() !== canvas);
  };
  const hasEdge = (style: CSSStyleDeclaration) => style.outlineStyle !== "none" || /[1-9]/.test(style.borderWidth);

  const faults = new Set<string>();
  for (const element of elements) {
    const extras = ["::before", "::after"].map((part) => getComputedStyle(element, part));
    const parts = [getComputedStyle(element), ...extras.filter(({ content }) => content !== "none")];
    const name = `"${element.getAttribute("class") ?? element.textContent}"`;
    const masked = parts.filter(({ maskImage }) => maskImage.startsWith("url"));
    if (!masked.every(hasInk)) faults.add(`${name} loses its icon`);
    const needsShape = element.matches("button, [role=button], .dialog__panel");
    if (needsShape && !parts.some((part) => hasEdge(part) || hasInk(part))) faults.add(`${name} loses its shape`);
  }
  return [...faults];
}
