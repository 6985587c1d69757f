import { expectPicture, holdPlayback, playUntil, press, strike, targets } from "../support/board.js";
import { button, expect, expectSaved, importFixture, test } from "../support/index.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("012: a hero defeats a monster and draws treasure", async ({ page }) => {
  await page.clock.install();
  await importFixture(page, "second/treasure");
  await holdPlayback(page);
  const xp = Number(await page.getByTestId("party-xp").textContent());
  const card = page.getByTestId("hero-card-quinn");
  await expect(card).toContainText("Attack +6");

  await strike(targets(page));
  await playUntil(page.locator(".caption--gold"));
  await expect(page.getByTestId("combat-result")).toContainText(/Hit\d+ \+ 6 = \d+ against AC \d+/);
  await expect(page.locator(".caption--fallen")).toBeVisible();
  await expect(page.locator("[data-monster]")).toBeHidden();
  await expect(page.locator(".caption--gold")).toHaveText("+1 XP");
  await expect(page.getByTestId("party-xp")).toHaveText(String(xp + 1));
  await expectSaved(page);
  await expectPicture(page, "012-01-monster-defeated");

  await playUntil(page.getByTestId("spotlight"));
  await expect(page.getByTestId("spotlight")).toContainText("+1 Sword");
  await expect(button(page, "Give to Quinn")).toBeHidden();
  await expectPicture(page, "012-02-treasure-drawn");

  const dialog = page.getByRole("dialog", { name: "Monster Defeated! Draw Treasure" });
  await playUntil(dialog);
  await expect(dialog).toContainText("Type: Weapon");
  await expect(dialog).toContainText("+1 to attack rolls");
  await expect(button(dialog, "Give to Quinn")).toHaveAccessibleDescription("Attack +6 → +7");
  await expect(button(dialog, "Give to Vistra")).toBeVisible();
  await expectPicture(page, "012-03-assign-treasure");

  await page.clock.resume();
  await press(button(dialog, "Give to Quinn"));
  await expect(dialog).toBeHidden();
  await expect(card).toContainText("Attack +7");
  await expect(card.getByRole("img", { name: "+1 Sword, in effect" })).toBeVisible();
  await press(button(page, "Quinn’s card and pack"));
  const sword = page.getByTestId("inventory").getByRole("button", { name: "+1 Sword" });
  await expect(sword).toContainText("In effect");
  await expect(sword).toBeInViewport({ ratio: 1 });
  await expectPicture(page, "012-04-inventory-updated");
});
