// A tap picks what is drawn under it, and does what the board shows.
import type { Page } from "@playwright/test";
import { board, hero, place, slide } from "../support/board.js";
import { spotsInView, wrongPicks } from "../support/figures.js";
import { button, expect, importFixture, settled, test } from "../support/index.js";
import { setPainted } from "../support/paint.js";

const LAIRS = [
  "gnawed-cellars",
  "lamplighters",
  "drowned-stair",
  "silent-abbey",
  "verdant-crown",
  "last-beacon",
  "thieving-forge",
  "emberdeep",
];

const log = (page: Page) => page.getByTestId("log");
const preview = (page: Page) => page.getByTestId("preview");
const monsters = (page: Page) => board(page).locator("[data-monster]");
const camera = (page: Page) => board(page).locator(".dungeon__world").boundingBox();

for (const [index, lair] of LAIRS.entries()) {
  test(`in ${lair}, every tap picks what is drawn there @phone`, async ({ page }) => {
    await page.addInitScript(setPainted, false);
    await importFixture(page, `lairs/${lair}`);
    const villain = board(page).locator(".token--villain");
    expect((await place(villain)).size).toBeGreaterThan(43.99);
    await expect(villain).toBeInViewport({ ratio: 0.99 });
    const spots = await page.evaluate(spotsInView, 2027 + index);
    expect(spots.length).toBeGreaterThan(5 * (49 + 9));

    const square = await villain.getAttribute("data-square");
    const head = spots.find(({ what, picks }) => what.startsWith("the top of") && picks[0] === square)!;
    await page.touchscreen.tap(head.x, head.y);
    await expect(villain).toHaveClass(/token--aimed/);
    await page.keyboard.press("Escape");

    expect(await page.evaluate(wrongPicks, spots)).toEqual([]);
  });
}

test("two taps on one spot strike a monster, for the board holds still @phone", async ({ page }) => {
  await importFixture(page, "lairs/verdant-crown");
  const before = await camera(page);
  const { x, y } = await place(monsters(page).filter({ has: page.locator(".twin") }).first());
  await page.touchscreen.tap(x, y);
  await expect(preview(page)).toContainText(/\d+%/);
  expect(await camera(page)).toEqual(before);
  await page.touchscreen.tap(x, y);
  await expect(log(page)).toContainText(/attacks Puffcap/);
});

test("a far monster is struck from the square that was chosen for it @phone", async ({ page }) => {
  await importFixture(page, "lairs/gnawed-cellars");
  await board(page).getByRole("button", { name: /^Cave Rat 5,/ }).tap();
  const { x, y } = await place(board(page).locator(".post").first());
  await page.touchscreen.tap(x, y);
  await expect.poll(async () => (await place(page.getByTestId("post"))).y).toBeCloseTo(y, 0);
  await expect(log(page)).not.toContainText("Haskan attacks Cave Rat 5");
  await button(preview(page), "Move and strike").tap();
  await expect(log(page)).toContainText("Haskan attacks Cave Rat 5");
  const stands = await place(hero(page, "haskan"));
  expect(Math.hypot(stands.x - x, stands.y - y)).toBeLessThan(2);
});

test("a readied power shows its odds on every target, and twins show their numbers @phone", async ({ page }) => {
  await importFixture(page, "lairs/gnawed-cellars");
  const before = await camera(page);
  await page.getByRole("button", { name: /^Emberball/ }).tap();
  await expect(monsters(page).locator(".token__odds")).toHaveText(Array<RegExp>(5).fill(/^\d+%$/));
  for (const figure of await board(page).locator(".token").all()) await expect(figure).toBeInViewport({ ratio: 0.99 });
  for (const number of ["2", "3", "5"]) {
    const rat = board(page).getByRole("button", { name: new RegExp(`^Cave Rat ${number},`) });
    await expect(rat.locator(".twin")).toHaveText(number);
  }
  expect(await camera(page)).toEqual(before);
});

test("a doorway is only floor, and a sign asks before the party marches @phone", async ({ page }) => {
  await importFixture(page, "second/exits");
  const sign = board(page).getByRole("button", { name: /^March \w+: A hard fight/ });
  await sign.tap();
  await expect(preview(page)).toContainText("More monsters, and a strongbox");
  await expect(monsters(page)).toHaveCount(0);
  await button(preview(page), "March").tap();
  await expect(monsters(page).first()).toBeAttached();
});

test("a tap on the bare square of a doorway only walks there @phone", async ({ page }) => {
  await importFixture(page, "second/treasure");
  for (let taps = 0; taps < 2; taps++) await monsters(page).tap();
  await button(page, "Give to Quinn").tap();
  await settled(page);
  await board(page).locator('[data-square="1,0"]').tap();
  await expect(hero(page, "quinn")).toHaveAttribute("data-square", "1,0");
  await expect(log(page)).not.toContainText("marches");
});

test("of Strike and Shove, the lit one is what happens @phone", async ({ page }) => {
  await importFixture(page, "second/mark");
  const lit = preview(page).locator(".button--gold");
  await monsters(page).tap();
  await expect(lit).toHaveText("Strike");
  await button(preview(page), "Shove").tap();
  await expect(lit).toHaveText("Shove");
  await settled(page);
  await button(preview(page), "Strike").tap();
  await expect(lit).toHaveText("Strike");
  await expect(monsters(page)).toHaveAttribute("data-square", "2,2");
  await monsters(page).tap();
  await expect(log(page)).toContainText("Quinn attacks Tunnel Brute");
  await expect(log(page)).not.toContainText("shoves");
});

test("a monster dragged away from the hero is shoved, and dragged any other way it pans @phone", async ({ page }) => {
  await importFixture(page, "second/mark");
  const start = await place(monsters(page));
  await slide(page, [[start, { x: 0, y: 40 }]]);
  await expect.poll(async () => (await place(monsters(page))).y - start.y).toBeCloseTo(40, -1);
  await slide(page, [[await place(monsters(page)), { x: 0.3 * start.size, y: 0 }]]);
  await expect(monsters(page)).toHaveAttribute("data-square", "2,2");
  await slide(page, [[await place(monsters(page)), { x: start.size, y: 0 }]]);
  await expect(monsters(page)).toHaveAttribute("data-square", "3,2");
});

test("Enter confirms the preview, though the focus is on End turn @desktop", async ({ page }) => {
  await importFixture(page, "second/mark");
  await button(page, "End turn").focus();
  await page.keyboard.press("s");
  await page.keyboard.press("Enter");
  await expect(monsters(page)).toHaveAttribute("data-square", "3,2");
  await expect(hero(page, "quinn")).toHaveClass(/token--active/);
});
