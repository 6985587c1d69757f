import type { Locator, Page } from "@playwright/test";
import { board, defaultAction, isOnBoard, targets } from "../support/board.js";
import { button, expect, expectSaved, importFixture, openTitle, settled, test } from "../support/index.js";
import { retreat } from "../support/saves.js";

const SHORT_PHONE = { width: 390, height: 664 };

/** Waits until the whole of a thing is on screen, and gives its middle once no panel lies over that. */
async function expectUncovered(thing: Locator): Promise<{ x: number; y: number }> {
  await expect(thing).toBeInViewport({ ratio: 0.99 });
  const look = () =>
    thing.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const hits = [top + 3, y, top + height - 3].map((down) => document.elementFromPoint(x, down));
      return { x, y, isClear: hits.every((hit) => hit?.closest("[data-testid=board]")) };
    });
  await expect.poll(look).toMatchObject({ isClear: true });
  return look();
}

function measure(target: Locator): Promise<{ height: number; text: number; hidden: number }> {
  return target.evaluate((element) => ({
    height: element.clientHeight,
    text: parseFloat(getComputedStyle(element).fontSize),
    hidden: element.scrollHeight - element.clientHeight,
  }));
}

async function doubleText(page: Page): Promise<void> {
  await page.addStyleTag({ content: "html { font-size: 200% }" });
}

for (const [width, height] of [[390, 664], [320, 568], [844, 390]] as const) {
  test(`every lesson and its marked square are in view at ${width}×${height} @phone`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openTitle(page);
    await button(page, "Tutorial").click();
    await expect(board(page)).toBeVisible();
    const beacon = page.getByTestId("beacon");
    let step = 0;
    while (await isOnBoard(page)) {
      const lesson = page.getByTestId("coach").last();
      await expect(lesson).toContainText(`${++step} of`);
      await expect(lesson).toBeInViewport({ ratio: 0.99 });
      expect((await measure(lesson)).hidden).toBeLessThanOrEqual(1);
      if (await defaultAction(page).isVisible()) {
        await expect(defaultAction(page)).toBeInViewport({ ratio: 0.99 });
        await defaultAction(page).dispatchEvent("click");
      } else if (await beacon.isVisible()) {
        const { x, y } = await expectUncovered(beacon);
        await page.touchscreen.tap(x, y);
        await settled(page);
        // Whatever cannot be undone is previewed first, and the board stays where it was.
        if (await page.getByTestId("preview").isVisible()) await page.touchscreen.tap(x, y);
      } else {
        await button(page, "End turn").dispatchEvent("click");
      }
    }
    expect(step).toBe(11);
  });
}

test("the odds and the choice of targets leave every target in sight @phone", async ({ page }) => {
  await page.setViewportSize(SHORT_PHONE);
  await importFixture(page, "solo");
  await targets(page).first().tap();
  await expect(button(page, "Strike")).toBeVisible();
  for (const target of await targets(page).all()) await expectUncovered(target);

  await button(page, "Put away").tap();
  await page.getByRole("button", { name: /^Force Dart/ }).tap();
  await expect(page.getByTestId("preview")).toContainText("Choose a target");
  await expect(targets(page)).toHaveCount(2);
  for (const target of await targets(page).all()) await expectUncovered(target);
});

test("an encounter shows health and odds without scrolling @phone", async ({ page }) => {
  await page.setViewportSize(SHORT_PHONE);
  await importFixture(page, "prompt-cancel");
  await expect(page.getByRole("list", { name: "Health" })).toContainText(/Quinn 8\/8.*Vistra/);
  await expect(page.getByTestId("odds")).toContainText("%");
  for (const part of [page.getByTestId("turn-order"), page.getByTestId("odds")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("text at 200% doubles, and leaves a dungeon and a whole hint @phone", async ({ page }) => {
  await page.setViewportSize(SHORT_PHONE);
  await openTitle(page);
  await button(page, "Tutorial").click();
  const texts = [".status__objective", ".counter__value", ".seat", ".action__name", ".turn__budget"];
  const sizes = () => Promise.all(texts.map(async (it) => (await measure(page.locator(it).first())).text));
  const before = await sizes();
  await doubleText(page);
  expect(await sizes()).toEqual(before.map((size) => size * 2));
  await expect(page.locator(".board--narrow")).toBeVisible();
  expect((await measure(board(page))).height).toBeGreaterThanOrEqual(160);

  await button(page, "Hint").tap();
  const hint = page.locator(".preview__gist");
  await expect(hint).toBeInViewport({ ratio: 0.99 });
  expect((await measure(hint)).hidden).toBeLessThanOrEqual(1);
});

test("a turn can be played at 320×256 @desktop", async ({ page }) => {
  await importFixture(page, "treasure");
  await page.setViewportSize({ width: 320, height: 256 });
  expect((await measure(board(page))).height).toBeGreaterThanOrEqual(160);
  await targets(page).click();
  await button(page, "Give to Quinn").click();
  await button(page, "End turn").click();
  await expect(page.getByTestId("turn")).toContainText("Vistra");
});

test("forced colours keep the move marks and the panels @desktop", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await importFixture(page, "treasure");
  await expect(board(page).locator(".reach:not(.reach--edge)").first()).toHaveCSS("background-image", /gradient/);
  await button(page, "Hint").click();
  for (const panel of [".preview", ".action", ".status", ".actions", ".hero-card"]) {
    await expect(page.locator(panel).first()).toHaveCSS("background-color", /^rgb\(/);
  }
});

test("with reduced motion, a notice stands in for the card's flip @phone", async ({ page }) => {
  await importFixture(page, "prompt-level-up");
  await button(page, "Continue").tap();
  await settled(page);
  const notice = page.getByTestId("new-level").last();
  await expect(notice).toContainText(/Quinn is Level 2.*HP\s8\s→\s10/);
  await expect(notice).toBeInViewport({ ratio: 1 });
});

test("the board shows a game's seed, and marks a practice try of the daily @phone", async ({ page }) => {
  const label = page.getByTestId("challenge");
  await page.goto("./#seed=fox&adventure=gnawed-cellars&difficulty=normal");
  await button(page, "Start").click();
  await expect(label).toHaveText("Seed: fox");
  await expect(label).toBeInViewport({ ratio: 1 });

  await page.goto("./#daily");
  await button(page, "Play").click();
  await expect(label).toHaveText(/^Daily [\d-]+$/);
  await retreat(page);
  await expectSaved(page);
  await page.goto("./#daily");
  await button(page, "Play again").click();
  await expect(label).toContainText("Practice");
});
