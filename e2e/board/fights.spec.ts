// The second edition's rules, as a player meets them in the dungeon.
import type { Page } from "@playwright/test";
import { board, hero, march } from "../support/board.js";
import { button, expect, importFixture, settled, test } from "../support/index.js";

const log = (page: Page) => page.getByTestId("log");
const monsters = (page: Page) => board(page).locator("[data-monster]");

test("a sign marches the party into a room, where the heroes act first @phone", async ({ page }) => {
  await importFixture(page, "second/exits");
  await expect(page.getByTestId("sign")).toHaveCount(2);
  const party = [hero(page, "quinn"), hero(page, "vistra")];
  const before = await Promise.all(party.map((token) => token.getAttribute("data-square")));
  await march(board(page).getByRole("button", { name: /^March \w+: A fight/ }));
  await settled(page);
  await expect(page.getByTestId("room")).toBeVisible();
  await expect(monsters(page).nth(1)).toBeAttached();
  for (const [place, token] of party.entries()) await expect(token).not.toHaveAttribute("data-square", before[place]!);
  await expect(log(page)).toContainText("The party marches");
  await expect(log(page)).not.toContainText("damage");
});

test("a shove moves a monster and its mark, and costs no action @desktop", async ({ page }) => {
  await importFixture(page, "second/mark");
  const toll = hero(page, "quinn").locator(".token__toll");
  await expect(toll).toBeVisible();
  await expect(monsters(page)).toHaveAttribute("data-square", "2,2");
  await page.keyboard.press("s");
  await expect(page.getByTestId("preview")).toContainText("Shove");
  await expect(monsters(page)).toHaveAttribute("data-square", "2,2");
  await page.keyboard.press("s");
  await expect(monsters(page)).toHaveAttribute("data-square", "3,2");
  await expect(toll).toHaveCount(0);
  await expect(page.getByTestId("mark").first()).toBeVisible();
  await expect(button(page, "Shove")).toBeDisabled();
  await expect(page.getByRole("button", { name: /^Sun Lance/ })).toBeEnabled();
});

test("a move that draws a parting blow takes a second click @desktop", async ({ page }) => {
  await importFixture(page, "second/mark");
  const start = await hero(page, "quinn").getAttribute("data-square");
  const away = board(page).getByRole("button", { name: /^Move .*draws a parting blow$/ }).first();
  const end = await away.getAttribute("data-square");
  await away.click();
  await expect(page.getByTestId("preview")).toContainText("strikes as you go");
  await expect(hero(page, "quinn")).toHaveAttribute("data-square", start!);
  await away.click();
  await expect(log(page)).toContainText("Tunnel Brute strikes a parting blow");
  await expect(hero(page, "quinn")).toHaveAttribute("data-square", end!);
});

test("a mark lands for the damage that it shows @phone", async ({ page }) => {
  await importFixture(page, "second/mark");
  const health = hero(page, "quinn").locator(".token__health");
  const before = Number(await health.textContent());
  const damage = Number(await page.locator(".mark--now b").first().textContent());
  await expect(hero(page, "quinn").locator(".token__toll")).toHaveText(`−${damage}`);
  await button(page, "End turn").tap();
  await expect(health).toHaveText(String(before - damage));
  await expect(log(page)).toContainText(/Tunnel Brute.s [\w ]+ lands/);
  await expect(page.locator(".mark--now")).toHaveCount(0);
});
