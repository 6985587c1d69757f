import type { Locator, Page } from "@playwright/test";
import { button, expect, expectScreen, importFixture, openTitle, settled, test } from "../support/index.js";

const dialogs = (page: Page) => page.locator("dialog[open]");

async function centreOf(target: Locator): Promise<[number, number]> {
  const box = await target.boundingBox();
  if (!box) throw new Error("not on screen");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

test("the title is painted before the game arrives, and nothing shifts when it does", async ({ page }) => {
  let allow = () => {};
  const allowed = new Promise<void>((resolve) => (allow = resolve));
  await page.route("**/*.wasm", (route) => allowed.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#title-art")).toBeVisible();
  await page.evaluate(() => document.fonts.load("1em Cinzel"));
  const logo = page.getByRole("heading", { name: "Emberdeep" });
  const before = await logo.boundingBox();
  allow();
  await settled(page);
  expect(await logo.boundingBox()).toEqual(before);
});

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

test("a dialog ignores the second half of a double tap @phone", async ({ page }) => {
  await openTitle(page);
  // The second tap lands on the backdrop, where a deliberate one closes the dialog.
  const [x, y] = await centreOf(button(page, "Settings"));
  await page.addStyleTag({ content: ".tap-shield { animation-play-state: paused }" });
  await page.clock.setFixedTime(0);
  await page.touchscreen.tap(x, y);
  await expect(dialogs(page)).toHaveCount(1);
  await page.touchscreen.tap(x + 3, y + 3);
  await page.getByRole("radio", { name: "Fast" }).tap();
  await expect(dialogs(page)).toHaveCount(1);

  await page.addStyleTag({ content: ".tap-shield { animation-play-state: running }" });
  await expect(page.locator(".tap-shield")).toBeHidden();
  await page.touchscreen.tap(x, y);
  await expect(dialogs(page)).toHaveCount(0);
});

test("a double tap on Start doesn't also begin the adventure @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "New game").tap();
  const [x, y] = await centreOf(button(page, "Start"));
  await page.addStyleTag({ content: ".tap-shield { animation-play-state: paused }" });
  await page.clock.setFixedTime(0);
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
  const off = page.getByRole("radio", { name: "Off" });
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

test("sound plays until it is muted, and the settings are remembered @desktop", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const root = page.locator("html");
  await openTitle(page);
  await button(page, "Mute").click();
  await expect(root).toHaveAttribute("data-sounded", "yes");
  await expect(root).toHaveAttribute("data-motion", "full");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Fast" }).check();
  await page.getByRole("radio", { name: "Reduced" }).check();

  await page.reload();
  await button(page, "Settings").click();
  await expect(page.getByRole("radio", { name: "Off" })).toBeChecked();
  await expect(root).toHaveAttribute("data-speed", "fast");
  await expect(root).toHaveAttribute("data-motion", "reduced");
  await expect(root).not.toHaveAttribute("data-sounded");
});
