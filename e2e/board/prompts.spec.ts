import { defaultAction } from "../support/board.js";
import { button, expect, expectSaved, expectScreen, importFixture, settled, test } from "../support/index.js";

const TITLES = {
  edge: "Which way?",
  cancel: "Encounter",
  choice: "must choose",
  treasure: "Draw Treasure",
  discard: "pack is full",
  "level-up": "Natural 20! Level Up!",
};

for (const [prompt, name] of Object.entries(TITLES)) {
  test(`a reload returns to the ${prompt} dialog, which can then be answered @phone`, async ({ page }) => {
    await importFixture(page, `prompt-${prompt}`);
    const dialog = page.getByRole("dialog", { name });
    const asked = (await dialog.textContent()) ?? "";
    await page.keyboard.press("Escape");
    await expect(dialog).toBeVisible();

    await expectSaved(page);
    await page.reload();
    await settled(page);
    await expect(dialog).toHaveText(asked);

    const log = (await page.getByTestId("log").textContent()) ?? "";
    await defaultAction(page).click();
    await expect(page.getByTestId("log")).not.toHaveText(log);
  });
}

test("a retreat asks first, and is a defeat @desktop", async ({ page }) => {
  await importFixture(page, "mid-fight");
  for (const name of ["Menu", "Retreat", "Fight on"]) await button(page, name).click();
  await expectScreen(page, "board");
  for (const name of ["Menu", "Retreat"]) await button(page, name).click();
  await button(page.getByRole("dialog", { name: "Retreat?" }), "Retreat").click();
  await expectScreen(page, "defeat");
  await expect(page.getByText("The party retreats.")).toBeVisible();
});

test("an encounter stays up with what came of it", async ({ page }) => {
  await importFixture(page, "treasure");
  await button(page, "End turn").click();
  await expect(page.getByTestId("encounter")).toContainText(/Quinn's \w+ check: \d+ \+ \d+ = \d+ against \d+/);
});

test("a prompt says what its card's condition does @phone", async ({ page }) => {
  await page.goto("./#seed=fox&adventure=gnawed-cellars&difficulty=normal");
  for (const name of ["Start", "End turn"]) await button(page, name).click();
  await expect(page.getByRole("dialog", { name: "must choose" }).getByText(/^Poisoned: .*1 damage/)).toBeVisible();
});
