import type { Locator, Page } from "@playwright/test";
import { board, hero, holdPlayback, press, strike, targets } from "../support/board.js";
import { button, expect, expectScreen, importFixture, settled, test } from "../support/index.js";

async function squareOf(token: Locator): Promise<[number, number]> {
  const [x = NaN, y = NaN] = ((await token.getAttribute("data-square")) ?? "").split(",").map(Number);
  return [x, y];
}

/** A square in reach from which the monster can still be hit. */
async function besideTarget(page: Page): Promise<Locator> {
  const [x, y] = await squareOf(targets(page));
  const sides = [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`, `${x},${y + 1}`];
  return board(page).locator(sides.map((side) => `.reach[data-square="${side}"]`).join()).first();
}

test("a turn of move, attack and end takes four taps, besides its treasure @phone", async ({ page }) => {
  await importFixture(page, "treasure");
  const log = page.getByTestId("log");
  await (await besideTarget(page)).tap();

  await targets(page).tap();
  await expect(page.getByTestId("preview")).toContainText(/\d+% for 2 damage/);
  await expect(page.getByTestId("preview")).toContainText(/\+6 \(Quinn\) against AC \d+/);
  await expect(page.getByTestId("combat-result")).toBeHidden();
  await targets(page).tap();
  await expect(log).toContainText("+1 Sword");
  await button(page, "Give to Quinn").tap();

  await button(page, "End turn").tap();
  await expect(page.getByTestId("turn")).toContainText("Vistra");
});

test("undo steps back through moves, and never past a roll", async ({ page }) => {
  await importFixture(page, "treasure");
  const quinn = hero(page, "quinn");
  const undo = button(page, "Undo");
  const trail: [number, number][] = [];
  for (let moves = 0; moves < 2; moves++) {
    trail.push(await squareOf(quinn));
    await press(await besideTarget(page));
    await expect.poll(() => squareOf(quinn)).not.toEqual(trail.at(-1));
  }
  for (const square of trail.reverse()) {
    await press(undo);
    await expect.poll(() => squareOf(quinn)).toEqual(square);
  }

  await expect(undo).toBeDisabled();
  await undo.click({ force: true });
  await expect(page.getByText("Nothing to undo since the last roll or reveal")).toBeVisible();

  await strike(targets(page));
  await button(page, "Give to Quinn").click();
  await press(undo);
  await expect(button(page, "Give to Vistra")).toBeVisible();
  await settled(page);
  await page.keyboard.press("Enter");
  await press(button(page, "End turn"));
  await expect(page.getByTestId("turn")).toContainText("Vistra");
  await expect(undo).toBeDisabled();
});

test("a spent action says why it is greyed @phone", async ({ page }) => {
  await importFixture(page, "treasure");
  await strike(targets(page));
  await button(page, "Give to Quinn").click();
  const attack = page.getByRole("button", { name: /^Sun Lance/ });
  await expect(attack).toBeDisabled();
  await attack.click({ force: true });
  await expect(page.getByTestId("preview")).toContainText(/action/i);
});

test("the cursor walks a hero, and a number readies an attack @desktop", async ({ page }) => {
  await importFixture(page, "treasure");
  const quinn = hero(page, "quinn");
  const [[x, y], [toX, toY]] = [await squareOf(quinn), await squareOf(await besideTarget(page))];
  for (let step = 0; step < Math.abs(toX - x); step++) await page.keyboard.press(toX < x ? "ArrowLeft" : "ArrowRight");
  for (let step = 0; step < Math.abs(toY - y); step++) await page.keyboard.press(toY < y ? "ArrowUp" : "ArrowDown");
  await expect(page.getByTestId("cursor")).toContainText(/Move \d (north|east|south|west)/);
  await page.keyboard.press("Enter");
  await expect.poll(() => squareOf(quinn)).toEqual([toX, toY]);

  await page.keyboard.press("1");
  await expect(button(page, "Attack")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Enter");
  await expect(button(page, "Give to Quinn")).toBeFocused();
});

test("a double click ends one turn @desktop", async ({ page }) => {
  await importFixture(page, "treasure");
  await button(page, "End turn").dblclick();
  await expect(page.getByTestId("turn")).toContainText("Vistra");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await importFixture(page, "treasure");
    await holdPlayback(page);
  });

  test("a press skips playback and does nothing else, even after a rotation", async ({ page }) => {
    const square = await squareOf(hero(page, "quinn"));
    await strike(targets(page));
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
    await expect(page.getByTestId("combat-result")).toContainText("Rolling");
    await press(board(page));
    await settled(page);
    await expect(button(page, "Give to Quinn")).toBeVisible();
    expect(await squareOf(hero(page, "quinn"))).toEqual(square);
  });

  test("the result waits for playback to end @desktop", async ({ page }) => {
    for (const name of ["Menu", "Retreat"]) await button(page, name).click();
    await button(page.getByRole("dialog", { name: "Retreat?" }), "Retreat").click();
    await expect(page.getByTestId("spotlight")).toBeVisible();
    await expectScreen(page, "board");
    await page.clock.runFor(2000);
    await expectScreen(page, "defeat");
  });
});
