// Every screen and dialog: its picture for the gallery, axe, forced colours, and its layout at each size
// and with text at 200%.
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { forcedColourFaults } from "../support/forced-colours.js";
import { button, expect, settled, test } from "../support/index.js";
import { layoutFaults } from "../support/layout.js";
import { setPainted } from "../support/paint.js";
import { TOURS } from "../support/tours.js";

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

async function axeViolations(page: Page): Promise<string[]> {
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

for (const [title, tour] of Object.entries(TOURS)) {
  test(`${title}: fits every size and passes axe`, async ({ page, isMobile }) => {
    test.slow();
    const faults: string[] = [];
    await tour(page, async (name, mainAction) => {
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
    });
    expect(faults).toEqual([]);
  });
}

test("the layout check finds each kind of fault @desktop", async ({ page }) => {
  await page.setContent(`
    <button style="width: 30px; height: 44px">a</button>
    <p style="width: 20px; overflow: hidden">Unbreakable</p>
    <p>Under</p><p style="margin-top: -34px">Over</p>
    <div data-testid="board" style="height: 20px"></div>
    <div style="width: 200vw; height: 1px"></div>`);
  expect(await layoutFaults(page)).toEqual([
    '"a" is only 30×44',
    '"Unbreakable" is clipped by ""',
    '"Under" overlaps "Over"',
    "the dungeon is only 20 px high",
    "the page scrolls sideways",
  ]);
});

test("axe finds a fault @desktop", async ({ page }) => {
  await page.setContent('<html lang="en"><title>a</title><p style="color: #eee">Faint</p></html>');
  expect(await axeViolations(page)).toEqual([expect.stringContaining("color-contrast")]);
});

test("the forced-colours check finds each kind of fault @desktop", async ({ page }) => {
  await page.setContent(`
    <button class="flat" style="border: 0; background: Canvas linear-gradient(red, blue)">a</button>
    <button class="edged" style="border: 1px solid transparent; background: red">b</button>
    <p class="masked" style="background: red; mask: url('data:,')">c</p>`);
  expect(await forcedColourFaults(page)).toEqual(['"flat" loses its shape', '"masked" loses its icon']);
});
