import { defaultAction } from "../support/board.js";
import { button, expect, expectSaved, expectScreen, importFixture, test } from "../support/index.js";
import { storedSave } from "../support/saves.js";
import { reload } from "../support/study.js";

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
    const saved = await storedSave(page);
    await reload(page);
    await expect(dialog).toHaveText(asked);
    expect(await storedSave(page), "nothing is rolled again").toBe(saved);

    const log = (await page.getByTestId("log").textContent()) ?? "";
    await defaultAction(page).click();
    await expect(page.getByTestId("log")).not.toHaveText(log);
  });
}

test("a retreat asks first, and is called a retreat @desktop", async ({ page }) => {
  await importFixture(page, "mid-fight");
  for (const name of ["Menu", "Retreat", "Fight on"]) await button(page, name).click();
  await expectScreen(page, "board");
  for (const name of ["Menu", "Retreat"]) await button(page, name).click();
  await button(page.getByRole("dialog", { name: "Retreat?" }), "Retreat").click();
  await expectScreen(page, "defeat");
  await expect(page.locator("main").getByText("The party retreats.")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Retreat");
});

test("an encounter stays up with what came of it", async ({ page }) => {
  await importFixture(page, "treasure");
  await button(page, "End turn").click();
  await expect(page.getByTestId("encounter")).toContainText(/Quinn's \w+ check: \d+ \+ \d+ = \d+ against \d+/);
});

test("a prompt says what its card's condition does @phone", async ({ page }) => {
  await page.goto("./#seed=fox&adventure=gnawed-cellars&difficulty=normal");
  for (const name of ["Start", "End turn"]) await button(page, name).click();
  const answers = page.getByRole("dialog", { name: "must choose" }).getByRole("button");
  await expect(answers.getByText(/Poisoned: .*1 damage/)).toBeVisible();
});

test("a choice of three is read whole, and is the same after a reload @phone", async ({ page }) => {
  await importFixture(page, "second/hoard");
  const cards = page.getByRole("dialog").getByRole("listitem");
  await expect(cards).toHaveText(Array<RegExp>(3).fill(/Quinn: |Vistra: |Helps nobody/));
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 1 });
  const offered = await cards.allTextContents();
  await reload(page);
  await expect(cards).toHaveText(offered);

  const take = cards.last().getByRole("button", { name: /^Take / });
  const name = ((await take.getAttribute("aria-label")) ?? "").replace("Take ", "");
  await take.tap();
  await expect(page.getByRole("dialog").getByTestId("treasure-card")).toContainText(name);
});

test("any full pack asks what to sell, and no default sells its gear @phone", async ({ page }) => {
  await importFixture(page, "second/full-packs");
  const gifts = page.getByRole("button", { name: /^Give to / });
  await expect(gifts).toHaveCount(5);
  for (const gift of await gifts.all()) await expect(gift).toBeInViewport({ ratio: 1 });
  const full = page.getByRole("button", { name: /^Give to /, description: /pack is full/ });
  expect(await full.count()).toBeGreaterThan(1);
  for (const gift of await full.all()) {
    await gift.tap();
    await expect(page.getByRole("dialog", { name: /pack is full/ })).toBeVisible();
    await expect(defaultAction(page)).toHaveAccessibleName(/^(Sell (?!.*(In effect|Overlaps|Not in effect))|Choose)/);
    await button(page, "Choose another hero").tap();
  }
  await button(page, "Give to Quinn").tap();
  await page.getByRole("button", { name: /^Sell / }).first().tap();
  await expect(page.getByRole("dialog", { name: /Draw Treasure|pack is full/ })).toHaveCount(0);
  await expect(page.getByTestId("log")).toContainText("gold");
});
