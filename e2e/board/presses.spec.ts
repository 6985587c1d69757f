import type { Page } from "@playwright/test";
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

  await page.keyboard.press("Escape");
  await button(page, "End turn").focus();
  await settled(page);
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
