// Every screen and dialog of a game on one device, with its picture for the gallery.
import { audit, axeViolations } from "../support/audit.js";
import { forcedColourFaults } from "../support/forced-colours.js";
import { expect, test } from "../support/index.js";
import { layoutFaults } from "../support/layout.js";
import { TOURS } from "../support/tours.js";

for (const [title, tour] of Object.entries(TOURS)) {
  test(`${title}: fits every size and passes axe`, async ({ page, isMobile }) => {
    test.slow();
    const faults: string[] = [];
    await tour(page, async (name, mainAction) => void faults.push(...(await audit(page, isMobile, name, mainAction))));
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
