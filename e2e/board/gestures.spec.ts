import { board, hero, place, slide } from "../support/board.js";
import { button, expect, importFixture, test } from "../support/index.js";

test.beforeEach(({ page }) => importFixture(page, "treasure"));

test("a finger pans, two pinch, and neither is a tap @phone", async ({ page }) => {
  const quinn = hero(page, "quinn");
  const [before, square] = [await place(quinn), await quinn.getAttribute("data-square")];
  expect(before.size).toBeGreaterThanOrEqual(44);

  await slide(page, [[await place(board(page).locator(".reach").first()), { x: 40, y: 30 }]]);
  await expect.poll(async () => (await place(quinn)).x - before.x).toBeCloseTo(40, -1);
  const { x, y } = await place(quinn);
  expect(y - before.y).toBeCloseTo(30, -1);

  await slide(page, [
    [{ x: x - 40, y }, { x: -20, y: 0 }],
    [{ x: x + 40, y }, { x: 20, y: 0 }],
  ]);
  await expect.poll(async () => (await place(quinn)).size / before.size).toBeCloseTo(1.5, 1);
  await expect(quinn).toHaveAttribute("data-square", square ?? "");
  await expect(page.getByTestId("preview")).toBeHidden();

  await button(page, "Centre on hero").tap();
  await expect.poll(() => place(quinn)).toEqual(before);
});

test("the board's type is still 12 px on the glass after a pinch out @phone", async ({ page }) => {
  const world = page.locator(".dungeon__world");
  const shown = () =>
    world.evaluate((it) => {
      const { fontSize, transform } = getComputedStyle(it);
      const zoom = new DOMMatrix(transform).a;
      return { zoom, type: parseFloat(fontSize) * zoom };
    });
  const { x, y } = await place(hero(page, "quinn"));
  const inward = 80 * (1 - 0.7 / (await shown()).zoom);
  await slide(page, [
    [{ x: x - 80, y }, { x: inward, y: 0 }],
    [{ x: x + 80, y }, { x: -inward, y: 0 }],
  ]);
  await expect.poll(async () => (await shown()).zoom).toBeCloseTo(0.7, 1);
  await expect.poll(async () => (await shown()).type).toBeGreaterThanOrEqual(12);
});

test("a mouse drags and the wheel zooms about the pointer @desktop", async ({ page }) => {
  const quinn = hero(page, "quinn");
  const [before, square] = [await place(quinn), await quinn.getAttribute("data-square")];
  const floor = await place(board(page).locator(".reach").first());
  await page.mouse.move(floor.x, floor.y);
  await page.mouse.down();
  await page.mouse.move(floor.x + 20, floor.y, { steps: 4 });
  await page.mouse.up();
  const dragged = await place(quinn);
  expect(dragged.x - before.x).toBeCloseTo(20, -1);
  await expect(quinn).toHaveAttribute("data-square", square ?? "");

  await page.mouse.move(dragged.x, dragged.y);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await place(quinn)).size).toBeGreaterThan(before.size);
  expect((await place(quinn)).x).toBeCloseTo(dragged.x, -1);
});

test("a power is used where it is dropped on a monster, and else put away", async ({ page, isMobile }) => {
  await page.evaluate(() => sessionStorage.clear());
  await importFixture(page, "second/mark");
  const [lance, brute] = [page.getByRole("button", { name: /^Sun Lance/ }), board(page).locator("[data-monster]")];
  const drag = async (to: { x: number; y: number }) => {
    const from = await place(lance);
    if (isMobile) return slide(page, [[from, { x: to.x - from.x, y: to.y - from.y }]]);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
  };
  await drag(await place(board(page).locator(".reach").first()));
  await expect(lance).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByTestId("log")).not.toContainText("Sun Lance");
  await drag(await place(brute.first()));
  await expect(page.getByTestId("log")).toContainText("Quinn uses Sun Lance");
});

test("an unseen monster is marked at the rim, and a huge dungeon is drawn as it is panned @phone", async ({ page }) => {
  await page.evaluate(() => sessionStorage.clear());
  await importFixture(page, "huge");
  await expect(board(page).locator(".landmark").first()).toBeInViewport({ ratio: 1 });
  const floors = board(page).locator(".terrain__floor");
  const drawn = () => floors.evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("style")));
  const before = await drawn();
  expect(before.length).toBeLessThan(40);
  await slide(page, [[{ x: 195, y: 200 }, { x: 0, y: 400 }]]);
  await expect.poll(async () => (await drawn()).some((tile) => !before.includes(tile))).toBe(true);
});
