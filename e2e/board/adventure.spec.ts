import type { Page } from "@playwright/test";
import { board, defaultAction, isOnBoard, press, strike, targets } from "../support/board.js";
import { button, expect, expectScreen, importFixture, openTitle, settled, test } from "../support/index.js";

async function expectResult(page: Page): Promise<void> {
  await expect(page.locator("main")).toHaveAttribute("data-screen", /victory|defeat/);
  await expect(button(page, "Return to the Study")).toBeVisible();
}

test("hints play a whole adventure from the title", async ({ page }) => {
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

test("the keyboard alone plays a whole adventure @desktop", async ({ page }) => {
  test.slow();
  await importFixture(page, "mid-fight");
  const { keyboard } = page;
  const cursor = page.getByTestId("cursor");

  await keyboard.press("n");
  await expect(board(page)).toBeFocused();
  await expect(cursor).toContainText(/\d+ of \d+ health/);
  await expect(page.getByTestId("preview")).toBeVisible();
  await keyboard.press("Escape");
  await expect(page.getByTestId("preview")).toBeHidden();

  while (await isOnBoard(page)) {
    if (await defaultAction(page).isVisible()) {
      await expect(defaultAction(page)).toBeFocused();
      await keyboard.press("Enter");
    } else {
      await keyboard.press("h");
      await keyboard.press("h");
    }
  }
  await expectResult(page);
});

test("the list of targets and places plays a whole adventure @phone", async ({ page }) => {
  test.slow();
  await importFixture(page, "solo");
  const list = page.getByRole("dialog", { name: "Targets and places" });
  const wishes = [/^Attack /, /^Approach (?!Stairs)/, /^Explore from here/, /^(Go to|Head for) the edge/];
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
    const wish = wishes.find((pattern) => names.some((name) => pattern.test(name)));
    if (wish) {
      granted.add(wish);
      await rows.filter({ hasText: wish }).first().dispatchEvent("click");
    } else {
      await activate("Close");
      await activate("End turn");
    }
  }
  await expectResult(page);
  expect([...granted]).toEqual(expect.arrayContaining([wishes[0], wishes[2], wishes[3]]));
});

test("the tutorial teaches a treasure, a level and an attribute", async ({ page }) => {
  await openTitle(page);
  await button(page, "Tutorial").click();
  await expectScreen(page, "board");
  const dialogs: string[] = [];

  while (await isOnBoard(page)) {
    await expect(button(page, "Leave tutorial").last()).toBeVisible();
    const reach = board(page).getByRole("button", { name: /^Move / });
    const sign = board(page).getByRole("button", { name: /^March /, disabled: false });
    const shove = button(page.getByRole("group", { name: "Actions" }), "Shove");
    if (await defaultAction(page).isVisible()) {
      dialogs.push(await page.getByRole("dialog").getByRole("heading", { level: 2 }).innerText());
      await page.keyboard.press("Enter");
    } else if (await sign.isVisible()) {
      await press(sign);
    } else if (await page.getByTestId("coach").getByText(/Shove it/).isVisible()) {
      await press(shove);
      await press(shove);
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
