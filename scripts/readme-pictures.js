// Photographs the built game for the README: two screens side by side.
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { chromiumLaunchOptions } from "./chromium.js";
import { host } from "./static-server.js";

/** @typedef {import("@playwright/test").Page} Page */

const FOLDER = "docs/images";
const DESK = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 664 };
const GAP = 24;

const { url } = await host(process.env.DIST ?? "dist");
const browser = await chromium.launch(chromiumLaunchOptions());

/**
 * Opens a seeded game, and lets the Hint play it until `selector` matches on a hero's turn.
 * @param {string} adventure
 * @param {{ width: number, height: number }} viewport
 * @param {string} selector
 */
async function play(adventure, viewport, selector) {
  const isPhone = viewport === PHONE;
  const options = { viewport, hasTouch: isPhone, isMobile: isPhone };
  const page = await browser.newPage({ ...options, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${url}#seed=hearth&adventure=${adventure}&edition=3&difficulty=normal`);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  const goal = page.locator(`body:not(:has(dialog[open], [data-testid=tip])) ${selector}`);
  await page.getByTestId("board").waitFor();
  while ((await goal.count()) === 0) await playHint(page);
  await page.mouse.move(0, 0);
  await page.addStyleTag({ content: ".dungeon::after { outline: none !important }" });
  return page;
}

/** @param {Page} page */
async function playHint(page) {
  await page.locator('main[data-screen="board"]:not([aria-busy="true"])').waitFor();
  const answer = page.locator("dialog[open] [data-default]");
  if (await answer.count()) return answer.dispatchEvent("click");
  for (const name of ["Hint", "Play hint"]) {
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  }
}

/**
 * Waits for the pictures and the camera.
 * @param {Page} page
 */
async function photograph(page) {
  await page.waitForTimeout(1000);
  return page.screenshot();
}

const deskPage = await play("emberdeep", DESK, ".board:has(.villain-bar) .mark");
const desk = await photograph(deskPage);
await deskPage.close();

const phonePage = await play("silent-abbey", PHONE, ".board:has(.mark) [data-monster].token--target");
await phonePage.locator("[data-monster].token--target").first().dispatchEvent("click");
const phone = await sharp(await photograph(phonePage))
  .resize({ height: DESK.height })
  .toBuffer({ resolveWithObject: true });
await sharp(desk)
  .extend({ right: GAP + phone.info.width, background: "#0d0b18" })
  .composite([{ input: phone.data, left: DESK.width + GAP, top: 0 }])
  .jpeg({ quality: 80, mozjpeg: true })
  .toFile(`${FOLDER}/screens.jpg`);
await browser.close();
console.log(`${FOLDER}/screens.jpg`);
