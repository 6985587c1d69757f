// The game in two tabs at once.
import type { BrowserContext, Page } from "@playwright/test";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, test } from "../support/index.js";
import {
  answerPrompts,
  downloadFrom,
  leaveToTitle,
  pressEnter,
  retreat,
  slotCard,
  storedIn,
  storedSave,
  takeStep,
} from "../support/saves.js";

const staleNotice = (page: Page) => page.getByRole("alert").filter({ hasText: "another tab has a newer game" });

/** Opens the same game in a second tab and plays on there. Only its next write will tell `stale`. */
async function overtake(stale: Page, context: BrowserContext): Promise<Page> {
  await expectSaved(stale);
  await stale.evaluate(() => addEventListener("focus", (event) => event.stopImmediatePropagation(), true));
  const newer = await context.newPage();
  await openTitle(newer);
  await button(newer, "Continue").click();
  await expectScreen(newer, "board");
  for (let turn = 0; turn < 2; turn++) {
    await takeStep(newer);
    await answerPrompts(newer);
  }
  await expectSaved(newer);
  return newer;
}

test.describe("@desktop", () => {
  for (const choice of ["Load the newer game", "Keep both"]) {
    test(`a stale tab never overwrites the newer game: ${choice}`, async ({ page: stale, context }) => {
      await importFixture(stale, "mid-fight");
      const newer = await overtake(stale, context);
      const newest = await storedSave(newer);
      await takeStep(stale);
      const notice = staleNotice(stale);
      await expect(notice).toBeVisible();
      await answerPrompts(stale);
      expect(await storedSave(stale)).toBe(newest);
      const own = await downloadFrom(button(notice, "Export"));

      await button(notice, choice).click();
      await expect(notice).toBeHidden();
      await expectSaved(stale);
      expect(await storedSave(stale)).toBe(newest);
      if (choice === "Keep both") return expect(await storedSave(stale, "slot-2")).toBe(own);
      const card = (page: Page) => page.getByTestId("hero-card-quinn");
      await expect(card(stale)).toHaveText((await card(newer).textContent())!);
      await takeStep(stale);
      await expectSaved(stale);
      expect((await storedIn(stale, "backups"))["slot-1"]?.save, "play goes on from the newer game").toBe(newest);
    });
  }

  test("asked to load a newer game that has been deleted, a tab keeps its own", async ({ page: stale, context }) => {
    await importFixture(stale, "mid-fight");
    const newer = await overtake(stale, context);
    await takeStep(stale);
    await answerPrompts(stale);
    const own = await downloadFrom(button(staleNotice(stale), "Export"));
    await leaveToTitle(newer);
    await button(newer, "Saves").click();
    await pressEnter(button(slotCard(newer, 1), "Delete"));
    await pressEnter(button(newer.getByRole("dialog", { name: /this game\?/ }), "Delete"));
    await expect.poll(() => storedIn(newer)).toEqual({});

    await button(staleNotice(stale), "Load the newer game").click();
    await expect(stale.getByText("deleted its game, so this one is kept")).toBeVisible();
    await expectScreen(stale, "board");
    await expectSaved(stale);
    expect(await storedSave(stale)).toBe(own);
  });

  test("a stale tab's finish is not the day's, and is not dropped unasked", async ({ page: stale, context }) => {
    await stale.goto("./#daily");
    await pressEnter(button(stale, "Play"));
    await expectScreen(stale, "board");
    const newer = await overtake(stale, context);
    await retreat(stale);
    await expect(stale.getByTestId("challenge-result")).toContainText("Practice");
    await stale.goto("./#daily");
    await expect(stale.getByRole("dialog", { name: "Daily dungeon" })).toBeVisible();
    const results = stale.getByRole("list", { name: "Your results" });
    await expect(results).toHaveCount(0);

    const newest = await storedSave(newer, "daily");
    const question = stale.getByRole("dialog", { name: "A game is in the way" });
    const confirmation = stale.getByRole("dialog", { name: "Replace this game?" });
    await pressEnter(button(stale, "Play"));
    await pressEnter(button(question, "Replace"));
    await expect(confirmation).toContainText("It was never saved");
    await pressEnter(button(confirmation, "Replace"));
    await expect(question, "the other tab's game was not named").toContainText("turn 3");
    await pressEnter(button(question, "Cancel"));
    expect(await storedSave(stale, "daily")).toBe(newest);
    await stale.goto("./#daily");

    await retreat(newer);
    await expect(results).toContainText("Retreat, turn 3");
    await expect(newer.getByTestId("challenge-result")).not.toContainText("Practice");
  });

  test("a setting changed in one tab reaches the other, which does not undo it", async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await openTitle(tab);
    await button(page, "Mute").click();
    await expect(button(other, "Mute")).toHaveAttribute("aria-pressed", "true");
    await button(other, "Settings").click();
    await other.getByRole("radio", { name: "Fast" }).press("Space");
    await page.reload();
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("html")).toHaveAttribute("data-speed", "fast");
  });
});
