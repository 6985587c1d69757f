// What every screen and dialog is held to: its layout at each size and with text at 200%, axe, and forced colours.
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { forcedColourFaults } from "./forced-colours.js";
import { button, settled } from "./game.js";
import { layoutFaults } from "./layout.js";
import { setPainted } from "./paint.js";

/** A laptop at 400% zoom. It has no thumb to reach with, and may scroll to its main action. */
const ZOOMED = { width: 320, height: 256 };
// The tour goes on at the last of each.
const SIZES = {
  phone: [
    { width: 320, height: 568 },
    { width: 844, height: 390 },
    { width: 360, height: 640 },
    { width: 390, height: 844 },
    { width: 390, height: 664 },
  ],
  desktop: [
    ZOOMED,
    { width: 768, height: 1024 },
    { width: 1920, height: 1080 },
    { width: 1280, height: 800 },
  ],
};
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
// GALLERY=1 keeps a picture of each stop, and GALLERY=all one at every size.
const gallery = Boolean(process.env.GALLERY);
const everySize = process.env.GALLERY === "all";

export async function axeViolations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (runOnly) => {
    const inPage: typeof axe = Reflect.get(window, "axe");
    return (await inPage.run({ runOnly, resultTypes: ["violations"] })).violations;
  }, WCAG_22_AA);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 120)}`));
}

async function reachFaults(page: Page, name: string, height: number): Promise<string[]> {
  const box = await button(page, name).boundingBox();
  const underThumb = box && box.y > height / 2 && box.y + box.height <= height;
  return underThumb ? [] : [`"${name}" is not in the lower half of the screen`];
}

function setTextSize(page: Page, size: string): Promise<void> {
  return page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
}

/** The faults of what is on show. `mainAction` names a button that a thumb must reach. */
export async function audit(page: Page, isMobile: boolean, name: string, mainAction?: string): Promise<string[]> {
  const faults: string[] = [];
  const note = (where: string, found: string[]) => faults.push(...found.map((it) => `${name} ${where}: ${it}`));
  const photograph = (folder: string) => page.screenshot({ path: `gallery/${folder}/${name}.jpg`, quality: 85 });
  await settled(page);
  await page.evaluate(() => document.fonts.ready);
  const sizes = SIZES[isMobile ? "phone" : "desktop"];
  let where = "";
  await page.evaluate(setPainted, gallery);
  for (const size of sizes) {
    where = `${size.width}x${size.height}`;
    await page.setViewportSize(size);
    note(where, await layoutFaults(page));
    if (mainAction && size !== ZOOMED) note(where, await reachFaults(page, mainAction, size.height));
    if (everySize || (gallery && size === sizes.at(-1))) await photograph(where);
  }
  await page.evaluate(setPainted, true);
  // A dialog's markup is the same at every size.
  if (isMobile || (await page.locator("dialog[open]").count()) === 0) note(where, await axeViolations(page));
  await page.evaluate(setPainted, gallery);
  if (!isMobile) {
    const picture = everySize ? () => photograph("forced-colours") : undefined;
    note("in forced colours", await forcedColourFaults(page, picture));
  }

  await setTextSize(page, "200%");
  note(`${where} at 200%`, await layoutFaults(page));
  if (everySize) await photograph(`${where}-large-text`);
  await setTextSize(page, "");
  return faults;
}
