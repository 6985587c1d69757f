import type { Page } from "@playwright/test";
import { press, strike, targets } from "../support/board.js";
import { button, expect, settled, test } from "../support/index.js";
import { importAmended, reload, startCampaign } from "../support/study.js";

interface Fight {
  setup: { edition: number };
  commands: null;
  undo: null;
  state: {
    view: {
      edition: number;
      xp: number;
      heroes: { record: { level: number } }[];
      monsters: { body: { health: number } }[];
    };
    secrets: { fixed_rolls: number[] };
  };
}

/** A fight of the second edition, played on by the third's rules. */
function openFight(page: Page, xp: number, level: number, rolls: number[], health?: number): Promise<void> {
  return importAmended(page, "second/level-up", (campaign) => {
    const game = campaign.game as unknown as Fight;
    const { view, secrets } = game.state;
    [game.commands, game.undo, game.setup.edition, view.edition] = [null, null, 3, 3];
    [view.xp, secrets.fixed_rolls] = [xp, rolls];
    for (const hero of view.heroes) hero.record.level = level;
    for (const { body } of view.monsters) body.health = health ?? body.health;
  });
}

test("the second die is a switch in the preview, which names its gamble @phone", async ({ page }) => {
  await openFight(page, 6, 1, [2, 19]);
  const monster = targets(page).first();
  const die = page.getByRole("switch", { name: "Second die" }).filter({ visible: true });
  const odds = async () => Number(/(\d+)% for/.exec((await page.getByTestId("preview").textContent()) ?? "")?.[1]);
  await page.keyboard.press("1");
  const plain = await odds();
  await expect(die).toHaveText("2 XP Gamble");
  await press(die);
  await expect(die).toBeChecked();
  expect(await odds()).toBe(Math.round(100 - (100 - plain) ** 2 / 100));
  await press(monster);
  await expect(page.getByTestId("party-xp")).toHaveText("4");
  await expect(page.getByTestId("die")).toHaveText("19");
  await expect(page.getByTestId("other-die")).toHaveText("2");
});

test("a veteran's natural 20 masters the attack with no press, and the card keeps it", async ({ page }) => {
  await openFight(page, 0, 2, [20]);
  await strike(targets(page).first());
  await settled(page);
  await expect(page.getByTestId("mastery")).toContainText("Quinn masters the basic attack");
  await reload(page);
  await button(page, "Quinn’s card and pack").click();
  await expect(page.getByRole("dialog")).toContainText("Mastered: On a hit");
});

test("a mastery won with a kill is told in the treasure's sheet, when nothing moves @phone", async ({ page }) => {
  await openFight(page, 0, 2, [20], 1);
  await strike(targets(page).first());
  await expect(page.getByRole("dialog").getByTestId("new-mastery")).toContainText("Quinn masters Guiding Blow");
});

test("a knack lights as its attribute reaches 12, with all twelve in view @phone", async ({ page }) => {
  await startCampaign(page);
  await expect(page.getByTestId("tested")).toHaveText(/^Tests \w+, \w+ and \w+$/);
  await button(page, "Attribute Upgrade").click();
  const knacks = page.locator(".attributes__knacks");
  await button(page, "Increase Perception").click();
  await expect(knacks).toContainText("At 12: Tracker.");
  await button(page, "Increase Perception").click();
  await expect(knacks).toContainText("Has: Tracker.");
  const rows = await page.locator(".attribute").all();
  for (const row of [...rows, knacks]) await expect(row).toBeInViewport({ ratio: 1 });
});
