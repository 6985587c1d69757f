import type { Page } from "@playwright/test";
import { button, expect, expectScreen, importFixture, openTitle, settled, test } from "../support/index.js";
import { defaultAction } from "../support/board.js";
import { fixtureText, offerFile } from "../support/saves.js";
import { reload, startCampaign } from "../support/study.js";

const cave = (page: Page, number: number) => page.getByRole("button", { name: new RegExp(`^${number}\\. `) });
const briefing = (page: Page) => page.getByRole("region", { name: "Briefing" });
const gallery = (page: Page) => page.getByRole("list", { name: "Heroes in turn order" }).getByRole("button");

test("the chosen party, order and difficulty reach the Study and the board @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "New game").tap();
  await expectScreen(page, "party");
  await expect(page.getByRole("button", { pressed: true })).toHaveText([/Quinn/, /Vistra/]);
  const start = await button(page, "Start").boundingBox();
  const difficulty = await page.getByRole("radio", { name: "Hard" }).boundingBox();
  expect(difficulty && difficulty.y + difficulty.height).toBeLessThan(start?.y ?? 0);
  await button(page, "Quinn").tap();
  await button(page, "Vistra").tap();
  await expect(page.locator(".toast"), "the last hero can't be dropped").toBeVisible();
  await button(page, "Haskan").tap();
  await button(page, "Move Haskan earlier").tap();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Start").tap();

  await expectScreen(page, "study");
  await expect(gallery(page)).toHaveCount(2);
  await expect(gallery(page).first()).toHaveAccessibleName(/^Haskan/);
  await expect(briefing(page)).toContainText("Hard");
  await button(page, "Begin adventure").tap();
  await expectScreen(page, "board");
  await expect(page.getByTestId("hero-card-haskan")).toBeVisible();
  await expect(page.getByTestId("hero-card-quinn")).toHaveCount(0);
});

test("a locked adventure has a briefing but can't be begun @phone", async ({ page }) => {
  await startCampaign(page);
  const first = await briefing(page).getByRole("heading").innerText();
  await expect(cave(page, 1)).toHaveAccessibleName(/open$/);
  await cave(page, 2).click();
  await expect(briefing(page).getByRole("heading")).not.toHaveText(first);
  await expect(briefing(page)).toContainText("Locked");
  await expect(button(page, "Begin adventure")).toBeDisabled();
  await expect(button(page, "Begin adventure")).toHaveAccessibleDescription(/\w/);
  await cave(page, 1).click();
  await expect(button(page, "Begin adventure")).toBeEnabled();
});

test("a campaign from the first release is told once what is new, and goes on by the new rules @phone", async ({
  page,
}) => {
  await importFixture(page, "study");
  const news = page.getByRole("region", { name: "What is new" });
  await expect(news).toContainText("shove");
  await expect(button(page, "Begin adventure")).toBeInViewport({ ratio: 1 });
  await button(news, "Got it").tap();
  await expect(news).toHaveCount(0);
  await reload(page);
  await expectScreen(page, "study");
  await expect(news).toHaveCount(0);
  await button(page, "Begin adventure").tap();
  await expect(page.getByTestId("sign")).toHaveCount(2);
});

test("a swapped power is kept, and is in the hero's hand @desktop", async ({ page }) => {
  await startCampaign(page);
  await button(page, "Powers").click();
  const powers = page.locator(".pick");
  await expect(powers).toHaveCount(8);
  const dropped = await powers.first().locator(".pick__name").innerText();
  const taken = await powers.last().locator(".pick__name").innerText();
  await powers.last().click();
  await expect(powers.last(), "no fifth power").toHaveAttribute("aria-pressed", "false");
  await powers.first().click();
  await expect(button(page, "Done")).toBeDisabled();
  await button(page, "Vistra").click();
  await powers.first().click();
  await powers.last().click();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog", { name: "Too few powers" })).toContainText("Quinn");
  await button(page, "Keep choosing").click();
  await button(page, "Quinn").click();
  await expect(powers.first(), "the half-made change is kept").toHaveAttribute("aria-pressed", "false");
  await powers.last().click();
  await button(page, "Done").click();

  await reload(page);
  await button(page, "Begin adventure").click();
  const hand = page.getByRole("group", { name: "Actions" });
  await expect(hand).toContainText(taken);
  await expect(hand).not.toContainText(dropped);
});

test("treasure is passed on, and sold only after a question @desktop", async ({ page }) => {
  await importFixture(page, "campaign-complete");
  await button(page, "Packs").click();
  const cards = page.locator(".pick__name");
  await expect(cards.first()).toBeVisible();
  const pack = await cards.allInnerTexts();
  await cards.first().click();
  const pass = page.getByRole("button", { name: /^Pass to/, disabled: false }).last();
  const recipient = ((await pass.getAttribute("aria-label")) ?? "").replace("Pass to ", "");
  await pass.click();
  await expect(cards).toHaveText(pack.slice(1));

  await reload(page);
  await button(page, "Packs").click();
  await button(page, recipient).click();
  await expect(cards.last()).toHaveText(pack[0] ?? "");
  const held = await cards.count();
  await cards.last().click();
  const sell = page.getByRole("button", { name: /^Sell for \d+ gold$/ });
  await sell.click();
  await button(page, "Keep it").click();
  await expect(cards).toHaveCount(held);
  await sell.click();
  await button(page, "Sell it").click();
  await expect(cards).toHaveCount(held - 1);
});

test("a victory is recorded and opens the next cave @desktop", async ({ page }) => {
  await importFixture(page, "victory");
  await expectScreen(page, "victory");
  const quest = await page.locator(".result__quest").innerText();
  await expect(page.getByText("Attribute points: +2 each")).toBeVisible();
  await expect(page.getByText("The campaign is won")).toHaveCount(0);
  await button(page, "Return to the Study").click();
  await expect(page.getByRole("button", { name: `${quest}, won` })).toBeVisible();
  await expect(briefing(page)).toContainText("Next");
  await expect(briefing(page)).not.toContainText(quest);
  await button(page, "Record").click();
  await expect(page.locator(".record__entry").first()).toContainText(`${quest}Victory · Normal`);
  await expect(page.getByRole("list", { name: "First victories" })).toContainText(quest);
});

test("after a defeat the same adventure is next, and the record has its replay @phone", async ({ page }) => {
  await startCampaign(page);
  for (const name of ["Begin adventure", "Menu", "Retreat", "Retreat"]) await button(page, name).click();
  await expectScreen(page, "defeat");
  const quest = await page.locator(".result__quest").innerText();
  await button(page, "Return to the Study").click();
  await expect(page.getByRole("region", { name: "Aldous Wick" })).toContainText("Back so soon");
  await expect(briefing(page).getByRole("heading")).toHaveText(quest);
  await button(page, "Record").click();
  await expect(page.locator(".record__entry")).toContainText("Retreat");
  await button(page, "Watch replay").click();
  await button(page, "Leave replay").click();
  await expectScreen(page, "study");
});

test("the campaign ends, and goes on in the descents, by keyboard @desktop", async ({ page }) => {
  await importFixture(page, "ending");
  await expect(page.getByRole("heading", { name: "The campaign is won" })).toBeVisible();
  await button(page, "Return to the Study").press("Enter");
  await expect(page.getByRole("button", { name: /, won$/ })).toHaveCount(8);
  await expect(cave(page, 9)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  const begin = button(page, "Begin adventure");
  for (let presses = 0; presses < 30 && !(await begin.evaluate((it) => it === document.activeElement)); presses++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expectScreen(page, "board");
});

test("a phone shows the map's names, the goal and the twist above the desk @phone", async ({ page }) => {
  await startCampaign(page);
  const desk = await page.getByRole("navigation", { name: "The desk" }).boundingBox();
  for (let number = 1; number <= 8; number++) {
    await cave(page, number).click();
    await expect(cave(page, number).locator(".map__name")).toBeInViewport({ ratio: 1 });
    const term = await page.locator(".briefing__term:not([data-testid=tested])").last().boundingBox();
    expect(term && term.y + term.height, `adventure ${number}`).toBeLessThanOrEqual(desk?.y ?? 0);
  }
});

test("the result lists level-ups, and says why a repeat victory gives no points @desktop", async ({ page }) => {
  await importFixture(page, "prompt-level-up");
  while (await defaultAction(page).isVisible()) {
    await defaultAction(page).click();
    await settled(page);
  }
  for (const name of ["Menu", "Retreat", "Retreat"]) await button(page, name).last().click();
  await expect(page.getByText("Quinn levelled up")).toBeVisible();

  await page.goBack();
  await button(page, "Saves").click();
  await offerFile(page, fixtureText("victory").replace('"won":[]', '"won":["gnawed-cellars"]'));
  await button(page.locator(".slot-card--fresh"), "Play").click();
  await expect(page.getByText("only the first victory here earns them")).toBeVisible();
  await expect(page.getByText("Attribute points: +")).toHaveCount(0);
});
