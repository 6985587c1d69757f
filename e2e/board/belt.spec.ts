import { beginWith } from "../support/belt.js";
import { holdPlayback, playUntil, press, strike, targets } from "../support/board.js";
import { button, expect, settled, test } from "../support/index.js";
import { importAmended } from "../support/study.js";

const POTION = "potion-healing";

test("a chest is one dialog, which says what a full belt would pay @phone", async ({ page }) => {
  await beginWith(page, [[POTION, POTION], [POTION, POTION, POTION]], { hoard: ["sword-1", POTION, "marbles"] });
  const dialog = page.getByRole("dialog", { name: "Take one of these" });
  await dialog.getByLabel("Who gets it").selectOption("vistra");
  await expect(dialog).toContainText("Vistra: Belt is full: sells for 6 gold");
  await dialog.getByLabel("Who gets it").selectOption("quinn");
  await press(button(dialog, "Take Potion of Healing"));
  await settled(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(button(page, "Quinn’s card and pack"));
  await expect(page.getByTestId("inventory")).toContainText(/Belt · 1 of 6.*Potion of Healing ×3.*Pack · 0 of 8/);
});

test.describe(() => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a consumable given without asking flies to its hero, and Undo asks @phone", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("emberdeep.consumables", "given"));
    await page.clock.install();
    await importAmended(page, "second/treasure", ({ game }) => game.state.secrets.treasures.draw_pile.unshift(POTION));
    await holdPlayback(page);
    await strike(targets(page));
    await playUntil(page.getByTestId("flight"));
    await expect(page.getByTestId("flight")).toHaveText("Potion of Healing");
    await expect(page.getByTestId("spotlight")).toBeHidden();
    await page.clock.resume();
    await settled(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await press(button(page, "Undo"));
    const dialog = page.getByRole("dialog", { name: /Draw Treasure/ });
    await expect(dialog.getByLabel("Give consumables without asking")).toBeChecked();
    await expect(button(dialog, "Give to Vistra")).toBeVisible();
  });
});
