// What must be in view between fights, with nothing over it and nothing cut short.
import type { Locator, Page } from "@playwright/test";
import { openExpedition } from "../support/expedition.js";
import { button, expect, expectScreen, importFixture, openTitle, test } from "../support/index.js";
import { importAmended, startCampaign } from "../support/study.js";

const PHONE = { width: 390, height: 664 };
const SMALL_PHONE = { width: 320, height: 568 };
/** What a browser leaves of common laptop screens. */
const LAPTOPS = [{ width: 1280, height: 800 }, { width: 1366, height: 650 }, { width: 1280, height: 560 }];

const starting = (page: Page, verb: string) => page.getByRole("button", { name: new RegExp(`^${verb} `) });

async function expectAllInView(all: Locator, count: number): Promise<void> {
  await expect(all).toHaveCount(count);
  for (const one of await all.all()) await expect(one).toBeInViewport({ ratio: 0.99 });
}

test("all twelve attributes are in view at once, and a tap tells what one does @phone", async ({ page }) => {
  await startCampaign(page);
  await button(page, "Attribute Upgrade").tap();
  await page.getByRole("heading", { name: "Wisdom" }).tap();
  const purpose = page.locator(".attributes__purpose");
  await expect(purpose).toHaveText(/^Wisdom: .*max mana/);
  for (const size of [PHONE, SMALL_PHONE, { width: 360, height: 640 }]) {
    await page.setViewportSize(size);
    await expectAllInView(page.locator(".attribute"), 12);
    for (const part of [purpose, page.getByTestId("points-left"), button(page, "Confirm")]) {
      await expectAllInView(part, 1);
    }
  }
});

test("all five wares are in view, even the wordiest, and so is a card to sell @phone", async ({ page }) => {
  await importAmended(page, "second/study", ({ growth }) => {
    Object.assign(growth, { stock: ["thunderstone", "lamp-oil", "thieves-tools", "oaken-maul", "spiteful-mirror"] });
  });
  await button(page, "Shop").tap();
  await expectAllInView(page.getByRole("region", { name: "For sale" }).getByRole("listitem"), 5);
  await expectAllInView(starting(page, "Sell").first(), 1);
  const isCut = (it: Element) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1;
  for (const rules of await page.locator(".offer__rules").all()) expect(await rules.evaluate(isCut)).toBe(false);

  await page.setViewportSize(SMALL_PHONE);
  await button(page, "Look at Thunderstone").tap();
  await expect(page.getByRole("dialog").getByText(/^Dazed: /).last()).toBeVisible();
});

test("the relics come first on a victory screen, and every Learn button is in view", async ({ page, isMobile }) => {
  await importFixture(page, "second/spoils");
  const sizes = isMobile ? [PHONE] : LAPTOPS;
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expectAllInView(starting(page, "Take"), 3);
  }
  for (const name of ["Return to the Study", "Talents"]) await button(page, name).click();
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expectAllInView(starting(page, "Learn"), 3);
  }
});

test("a route's monster card has the figures that it arrives with @phone", async ({ page }) => {
  await openExpedition(page);
  await button(page, "Start").tap();
  const foe = page.getByRole("list", { name: "Foes" }).getByRole("button").first();
  const name = (await foe.getAttribute("aria-label")) ?? "";
  await foe.tap();
  const health = /(\d+) HP/.exec(await page.getByRole("dialog").locator(".card__rules").innerText())?.[1];
  await button(page, "Close").tap();
  await button(page, "Go in and fight").tap();
  await expectScreen(page, "board");
  const arrived = page.locator(`[data-monster][aria-label^="${name}"]`).first();
  await expect(arrived).toHaveAccessibleName(new RegExp(`\\b${health} of ${health}\\b`));
});

test("no footer lies over the difficulty or the briefing @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "New game").tap();
  for (const size of [SMALL_PHONE, PHONE]) {
    await page.setViewportSize(size);
    await expectAllInView(page.getByRole("radio"), 3);
    const choice = await page.locator(".difficulty").boundingBox();
    const start = await button(page, "Start").boundingBox();
    expect(choice && choice.y + choice.height).toBeLessThanOrEqual(start?.y ?? 0);
  }
  await button(page, "Start").tap();
  const briefing = await page.getByRole("region", { name: "Briefing" }).boundingBox();
  const desk = await page.locator(".desk").boundingBox();
  expect(briefing && briefing.y + briefing.height).toBeLessThanOrEqual(desk?.y ?? 0);
});
