import type { Locator, Page } from "@playwright/test";
import { board, defaultAction, hero, strike, targets } from "../support/board.js";
import { button, expect, importFixture, settled, test } from "../support/index.js";
import { holdShields } from "../support/shields.js";

async function doubleTap(page: Page, x: number, y: number): Promise<void> {
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const release = await holdShields(page);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await release();
  await settled(page);
}

/** Puts a square that can be moved to under `panel`, and double-taps that spot. */
async function tapOverSquare(page: Page, panel: Locator): Promise<void> {
  const centre = (target: Locator) =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  await expect(panel).toBeVisible();
  const spot = await centre(panel);
  const [world, square] = [board(page).locator(".dungeon__world"), board(page).locator(".reach").first()];
  const shift = (by: { x: number; y: number }) =>
    world.evaluate((drawing, { x, y }) => (drawing.style.translate = `${x}px ${y}px`), by);
  // The camera keeps to the dungeon, so it is the drawing that is shifted.
  await shift({ x: 0, y: 0 });
  const from = await centre(square);
  await shift({ x: spot.x - from.x, y: spot.y - from.y });
  expect((await centre(square)).y).toBeCloseTo(spot.y, 0);
  await doubleTap(page, spot.x, spot.y);
}

async function expectPutAway(page: Page, notice: string): Promise<void> {
  const lines = (await page.getByTestId("log").textContent()) ?? "";
  await tapOverSquare(page, page.getByTestId(notice));
  await expect(page.getByTestId(notice)).toBeHidden();
  await expect(page.getByTestId("log")).toHaveText(lines);
}

test("taps on a hint or an encounter never reach the square under it @phone", async ({ page }) => {
  await importFixture(page, "treasure");
  const log = page.getByTestId("log");
  await button(page, "Hint").tap();
  await tapOverSquare(page, page.getByTestId("preview"));
  await expect(button(page, "Play hint")).toBeVisible();
  await expect(log).not.toContainText("Quinn moves");

  await button(page, "End turn").tap();
  await expectPutAway(page, "encounter");
});

test("taps on a roll never reach the square under it @phone", async ({ page }) => {
  await importFixture(page, "solo");
  await strike(targets(page).first());
  await expectPutAway(page, "combat-result");
});

test("a double tap on a dialog's last button does not reach the board @phone", async ({ page }) => {
  await importFixture(page, "prompt-treasure");
  const square = await hero(page, "quinn").getAttribute("data-square");
  const { x, y } = (await button(page, "Give to Vistra").boundingBox()) ?? { x: NaN, y: NaN };
  await board(page).evaluate((dungeon) => {
    dungeon.addEventListener("click", () => (dungeon.dataset.pressed = ""));
  });
  await doubleTap(page, x + 100, y + 10);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(board(page)).not.toHaveAttribute("data-pressed");
  await expect(hero(page, "quinn")).toHaveAttribute("data-square", square ?? "");
});

test("a held key counts once @desktop", async ({ page }) => {
  await importFixture(page, "treasure");
  const hold = async (key: string) => {
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  const log = page.getByTestId("log");
  const lines = (await log.textContent()) ?? "";
  await button(page, "Hint").focus();
  await hold("Enter");
  await expect(button(page, "Play hint")).toBeVisible();
  await page.keyboard.press("Escape");
  await hold("h");
  await expect(button(page, "Play hint")).toBeVisible();
  await expect(log).toHaveText(lines);

  await button(page, "End turn").focus();
  await hold("Enter");
  await expect(log.getByText(/'s turn/)).toHaveCount(2);
});

test("a full pack has a way back to another hero @phone", async ({ page }) => {
  await importFixture(page, "prompt-discard");
  await button(page, "Choose another hero").tap();
  await expect(button(page, "Give to Quinn")).toBeVisible();
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("Enter, drummed to skip an animation, does not give the treasure away @desktop", async ({ page }) => {
    await importFixture(page, "treasure");
    await strike(targets(page));
    await expect(page.getByTestId("combat-result")).toBeVisible();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
    await settled(page);
    await expect(defaultAction(page)).toBeFocused();
    await expect(page.getByTestId("treasure-card")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
