import { expect, type Locator, type Page } from "@playwright/test";
import { settled } from "./game.js";

export function board(page: Page): Locator {
  return page.getByTestId("board");
}

export function hero(page: Page, key: string): Locator {
  return board(page).locator(`.token[data-hero="${key}"]`);
}

/** The monsters that a press would attack. */
export function targets(page: Page): Locator {
  return board(page).locator("[data-monster].token--target");
}

export function defaultAction(page: Page): Locator {
  return page.locator("dialog[open] [data-default]");
}

export function hasTouch(page: Page): Promise<boolean> {
  return page.evaluate(() => navigator.maxTouchPoints > 0);
}

/** Taps on a touch screen and clicks elsewhere. */
export async function press(target: Locator): Promise<void> {
  await ((await hasTouch(target.page())) ? target.tap() : target.click());
}

/** Attacks a monster: one click, or a tap to preview and a second to commit. */
export async function strike(monster: Locator): Promise<void> {
  if (await hasTouch(monster.page())) {
    await monster.tap();
    await expect(monster.page().getByTestId("preview")).toContainText(/\d+% for \d+ damage/);
  }
  await press(monster);
}

export interface Point {
  x: number;
  y: number;
}

/** The middle of something square, and its side. */
export async function place(target: Locator): Promise<Point & { size: number }> {
  const { x, y, width } = (await target.boundingBox()) ?? { x: NaN, y: NaN, width: NaN };
  return { x: x + width / 2, y: y + width / 2, size: width };
}

/** Puts fingers down, slides each by its offset and lifts them. */
export async function slide(page: Page, fingers: [from: Point, by: Point][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const at = (share: number): Point[] =>
    fingers.map(([from, by], id) => ({ id, x: from.x + by.x * share, y: from.y + by.y * share }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Marches through an exit: one click on its sign, or a tap to preview and a second to commit. */
export async function march(sign: Locator): Promise<void> {
  if (await hasTouch(sign.page())) await sign.tap();
  await press(sign);
}

export async function isOnBoard(page: Page): Promise<boolean> {
  await settled(page);
  return (await page.locator("main").getAttribute("data-screen")) === "board";
}

/** Stops the page's timers, so that playback moves only by `playUntil`. */
export async function holdPlayback(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

/** Runs held playback up to the first event at which `shown` is on screen. */
export async function playUntil(shown: Locator): Promise<void> {
  for (let waited = 0; waited < 10_000 && !(await shown.isVisible()); waited += 100) {
    await shown.page().clock.runFor(100);
  }
  await expect(shown).toBeVisible();
}

/** Compares with a baseline once the pictures have arrived and the mouse is out of the way. */
export async function expectPicture(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await expect(page).toHaveScreenshot(`${name}.png`);
}
