// The board on a phone, measured: the dungeon's share, its squares, the smallest text, and that nothing moves.
import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { board, defaultAction } from "../support/board.js";
import { button, expect, importFixture, settled, test } from "../support/index.js";
import { layoutFaults } from "../support/layout.js";

const LAIRS = readdirSync(new URL("../fixtures/lairs", import.meta.url)).map((file) => file.replace(".json", ""));

interface Measures {
  share: number;
  square: number;
  /** The size on screen of the smallest word or figure, and which it is. */
  smallest: { size: number; text: string };
  /** The dungeon, and every control that is not part of it, of the turn order or of a preview. */
  places: string[];
  scrolling: string[];
  overDungeon: string[];
}

function measure(): Measures {
  const dungeon = document.querySelector("[data-testid=board]")!;
  const frame = dungeon.getBoundingClientRect();
  const ancestry = (it: Element | null): Element[] => (it ? [it, ...ancestry(it.parentElement)] : []);
  const isShown = (element: Element) => ancestry(element).every((it) => getComputedStyle(it).clipPath !== "inset(50%)");
  const all = [...document.querySelectorAll<HTMLElement>(".board *")];
  const shown = all.filter((it) => it.checkVisibility({ visibilityProperty: true }) && isShown(it));

  const worded = shown.filter((it) => [...it.childNodes].some((node) => node.nodeValue?.trim() && node.nodeType === 3));
  const token = document.querySelector<HTMLElement>(".token--active")!;
  const square = token.getBoundingClientRect().width;
  const sizes = worded.map((element) => {
    const scale = element.closest(".dungeon__world") ? square / token.offsetWidth : 1;
    return { size: parseFloat(getComputedStyle(element).fontSize) * scale, text: element.textContent };
  });
  const clips = (element: Element) => getComputedStyle(element).overflow !== "visible";
  const meets = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.min(bottom, frame.bottom) - Math.max(top, frame.top) > 1;
  };
  const controls = document.querySelectorAll(".board :is(.status, .actions, .turn, .view-controls) button");
  return {
    share: frame.height / innerHeight,
    square,
    smallest: sizes.reduce((least, it) => (it.size < least.size ? it : least)),
    places: [dungeon, ...controls]
      .filter((it) => !it.matches(".status__objective, .status__counters"))
      .map((it) => JSON.stringify(it.getBoundingClientRect())),
    scrolling: [document.querySelector(".board")!, ...shown]
      .filter((it) => /auto|scroll/.test(getComputedStyle(it).overflow))
      .filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
      .map((it) => it.className),
    overDungeon: shown
      .filter((it) => !it.closest(".board__stage") && meets(it) && ancestry(it).filter(clips).every(meets))
      .map((it) => it.getAttribute("class") ?? it.tagName),
  };
}

const activate = (page: Page, name: string) => button(page, name).dispatchEvent("click");

test("there are eight lairs to measure @phone", () => expect(LAIRS).toHaveLength(8));

for (const lair of LAIRS) {
  test(`${lair}: five heroes leave the dungeon room, and nothing moves @phone`, async ({ page }, { annotations }) => {
    await importFixture(page, `lairs/${lair}`);
    await expect(page.getByTestId("turn-order").getByTestId(/^hero-card-/)).toHaveCount(5);
    const { places } = await page.evaluate(measure);
    const least = { share: 1, square: Infinity, text: Infinity };
    const check = async (state: string) => {
      await settled(page);
      const { share, square, smallest, ...rest } = await page.evaluate(measure);
      expect.soft(share, `the dungeon's share ${state}`).toBeGreaterThanOrEqual(0.6);
      expect.soft(square, `a square ${state}`).toBeGreaterThanOrEqual(44);
      expect.soft(smallest.size, `"${smallest.text}" ${state}`).toBeGreaterThanOrEqual(11.95);
      expect.soft(rest, state).toEqual({ places, scrolling: [], overDungeon: [] });
      expect.soft(await layoutFaults(page), state).toEqual([]);
      least.share = Math.min(least.share, share);
      least.square = Math.min(least.square, square);
      least.text = Math.min(least.text, smallest.size);
    };

    await check("at rest");
    await page.locator(".foe--villain").tap();
    await expect(page.getByTestId("preview")).toBeVisible();
    await check("with the villain picked");
    for (const power of [page.locator(".action--power").first(), page.locator(".action--power").last()]) {
      await activate(page, "Put away");
      await power.dispatchEvent("click");
      await check(`with ${await power.textContent()} readied`);
    }
    const first = await page.getByTestId("turn").getAttribute("data-hero");
    for (let hints = 0; (await page.getByTestId("turn").getAttribute("data-hero")) === first; hints++) {
      await activate(page, "Hint");
      if (hints === 0) await check("with a hint");
      await activate(page, "Play hint");
      await settled(page);
      while (await defaultAction(page).isVisible()) await defaultAction(page).dispatchEvent("click");
    }
    await check("on the next hero's turn");
    annotations.push({ type: "least", description: JSON.stringify(least) });
  });
}

test("a room of today's edition does the same for five heroes @phone", async ({ page }) => {
  await page.goto("./#expedition=fox&rank=0&party=quinn-vistra-keyleth-tarak-haskan&edition=3");
  await button(page, "Start").click();
  await expect(async () => {
    await page.locator("main [data-default]").last().dispatchEvent("click", {}, { timeout: 500 });
    await expect(board(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  await settled(page);
  const { places } = await page.evaluate(measure);
  await page.locator(".foe").first().tap();
  await expect(page.getByTestId("preview")).toBeVisible();
  const { share, square, smallest, ...rest } = await page.evaluate(measure);
  expect(share).toBeGreaterThanOrEqual(0.6);
  expect(square).toBeGreaterThanOrEqual(44);
  expect(smallest.size).toBeGreaterThanOrEqual(11.95);
  expect(rest).toEqual({ places, scrolling: [], overDungeon: [] });
});

test("the turn order shows who acts when, and what a hero stands to lose @phone", async ({ page }) => {
  await importFixture(page, "second/mark");
  const places = page.getByTestId("turn-order").locator("> li");
  const damage = await page.locator(".mark--now").first().textContent();
  await expect(places.nth(0)).toContainText(new RegExp(`Quinn.*Expected loss −${damage}`));
  await expect(places.nth(1)).toContainText(/Tunnel Brute, HP \d+/);
  await places.nth(1).tap();
  await expect(page.getByTestId("preview")).toContainText("Tunnel Brute");
});

test("a prompt takes no more than the lower half, with its answer in view @phone", async ({ page }) => {
  const prompts = ["edge", "cancel", "choice", "treasure"].map((kind) => `prompt-${kind}`);
  for (const fixture of prompts) {
    await page.evaluate(() => sessionStorage.clear()).catch(() => {});
    await importFixture(page, fixture);
    expect((await page.getByRole("dialog").boundingBox())!.y, fixture).toBeGreaterThanOrEqual(664 / 2);
    await expect(defaultAction(page)).toBeInViewport({ ratio: 1 });
  }
});

test("a turn with nothing left to do ends by itself only once that is chosen @phone", async ({ page }) => {
  await page.clock.install();
  await importFixture(page, "treasure");
  const [turn, reach] = [page.getByTestId("turn"), board(page).locator(".reach")];
  const walk = () => reach.last().dispatchEvent("click");
  while ((await reach.count()) > 0) await walk();
  await page.clock.runFor(3000);
  await expect(turn).toHaveText("Quinn: 0 steps · 0 actions");

  await activate(page, "Undo");
  await activate(page, "Menu");
  await activate(page, "Settings");
  await page.getByText("Ends by itself").click();
  for (let dialogs = 0; dialogs < 2; dialogs++) await page.keyboard.press("Escape");
  await page.clock.runFor(3000);
  await expect(turn).toContainText("Quinn");
  while ((await reach.count()) > 0 && (await turn.getAttribute("data-hero")) === "quinn") await walk();
  await page.clock.runFor(1100);
  await expect(page.getByTestId("log")).toContainText(/Vistra.s turn|draws/);
});

test("in light forced colours, a full pip of Dread has the ink @desktop", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await importFixture(page, "second/exits");
  await button(page, "End turn").click();
  await expect(page.locator(".dread__pip--full").first()).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(page.locator(".dread__pip").last()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});
