import type { Locator, Page } from "@playwright/test";
import { button, expect, expectScreen, importFixture, test } from "../support/index.js";
import { reload } from "../support/study.js";

const starting = (page: Page, verb: string) => page.getByRole("button", { name: new RegExp(`^${verb} `) });
const labelOf = async (control: Locator) => (await control.getAttribute("aria-label")) ?? "";
const priceOf = async (control: Locator) => Number(/(\d+) gold$/.exec(await labelOf(control))?.[1]);

async function openAfterVictory(page: Page, station: string): Promise<void> {
  await importFixture(page, "second/spoils");
  for (const name of ["Return to the Study", station]) await button(page, name).click();
  await expect(page.getByRole("dialog")).toBeVisible();
}

test("a sixth talent replaces the marked one, by keyboard, and a reload rerolls nothing @desktop", async ({ page }) => {
  await openAfterVictory(page, "Talents");
  const offers = page.locator(".offer");
  await expect(offers).toHaveCount(3);
  const offered = await offers.allTextContents();
  await reload(page);
  await button(page, "Talents").press("Enter");
  await expect(offers).toHaveText(offered);

  const held = starting(page, "Replace");
  await expect(held.and(page.getByRole("button", { pressed: true }))).toHaveCount(1);
  const old = (await labelOf(held.nth(2))).replace("Replace ", "");
  await held.nth(2).press("Enter");
  const learn = starting(page, "Learn").first();
  await expect(learn).toHaveAccessibleDescription(new RegExp(`Replaces ${old}`));
  const learned = (await labelOf(learn)).replace("Learn ", "");
  await learn.press("Enter");
  await expect(page.getByTestId("talents-known")).toHaveText("5");
  await expect(page.locator(".pick__name").last()).toHaveText(learned);
  expect(await page.locator(".pick__name").allTextContents()).not.toContain(old);

  await button(page, "Next: Vistra").press("Enter");
  await button(page, "Give up this pick").press("Enter");
  await expect(offers).toHaveCount(0);
  await expect(page.getByText("Vistra keeps the same talents.")).toBeVisible();
});

test("the shop buys and sells in one press, once for a double tap, and keeps its stock @phone", async ({ page }) => {
  await openAfterVictory(page, "Shop");
  const gold = page.getByTestId("gold");
  const [buys, sells] = [starting(page, "Buy"), starting(page, "Sell")];
  await expect(buys.first()).toBeInViewport({ ratio: 1 });
  await expect(sells.first()).toBeInViewport({ ratio: 1 });

  let purse = Number(await gold.textContent()) + (await priceOf(sells.first()));
  const [stocked, held] = [await buys.count(), await sells.count()];
  await sells.first().dblclick();
  await expect(gold).toHaveText(String(purse));
  await expect(sells).toHaveCount(held - 1);

  const buy = buys.and(page.getByRole("button", { disabled: false })).first();
  const resale = /sells .+ for (\d+) gold/.exec((await buy.getAttribute("aria-description")) ?? "")?.[1];
  purse += Number(resale ?? 0) - (await priceOf(buy));
  await buy.tap();
  await expect(gold).toHaveText(String(purse));
  await expect(buys).toHaveCount(stocked - 1);

  const stock = await page.locator(".offer").allTextContents();
  await reload(page);
  await button(page, "Shop").tap();
  await expect(gold).toHaveText(String(purse));
  await expect(page.locator(".offer")).toHaveText(stock);
});

test("a relic is taken from the result, for the chosen hero @desktop", async ({ page }) => {
  await importFixture(page, "second/spoils");
  await expect(page.getByText(/Gold: \+\d+/)).toBeVisible();
  await expect(page.getByText("Talent picks: +1 each")).toBeVisible();
  await expect(starting(page, "Take")).toHaveCount(3);
  await page.getByLabel("Who gets it").selectOption("For Vistra");
  const take = starting(page, "Take").and(page.getByRole("button", { disabled: false })).first();
  const relic = (await labelOf(take)).replace("Take ", "");
  await take.click();
  await expectScreen(page, "study");
  await expect(button(page, "Choose a relic")).toHaveCount(0);
  await button(page, "Packs").click();
  await button(page, "Vistra").click();
  await expect(page.locator(".pick__name").last()).toHaveText(relic);
});

test("two copies in an old pack are combined only when asked @desktop", async ({ page }) => {
  await importFixture(page, "campaign-complete");
  for (const name of ["Packs", "Keyleth"]) await button(page, name).click();
  const cards = page.locator(".pick__name");
  await expect(cards.getByText("Iron Plate", { exact: true })).toHaveCount(2);
  const into = (await labelOf(starting(page, "Combine"))).replace(/.* into /, "");
  await starting(page, "Combine").click();
  await expect(cards).toHaveCount(7);
  await expect(cards.getByText(into, { exact: true })).toHaveCount(1);
  await expect(starting(page, "Combine")).toHaveCount(0);
});
