// What the second edition adds round the dungeon: Dread, the encounter sheet, a villain's bar and tips.
import { board, defaultAction } from "../support/board.js";
import { button, expect, expectSaved, importFixture, settled, test } from "../support/index.js";
import { takeStep } from "../support/saves.js";

test("an encounter is one sheet, all in view, which outlasts a reload @phone", async ({ page }) => {
  await importFixture(page, "second/encounter");
  await expectSaved(page);
  await page.reload();
  await settled(page);
  const sheet = page.getByRole("dialog", { name: "Keyleth’s encounter" });
  const dodge = sheet.getByRole("button", { name: /^Everyone down/ });
  const endure = sheet.getByRole("button", { name: /^Walk into it/ });
  await expect(dodge).toContainText(/Agility check.*Quinn.*\d+% to pass · \d damage \(\d+%\)/);
  await expect(endure).toContainText("Keyleth: 2 damage · Shielded");
  await expect(defaultAction(page)).toHaveCount(1);
  await expect(sheet.getByRole("list", { name: "Health" })).toContainText("Keyleth 10/10");
  const health = page.getByTestId("turn-order");
  const rest = [sheet.getByText("Dart Volley"), sheet.getByText(/too little to level up/)];
  for (const part of [health, dodge, endure, button(sheet, "Pay 5 XP to cancel"), ...rest]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }

  await endure.tap();
  await expect(sheet).toBeHidden();
  await expect(page.getByTestId("log")).toContainText(/Keyleth takes 2/);
  await expect(page.getByTestId("party-xp")).toHaveText("5");
});

test("Dread rises on an idle turn, and a tip is given once @phone", async ({ page }) => {
  await importFixture(page, "second/exits");
  const tip = page.getByTestId("tip");
  await expect(tip).toContainText("march");
  await expect(page.locator(".announcer")).toContainText(/Tip: .*march/);
  const [dungeon, line] = [await board(page).boundingBox(), await tip.boundingBox()];
  expect(line!.y, "the tip is clear of the dungeon").toBeGreaterThanOrEqual(dungeon!.y + dungeon!.height);

  await expect(page.getByTestId("dread")).toHaveText("0 of 6, and 2 more if the turn ends");
  await takeStep(page);
  await expect(tip).toContainText("hard fight");
  await expectSaved(page);
  await page.reload();
  await page.getByRole("button", { name: /Dread 2 of 6/ }).tap();
  await expect(page.getByRole("dialog")).toContainText("an encounter is drawn");
  await expect(tip).toHaveCount(0);
});

test("a villain has a bar, and a first-edition game has no Dread @desktop", async ({ page }) => {
  await importFixture(page, "villain");
  const bar = page.getByRole("meter", { name: /Vharax/ });
  await expect(bar).toHaveAttribute("aria-valuetext", /\d+ health. Phase 1 of 2/);
  await expect(page.getByTestId("dread").or(page.getByTestId("tip"))).toHaveCount(0);
});
