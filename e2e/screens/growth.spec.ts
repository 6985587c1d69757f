import type { Locator, Page } from "@playwright/test";
import { button, expect, expectScreen, importFixture, settled, test } from "../support/index.js";
import { amend, openExpedition, skipToStory } from "../support/expedition.js";
import { importAmended, reload } from "../support/study.js";

const GEAR = ["sword-1", "shield-1", "pavise", "moonstone", "glass-dagger", "red-cape", "lucky-coin", "troll-ring"];
const OWN = ["mending-light", "sun-lance", "guiding-blow", "dawnburst"];
const TAUGHT = ["rebuke", "high-noon", "say-the-word"];

const starting = (page: Page, verb: string) => page.getByRole("button", { name: new RegExp(`^${verb} `) });
const labelOf = async (control: Locator) => (await control.getAttribute("aria-label")) ?? "";
const priceOf = async (control: Locator) => Number(/(\d+) gold$/.exec(await labelOf(control))?.[1]);

async function press(control: Locator): Promise<void> {
  await settled(control.page());
  await control.press("Enter");
}

async function openAfterVictory(page: Page, station: string): Promise<void> {
  await importFixture(page, "second/spoils");
  for (const name of ["Return to the Study", station]) await button(page, name).click();
  await expect(page.getByRole("dialog")).toBeVisible();
}

const names = (page: Page) => page.getByRole("dialog").locator(".pick__name").allTextContents();

test("a sixth talent asks which it replaces, by keyboard, and can be undone after a reload @desktop", async ({
  page,
}) => {
  await openAfterVictory(page, "Talents");
  const learn = starting(page, "Learn");
  const offered = await page.locator(".offer").allTextContents();
  const learned = (await labelOf(learn.first())).replace("Learn ", "");
  await press(learn.first());
  await expect(starting(page, "Forget")).toHaveCount(5);
  await expect(button(page, "Cancel")).toBeFocused();
  const old = (await labelOf(starting(page, "Forget").nth(2))).replace("Forget ", "");
  await press(starting(page, "Forget").nth(2));
  await expect(page.getByTestId("talents-known")).toHaveText("5");
  await expect(page.locator(".pick__name").last()).toHaveText(learned);
  expect(await names(page)).not.toContain(old);

  await press(button(page, "Next: Vistra"));
  await press(button(page, "Give up this pick"));
  await expect(learn).toHaveCount(0);
  await reload(page);
  await press(button(page, "Talents"));
  await press(button(page, "Undo"));
  await expect(page.getByText("Undone: Vistra gave up a pick.")).toBeVisible();
  await press(button(page, "Undo"));
  await expect(page.locator(".offer")).toHaveText(offered);
  await expect(button(page, old)).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a new power asks which one it replaces @phone", async ({ page }) => {
  await importAmended(page, "second/study", ({ heroes: [quinn], growth }) => {
    Object.assign(quinn ?? {}, { talents: [], readied: OWN });
    Object.assign(growth.talents[0] ?? {}, { picks: 1, offer: TAUGHT });
  });
  await button(page, "Talents").tap();
  const power = (await labelOf(starting(page, "Learn").first())).replace("Learn ", "");
  await starting(page, "Learn").first().tap();
  await expect(starting(page, "Replace")).toHaveCount(4);
  const old = (await labelOf(starting(page, "Replace").last())).replace("Replace ", "");
  await starting(page, "Replace").last().tap();
  await expect(page.getByTestId("talents-known")).toHaveText("1");
  await button(page, "Ready powers").tap();
  const readied = page.getByRole("dialog", { name: "Powers" }).locator('.pick[aria-pressed="true"] .pick__name');
  await expect(readied.first()).toHaveText(power);
  expect(await readied.allTextContents()).not.toContain(old);
});

test("the shop buys and sells in one press, keeps its stock, and takes both back @phone", async ({ page }) => {
  await openAfterVictory(page, "Shop");
  const gold = page.getByTestId("gold");
  const [buys, sells] = [starting(page, "Buy"), starting(page, "Sell")];
  const wares = page.getByRole("dialog").locator(".offer");
  const [before, shown] = [Number(await gold.textContent()), await wares.allTextContents()];
  const [stocked, held] = [await buys.count(), await sells.count()];
  let purse = before + (await priceOf(sells.first()));
  const seller = /(\w+)( · [^·]+)?$/.exec((await sells.first().getAttribute("aria-description")) ?? "")?.[1];
  await sells.first().tap();
  await expect(gold).toHaveText(String(purse));
  await expect(sells).toHaveCount(held - 1);

  await page.getByLabel("Who gets it").selectOption(`For ${seller}`);
  purse -= await priceOf(buys.first());
  await buys.first().tap();
  await expect(gold).toHaveText(String(purse));
  await reload(page);
  await button(page, "Shop").tap();
  await expect(buys).toHaveCount(stocked - 1);

  await button(page, "Undo").tap();
  await expect(buys).toHaveCount(stocked);
  await button(page, "Undo").tap();
  await expect(gold).toHaveText(String(before));
  await expect(wares).toHaveText(shown);
});

test("a full pack asks what to sell for a purchase, and sells only that @phone", async ({ page }) => {
  await importAmended(page, "second/study", ({ heroes, growth }) => {
    for (const hero of heroes) hero.pack = GEAR;
    Object.assign(growth, { gold: 100, stock: ["serpent-charm"] });
  });
  await button(page, "Shop").tap();
  await page.getByLabel("Who gets it").selectOption("For Vistra");
  await starting(page, "Buy").tap();
  const chooser = page.getByRole("dialog", { name: "Vistra’s pack is full" });
  await expect(chooser.getByRole("button", { name: /^Sell / })).toHaveCount(8);
  await chooser.locator("[data-default]").tap();
  await expect(page.getByTestId("gold"), "the default sells nothing").toHaveText("100");
  await starting(page, "Buy").tap();
  await button(chooser, "Sell +1 Shield for 12 gold").tap();
  await expect(page.getByTestId("gold")).toHaveText("52");
  await expect(page.getByText("Vistra bought Serpent Charm, and sold +1 Shield for 12 gold.")).toBeVisible();
});

test("a relic is taken from the result, for the chosen hero, and Packs can undo it @desktop", async ({ page }) => {
  await importAmended(page, "second/spoils", ({ game }) => game.state.view.heroes[1]?.record.pack.push("moonstone"));
  await expect(page.getByText(/Gold: \+\d+/)).toBeVisible();
  await expect(page.getByText("Talent picks: +1 each")).toBeVisible();
  await expect(starting(page, "Take")).toHaveCount(3);
  await page.getByLabel("Who gets it").selectOption("For Vistra");
  const relic = (await labelOf(starting(page, "Take").first())).replace("Take ", "");
  await starting(page, "Take").first().click();
  await expect(page.getByRole("dialog", { name: "Vistra’s pack is full" })).toBeVisible();
  await starting(page, "Sell").first().click();
  await expectScreen(page, "study");
  await expect(button(page, "Choose a relic")).toHaveCount(0);
  await button(page, "Packs").click();
  await button(page, "Vistra").click();
  await expect(page.locator(".pick__name").last()).toHaveText(relic);
  await button(page, "Undo").click();
  await expect(page.locator(".pick__name").last()).not.toHaveText(relic);
  await button(page, "Done").click();
  await expect(button(page, "Choose a relic")).toBeVisible();
});

test("a story's gift waits while every pack is full, and can be kept or sold @phone", async ({ page }) => {
  await openExpedition(page);
  await button(page, "Start").tap();
  await skipToStory(page);
  await page.locator(".course[data-default]").tap();
  await amend(page, ({ heroes, growth }) => {
    for (const hero of heroes) hero.pack = GEAR;
    Object.assign(growth, { gold: 0, gift: "fleet-boots" });
  });
  await expect(starting(page, "Go")).toHaveCount(0);
  await button(page, "Sell it for 12 gold").tap();
  await expect(page.getByTestId("route-gold")).toHaveText("12");
  await button(page, "Undo").tap();
  await button(page, "Take Fleet Boots").tap();
  await button(page, "Sell Glass Dagger for 60 gold").tap();
  await expect(page.getByTestId("route-gold")).toHaveText("60");
  await expect(starting(page, "Go")).toBeVisible();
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
