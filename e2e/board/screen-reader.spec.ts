import type { Locator, Page } from "@playwright/test";
import { board, defaultAction, strike, targets } from "../support/board.js";
import { button, expect, importFixture, openTitle, settled, test } from "../support/index.js";

/** The live region that is neither busy nor behind a dialog. */
function spoken(page: Page): Locator {
  return page.locator("dialog[open] > .announcer, body:not(:has(dialog[open])) > .announcer");
}

async function expectFocusKept(page: Page): Promise<void> {
  await settled(page);
  await expect(page.locator("main :focus")).toHaveCount(1);
}

test("the focus stays on the board when its control goes @desktop", async ({ page }) => {
  await importFixture(page, "mid-fight");
  const { keyboard } = page;
  for (const name of ["Menu", "Retreat", "Fight on"]) {
    await button(page, name).press("Enter");
    await expectFocusKept(page);
  }

  await button(page, "Attack").press("Enter");
  await button(page, "Put away").press("Enter");
  await expectFocusKept(page);

  await button(page, "Pack").press("Enter");
  await settled(page);
  await page.getByRole("button", { name: /^Use Fire Flask/ }).press("Enter");
  await expectFocusKept(page);
  await page.getByTestId("preview").getByRole("button").first().press("Enter");
  await expect(page.getByTestId("log")).toContainText("Fire Flask");
  await expectFocusKept(page);
  while (await defaultAction(page).isVisible()) {
    await keyboard.press("Enter");
    await expectFocusKept(page);
  }

  await page.locator(".action--power").first().focus();
  await keyboard.press("e");
  await expectFocusKept(page);
});

test("the turn, the log and a prompt's card are spoken @desktop", async ({ page }) => {
  await importFixture(page, "treasure");
  await expect(spoken(page)).toContainText("Quinn’s turn. Next: Goblin Slinger, then Vistra.");
  await strike(targets(page));
  await expect(page.getByRole("dialog")).toHaveAccessibleDescription(/\+1 Sword.*attack/i);
  await expect(spoken(page)).toContainText(/Quinn attacks Goblin Slinger.*Hit/);
  await button(page, "Give to Quinn").click();
  await button(page, "End turn").click();
  await expect(spoken(page)).toContainText("Vistra’s turn. Next: Quinn.");
});

test("a monster in range can be inspected without attacking it", async ({ page, hasTouch }) => {
  await importFixture(page, "treasure");
  const log = (await page.getByTestId("log").textContent()) ?? "";
  const ways = hasTouch
    ? [
        async () => {
          await targets(page).tap();
          for (const name of ["See the sums", "Inspect Goblin Slinger"]) await button(page, name).tap();
        },
        async () => {
          for (const name of ["Put away", "Targets and places"]) await button(page, name).tap();
          await page.getByRole("button", { name: /^Look at Goblin Slinger/ }).tap();
        },
      ]
    : [
        () => targets(page).click({ button: "right" }),
        async () => {
          for (const key of ["n", "i"]) await page.keyboard.press(key);
        },
      ];
  for (const inspect of ways) {
    await inspect();
    const sheet = page.getByRole("dialog", { name: "Goblin Slinger" });
    await expect(sheet).toContainText(/HP \d+\/\d+ · AC \d+.*Its plan/);
    await page.keyboard.press("Escape");
    await expect(sheet).toBeHidden();
  }
  await expect(page.getByTestId("log")).toHaveText(log);
});

test("letter shortcuts work on a Cyrillic layout @desktop", async ({ page }) => {
  await importFixture(page, "treasure");
  await board(page).dispatchEvent("keydown", { key: "у", code: "KeyE" });
  await expect(page.getByTestId("turn")).toContainText("Vistra");
});

test("a mark that is about to land is spoken @desktop", async ({ page }) => {
  await importFixture(page, "second/mark");
  await expect(spoken(page)).toContainText(/lands when this turn ends, on \w+ for \d/);
});

test("the first lesson and the turn that ends a game are spoken @desktop", async ({ page }) => {
  await openTitle(page);
  await button(page, "Tutorial").click();
  await expect(spoken(page)).toContainText((await page.locator(".coach__text").textContent()) ?? "");

  await page.evaluate(() => sessionStorage.clear());
  await importFixture(page, "mid-fight");
  for (const name of ["Menu", "Retreat"]) await button(page, name).click();
  await button(page.getByRole("dialog", { name: "Retreat?" }), "Retreat").click();
  await expect(page.locator("main")).toHaveAttribute("data-screen", "defeat");
  await expect(spoken(page)).toContainText("The party retreats.");
});

test("the list of places has the pits @desktop", async ({ page }) => {
  await importFixture(page, "lairs/silent-abbey");
  await page.keyboard.press("t");
  await expect(page.getByRole("button", { name: /^Look at Pit/ })).toContainText(/\d (east|west|north|south)/);
});
