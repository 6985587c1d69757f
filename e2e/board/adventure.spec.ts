import type { Page } from "@playwright/test";
import { board, defaultAction, hasTouch, isOnBoard, march, press, strike, targets } from "../support/board.js";
import { button, expect, expectScreen, importFixture, openTitle, settled, test } from "../support/index.js";

const shove = (page: Page) => button(page.getByRole("group", { name: "Actions" }), "Shove");
const openSigns = (page: Page) => board(page).getByRole("button", { name: /^March /, disabled: false });

async function expectResult(page: Page): Promise<void> {
  await expect(page.locator("main")).toHaveAttribute("data-screen", /victory|defeat/);
  await expect(button(page, "Return to the Study")).toBeVisible();
}

test("hints play a whole adventure from the title @phone", async ({ page }) => {
  test.slow();
  await openTitle(page);
  for (const name of ["New game", "Start", "Begin adventure"]) await button(page, name).click();
  await expectScreen(page, "board");
  const next = defaultAction(page).or(page.locator("main:not(:has(dialog[open])) .turn").getByText(/hint/i));
  let presses = 0;
  for (; await isOnBoard(page); presses++) await next.dispatchEvent("click");
  await expectResult(page);
  expect(presses).toBeGreaterThan(20);
});

/** Looks at a monster with the cursor, and then shoves one. */
async function shoveByKeyboard(page: Page): Promise<void> {
  const { keyboard } = page;
  await keyboard.press("n");
  await expect(board(page)).toBeFocused();
  await expect(page.getByTestId("cursor")).toContainText(/\d+ of \d+ health/);
  await expect(page.getByTestId("preview")).toBeVisible();
  await keyboard.press("Escape");
  await expect(page.getByTestId("preview")).toBeHidden();
  await keyboard.press("s");
  await expect(shove(page)).toHaveAttribute("aria-pressed", "true");
  // The nearest may be one that cannot be pushed.
  while (!(await page.locator(".token--aimed.token--target").isVisible())) await keyboard.press("n");
  await keyboard.press("Enter");
  await expect(shove(page).and(page.getByRole("button", { disabled: false }))).toHaveCount(0);
}

async function marchByKeyboard(page: Page): Promise<void> {
  const log = (await page.getByTestId("log").textContent()) ?? "";
  await page.keyboard.press("t");
  const ways = page.getByRole("region", { name: "Ways on" });
  await expect(ways).toBeVisible();
  while ((await ways.locator(":focus").count()) === 0) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(ways).toBeHidden();
  await expect(page.getByTestId("log")).not.toHaveText(log);
}

test("the keyboard alone plays a whole adventure @desktop", async ({ page }) => {
  test.slow();
  await importFixture(page, "second/hoard");
  const { keyboard } = page;
  const cards = page.getByRole("button", { name: /^Take / });
  await expect(cards).toHaveCount(3);
  await cards.first().focus();
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await expect(cards.nth(1)).toBeFocused();
  await keyboard.press("Enter");
  const done = new Set<string>();

  while (await isOnBoard(page)) {
    if (await defaultAction(page).isVisible()) {
      await expect(defaultAction(page)).toBeFocused();
      await keyboard.press("Enter");
    } else if (!done.has("shove") && (await shove(page).isVisible()) && (await shove(page).isEnabled())) {
      await shoveByKeyboard(page);
      done.add("shove");
    } else if (!done.has("march") && (await openSigns(page).count()) > 0) {
      await marchByKeyboard(page);
      done.add("march");
    } else {
      await keyboard.press("h");
      await keyboard.press("h");
    }
  }
  await expectResult(page);
  expect([...done].sort()).toEqual(["march", "shove"]);
});

test("the list of targets and places plays a whole adventure @phone", async ({ page }) => {
  test.slow();
  await importFixture(page, "second/hoard");
  const list = page.getByRole("dialog", { name: "Targets and places" });
  const needs = [/^Shove /, /^Step clear/, /^Attack /, /^March (?!to )/];
  const wishes = [...needs, /^Approach /, /^(March to|Head for) the objective/];
  const granted = new Set<RegExp>();
  // A screen reader clicks without pressing.
  const activate = (name: string): Promise<void> => button(page, name).dispatchEvent("click");

  while (await isOnBoard(page)) {
    if (await defaultAction(page).isVisible()) {
      await defaultAction(page).dispatchEvent("click");
      continue;
    }
    await activate("Targets and places");
    const rows = list.locator('section:not([aria-label="Things"], [aria-label="Heroes"])').getByRole("button");
    const names = await rows.allTextContents();
    // One shove and one dodge show that they work, and more would only draw the fights out.
    const open = wishes.filter((pattern, rank) => rank > 1 || !granted.has(pattern));
    const wish = open.find((pattern) => names.some((name) => pattern.test(name)));
    if (wish) {
      granted.add(wish);
      await rows.filter({ hasText: wish }).first().dispatchEvent("click");
    } else {
      await activate("Close");
      await activate("End turn");
    }
  }
  await expectResult(page);
  expect([...granted]).toEqual(expect.arrayContaining(needs));
});

test("the tutorial teaches a treasure, a level and an attribute", async ({ page }) => {
  await openTitle(page);
  await button(page, "Tutorial").click();
  await expectScreen(page, "board");
  const dialogs: string[] = [];

  while (await isOnBoard(page)) {
    await expect(button(page, "Leave tutorial").last()).toBeVisible();
    const reach = board(page).getByRole("button", { name: /^Move / });
    const sign = openSigns(page);
    if (await defaultAction(page).isVisible()) {
      dialogs.push(await page.getByRole("dialog").getByRole("heading", { level: 2 }).innerText());
      await page.keyboard.press("Enter");
    } else if (await sign.isVisible()) {
      await march(sign);
    } else if (await page.getByTestId("coach").getByText(/Shove it/).isVisible()) {
      await press(targets(page));
      if (await hasTouch(page)) await press(button(page.getByTestId("preview"), "Shove"));
    } else if (await targets(page).isVisible()) {
      await strike(targets(page));
    } else if (await reach.isVisible()) {
      await press(reach);
    } else {
      await page.keyboard.press("e");
    }
  }
  expect(dialogs.join()).toMatch(/treasure.*level up/i);

  await expectScreen(page, "victory");
  for (const name of ["Return to the Study", "Attribute Upgrade", "Increase Vitality", "Confirm"]) {
    await button(page, name).click();
  }
  await button(page, "Finish tutorial").last().click();
  await expectScreen(page, "title");
});

test("leaving the tutorial asks first, and it takes no slot @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "Tutorial").click();
  await settled(page);
  await press(button(page, "Leave tutorial"));
  await press(defaultAction(page));
  await expectScreen(page, "board");
  for (const name of ["Menu", "Exit to title"]) await press(button(page, name));
  await press(page.getByRole("dialog", { name: /tutorial/i }).getByRole("button", { name: /^Leave/ }));
  await expectScreen(page, "title");
  await button(page, "Saves").click();
  await expect(page.getByLabel("Import", { exact: true })).toBeAttached();
  await expect(button(page, "Export")).toHaveCount(0);
});
