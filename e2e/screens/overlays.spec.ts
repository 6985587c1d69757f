import type { Page } from "@playwright/test";
import { defaultAction } from "../support/board.js";
import { button, expect, expectScreen, importFixture, openTitle, settled, test } from "../support/index.js";
import { centreOf, holdShields } from "../support/shields.js";
import { startCampaign } from "../support/study.js";

const dialogs = (page: Page) => page.locator("dialog[open]");
const focusedTag = (page: Page) => page.evaluate(() => document.activeElement?.tagName);

test("Back closes one panel at a time, then the party screen, then leaves @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "New game").tap();
  await button(page, "Help").tap();
  await page.getByRole("radio", { name: "Cards" }).check();
  await page.getByRole("searchbox").fill("potion of healing");
  await button(page, "Potion of Healing").tap();
  await expect(page.getByTestId("treasure-card")).toContainText("Restore 5 HP");
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(dialogs(page)).toHaveCount(left);
    await expectScreen(page, "party");
  }
  await page.goBack();
  await expectScreen(page, "title");

  await button(page, "Settings").tap();
  await button(page, "Close").tap();
  await page.evaluate(() => history.back());
  await expect(page, "a panel that was closed costs no press").toHaveURL("about:blank");
});

test("Escape closes a panel and returns the focus, but a prompt stays @desktop", async ({ page }) => {
  await openTitle(page);
  await button(page, "Settings").press("Enter");
  await expect(dialogs(page)).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();

  await importFixture(page, "prompt-treasure");
  await expect(page.locator("dialog [data-default]")).toBeFocused();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
  await page.mouse.click(5, 5);
  await expect(button(page, "Give to Quinn")).toBeVisible();
});

test("a dialog is modal for the keyboard, the pointer and a screen reader @desktop", async ({ page }) => {
  await startCampaign(page);
  const behind = page.locator("button", { hasText: "Begin adventure" });
  await button(page, "Help").click();
  const help = page.getByRole("dialog", { name: "Help" });
  await expect(help).toHaveAttribute("aria-modal", "true");
  await expect(page.getByRole("button", { name: "Begin adventure" })).toHaveCount(0);
  for (const [key, back] of [["Shift+Tab", "Tab"], ["Tab", "Shift+Tab"]] as const) {
    const close = button(help, "Close");
    await close.focus();
    await page.keyboard.press(key);
    await expect(help.locator(":focus")).toHaveCount(1);
    await expect(close).not.toBeFocused();
    await page.keyboard.press(back);
    await expect(close, "Tab goes round").toBeFocused();
  }
  await behind.focus();
  await expect(help.locator(":focus")).toHaveCount(1);

  await page.mouse.click(...(await centreOf(behind)));
  await expect(help).toBeHidden();
  await expect(button(page, "Begin adventure")).toBeVisible();
});

test("a prompt opens at what it asks about, however large the text @phone", async ({ page }) => {
  await importFixture(page, "second/encounter");
  await page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%"));
  });
  await page.reload();
  await expect(defaultAction(page)).toBeFocused();
  const body = page.locator(".dialog__body");
  expect(await body.evaluate((it) => it.scrollHeight - it.clientHeight), "it could scroll").toBeGreaterThan(0);
  await expect(body).toHaveJSProperty("scrollTop", 0);
  await expect(page.getByRole("dialog").getByRole("heading").first()).toBeInViewport();
});

test("a dialog ignores the second half of a double tap @phone", async ({ page }) => {
  await openTitle(page);
  // The second tap lands on the backdrop, where a deliberate one closes the dialog.
  const [x, y] = await centreOf(button(page, "Settings"));
  const release = await holdShields(page);
  await page.touchscreen.tap(x, y);
  await expect(dialogs(page)).toHaveCount(1);
  await page.touchscreen.tap(x + 3, y + 3);
  await page.getByRole("radio", { name: "Fast" }).tap();
  await expect(dialogs(page)).toHaveCount(1);

  await release();
  await page.touchscreen.tap(x, y);
  await expect(dialogs(page)).toHaveCount(0);
});

test("a double tap on Start doesn't also begin the adventure @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "New game").tap();
  const [x, y] = await centreOf(button(page, "Start"));
  await holdShields(page);
  await page.touchscreen.tap(x, y);
  const [, beginY] = await centreOf(button(page, "Begin adventure"));
  expect(Math.abs(beginY - y), "the two share a spot").toBeLessThan(20);
  await page.touchscreen.tap(x, y);
  await button(page, "Record").press("Enter");
  await expectScreen(page, "study");
});

test("a dialog ignores a press that began before it opened @desktop", async ({ page }) => {
  await openTitle(page);
  await button(page, "Settings").click();
  const off = page.getByRole("group", { name: "Sound" }).getByRole("radio", { name: "Off" });
  const [x, y] = await centreOf(off);
  await page.keyboard.press("Escape");

  await page.mouse.move(x, y);
  await page.mouse.down();
  await button(page, "Settings").press("Enter");
  await expect(off).toBeVisible();
  await page.mouse.up();
  // A touch screen aims the click of a slow tap at whatever is under the finger by then.
  await off.dispatchEvent("click", { detail: 1 });
  await expect(off).not.toBeChecked();
  await off.click();
  await expect(off).toBeChecked();
});

test("a double tap on a dialog's last button doesn't fall through, and the page says it is busy @phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await startCampaign(page);
  const begin = await button(page, "Begin adventure").boundingBox();
  await button(page, "Powers").tap();
  const done = await button(page, "Done").boundingBox();
  if (!begin || !done) throw new Error("not on screen");
  const [x, y] = [done.x + 10, done.y + done.height / 2];
  expect(Math.abs(begin.y + 3 - y), "a second tap could land on Begin adventure").toBeLessThan(30);
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const release = await holdShields(page);
  await page.touchscreen.tap(x, y);
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await page.touchscreen.tap(x, begin.y + 3);
  await release();
  await settled(page);
  await expectScreen(page, "study");
  await page.touchscreen.tap(x, begin.y + 3);
  await expectScreen(page, "board");
});

test("a held Enter presses once @desktop", async ({ page }) => {
  await startCampaign(page);
  await button(page, "Attribute Upgrade").click();
  await button(page, "Increase Vitality").focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByTestId("points-left")).toHaveText("1");
});

test("Enter, pressed to skip an animation, doesn't answer the prompt after it @desktop", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await importFixture(page, "treasure");
  const release = await holdShields(page);
  await page.locator("[data-monster].token--target").first().click();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.press("Escape");
  const treasure = page.getByRole("dialog", { name: "Draw Treasure" });
  await expect(defaultAction(page)).toBeFocused();
  for (const key of ["Enter", "Space", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await release();
  await settled(page);
  await expect(treasure, "a screen reader is told the card").toHaveAccessibleDescription(/\+1 Sword/);
  await page.keyboard.press("Enter");
  await expect(treasure).toHaveCount(0);
});

test("Back steps from a prompt and from the Study to the title, and asks in the tutorial @phone", async ({ page }) => {
  await importFixture(page, "prompt-treasure");
  await page.goBack();
  await expectScreen(page, "title");
  await button(page, "Continue").tap();
  await expect(button(page, "Give to Quinn")).toBeVisible();
  await page.goBack();
  await expectScreen(page, "title");

  await button(page, "New game").tap();
  await button(page, "Start").tap();
  await expectScreen(page, "study");
  await page.goBack();
  await expectScreen(page, "title");

  await button(page, "Tutorial").tap();
  await expectScreen(page, "board");
  await page.goBack();
  await button(page, "Stay").tap();
  await expectScreen(page, "board");
  await page.evaluate(() => history.back());
  await button(page, "Leave").tap();
  await expectScreen(page, "title");
});

test("the focus never falls to the body @desktop", async ({ page }) => {
  await openTitle(page);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await button(page, "New game").press("Enter");
  await button(page, "Move Vistra earlier").press("Enter");
  await expect(button(page, "Move Vistra to last"), "it follows the hero").toBeFocused();
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(button(page, "Move Vistra earlier")).toBeFocused();

  await importFixture(page, "prompt-level-up");
  await page.reload();
  await settled(page);
  await expect(defaultAction(page)).toBeFocused();
  while ((await dialogs(page).count()) > 0) {
    await page.keyboard.press("Enter");
    await settled(page);
    expect(await focusedTag(page)).not.toBe("BODY");
  }
  for (const name of ["Menu", "Retreat", "Fight on"]) {
    await button(page, name).press("Enter");
    await settled(page);
  }
  await expect(button(page, "Menu")).toBeFocused();
});

test("a notice can be used over a prompt, and returns to the page after it @phone", async ({ page }) => {
  await importFixture(page, "prompt-treasure");
  await page.evaluate(() => dispatchEvent(new Event("emberdeep-update-ready")));
  await expect(button(dialogs(page), "Update")).toBeVisible();
  await button(page, "Give to Quinn").tap();
  await expect(dialogs(page)).toHaveCount(0);
  await button(page, "Menu").tap();
  await button(page, "Later").tap();
  await expect(button(page, "Update")).toHaveCount(0);
  await expect(button(page, "Resume")).toBeVisible();
});
