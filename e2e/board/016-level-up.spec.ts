import { expectPicture, holdPlayback, playUntil, press, strike, targets } from "../support/board.js";
import { button, expect, expectSaved, importFixture, test } from "../support/index.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("016: a hero levels up on a natural 20", async ({ page }) => {
  // On a phone, a tip that is new to the player takes the place of the log.
  await page.addInitScript(() => localStorage.setItem("emberdeep.tips", "shove parting-blow"));
  await page.clock.install();
  await importFixture(page, "second/level-up");
  await holdPlayback(page);
  const xp = page.getByTestId("party-xp");
  const card = page.getByTestId("hero-card-quinn");
  const result = page.getByTestId("combat-result");
  await expect(card).toContainText("Level 1");

  await strike(targets(page));
  await playUntil(result);
  await expect(result).toContainText("Quinn attacks");
  await expect(result).toContainText("Rolling");
  await expect(xp).toHaveText("5");
  await expectSaved(page);
  await expectPicture(page, "016-01-attack-roll");

  await playUntil(result.getByText("Natural 20! Level up!"));
  await expect(result.getByTestId("die")).toHaveText("20");
  await expect(result).toContainText("20 + 6 = 26");
  await expectPicture(page, "016-02-natural-20");

  const dialog = page.getByRole("dialog", { name: "Natural 20! Level Up!" });
  await playUntil(dialog);
  for (const line of [
    "XP: 5",
    "Quinn advances to Level 2!",
    "HP: 8 → 10",
    "AC: 17 → 18",
    "Surge: 4 → 5",
    "Critical attacks deal +1 damage!",
    "XP: 0 (5 XP spent)",
  ]) {
    await expect(dialog.getByText(line, { exact: true })).toBeInViewport({ ratio: 1 });
  }
  await expectPicture(page, "016-03-level-up-prompt");

  await press(button(dialog, "Continue"));
  const flip = page.getByTestId("spotlight").locator(".flip__card");
  await playUntil(flip);
  await expect(flip).toHaveCSS("transform-style", "preserve-3d");
  await expect(flip.locator(".flip__side").first()).toContainText(/Level 1.*HP 8\/8.*AC 17/);
  await expect(flip.locator(".flip__side").last()).toContainText(/Level 2.*HP 10\/10.*AC 18.*Attack \+7.*Surge 5/);
  await expectSaved(page);
  await expectPicture(page, "016-04-stats-increased");

  await playUntil(page.locator('main:not([aria-busy="true"])'));
  await expect(xp).toHaveText("0");
  await expect(card).toContainText(/Level 2.*HP 10\/10.*AC 18/);
  await expect(page.getByTestId("log").getByText(/5 XP/).last()).toBeInViewport({ ratio: 1 });
  await expectPicture(page, "016-05-xp-spent");
});
