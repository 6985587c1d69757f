// What a first visit and a return visit cost.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { host } from "../static-server.js";
import { openFixture, openTab, slowCpu, slowNetwork, withPhone } from "./phone.js";
import { traced } from "./profile.js";

/** @typedef {import("./phone.js").Browser} Browser */
/** @typedef {import("./phone.js").Page} Page */
/** @typedef {import("./phone.js").Site} Site */
/** @typedef {Site & { context: import("@playwright/test").BrowserContext }} Player one who has been here before */

const TO_THE_BOARD = ["New game", "Start", "Begin adventure"];
const SITTING_MS = 8000;
const DRAWN_BOARD = '[data-testid="board"] .token';

/**
 * Opens a page and presses each button in the frame after it appears, with no round trip to this script.
 * @param {Page} page
 * @param {string} url
 * @param {string[]} buttons
 * @param {string} goal a selector
 * @returns {Promise<number>} milliseconds from the start of navigation until the goal is painted
 */
export async function race(page, url, buttons, goal) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(
    async ({ buttons, goal }) => {
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const changed = () =>
        new Promise((resolve, reject) => {
          setTimeout(reject, 60_000, new Error("The page never got there."));
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
        });
      /** @type {<T>(find: () => T) => Promise<NonNullable<T>>} */
      const shown = async (find) => {
        const found = find();
        return found ? painted().then(() => found) : changed().then(() => shown(find));
      };
      for (const name of buttons) {
        const ready = () => [...document.querySelectorAll(':is(main[aria-busy="false"], dialog) button')];
        const button = await shown(() => ready().find((it) => it.textContent?.trim() === name));
        /** @type {HTMLElement} */ (button).click();
      }
      await shown(() => document.querySelector(goal));
      return performance.now();
    },
    { buttons, goal },
  );
}

/**
 * Presses a square as soon as one is offered, and again if that only previews the move.
 * @param {Page} page
 * @returns {Promise<number>} milliseconds from the start of navigation until the move is painted
 */
function firstMove(page) {
  return page.evaluate(async () => {
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const heroes = () => [...document.querySelectorAll(".token:not([data-monster])")];
    const places = () => heroes().map((it) => it.getAttribute("data-square")).join(" ");
    for (const before = places(); places() === before; await painted()) {
      if (performance.now() > 60_000) throw new Error("No move was played.");
      const square = document.querySelector('main[aria-busy="false"] .reach:not(.reach--harmful)');
      /** @type {HTMLElement | null} */ (square)?.click();
    }
    return performance.now();
  });
}

/**
 * The gzipped size of each file that the title, the party screen, the Study and the first board ask for.
 * @param {Browser} browser
 * @param {string} folder
 * @returns {Promise<Map<string, number>>}
 */
export async function firstVisitFiles(browser, folder) {
  const site = await host(folder);
  /** @type {Map<string, number>} */
  const files = new Map();
  site.server.prependListener("request", ({ url = "" }) => {
    const path = url.slice(1) || "index.html";
    files.set(path, gzipSync(readFileSync(join(folder, path))).length);
  });
  await withPhone(browser, { serviceWorkers: "block" }, async ({ page }) => {
    await race(page, site.url, TO_THE_BOARD, `main[aria-busy="false"] ${DRAWN_BOARD}`);
    for (let known = 0; known < files.size; await page.waitForTimeout(1000)) known = files.size;
  });
  return files;
}

/** @param {Map<string, number>} files */
export function totalBytes(files) {
  return [...files.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/**
 * @param {Browser} browser
 * @param {Site} site
 */
export function bareVisit(browser, site) {
  return withPhone(browser, {}, async (phone) => {
    await Promise.all([slowCpu(phone), slowNetwork(phone)]);
    return { startMs: await race(phone.page, site.url, [], "output") };
  });
}

/**
 * @param {Browser} browser
 * @param {Site} site
 */
export function firstVisit(browser, site) {
  return withPhone(browser, {}, async (phone) => {
    await Promise.all([slowCpu(phone), slowNetwork(phone)]);
    const boardMs = await race(phone.page, site.url, TO_THE_BOARD, DRAWN_BOARD);
    const moveMs = await firstMove(phone.page);
    const paintMs = await phone.page.evaluate(() => {
      return performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
    });
    const wasmMs = await phone.page.evaluate(() => {
      const downloads = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
      return downloads.find(({ name }) => name.endsWith(".wasm"))?.responseEnd;
    });
    return { boardMs, moveMs, paintMs: paintMs ?? NaN, wasmMs: wasmMs ?? NaN };
  });
}

/**
 * The cumulative layout shift from the first paint until the title has its buttons and fonts.
 * @param {Browser} browser
 * @param {Site} site
 * @returns {Promise<number>}
 */
export function titleShift(browser, site) {
  return withPhone(browser, {}, async (phone) => {
    await Promise.all([slowCpu(phone), slowNetwork(phone)]);
    await race(phone.page, site.url, [], 'main[aria-busy="false"] button');
    await phone.page.waitForTimeout(1500);
    return phone.page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0);
    });
  });
}

/**
 * Runs `use` for a player who has left in mid-fight, and whose network is cut.
 * @template T
 * @param {Browser} browser
 * @param {import("./phone.js").Game} game
 * @param {(player: Player) => Promise<T>} use
 */
export function afterLeaving(browser, game, use) {
  return withPhone(browser, {}, async ({ page }) => {
    const context = page.context();
    await openFixture(page, game, game.fight);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
    await context.setOffline(true);
    return use({ context, url: game.url });
  });
}

/**
 * A visit long enough for the browser to keep the code that it has compiled, as it does during any real sitting.
 * @param {Player} player
 */
export async function stayAWhile({ context, url }) {
  const { page } = await openTab(context);
  await race(page, url, ["Continue", "Hint"], DRAWN_BOARD);
  await page.waitForTimeout(SITTING_MS);
  await page.close();
}

/** @param {Player} player */
export async function returnVisit({ context, url }) {
  const phone = await openTab(context);
  await slowCpu(phone);
  const boardMs = await race(phone.page, url, ["Continue"], DRAWN_BOARD);
  // Each visit resumes the same moment of the fight, so the move is not written.
  await phone.page.evaluate(() => {
    /** @this {IDBObjectStore} */
    function put() {
      return this.count();
    }
    Object.assign(IDBObjectStore.prototype, { put });
  });
  const moveMs = await firstMove(phone.page);
  await phone.page.close();
  return { boardMs, moveMs };
}

/**
 * A first visit and a return visit, traced at full speed.
 * @param {Browser} browser
 * @param {import("./phone.js").Game} game
 */
export async function tracedVisits(browser, game) {
  /** @type {(phone: import("./phone.js").Phone, buttons: string[]) => ReturnType<typeof traced>} */
  const visit = ({ page }, buttons) => traced(page, () => race(page, game.url, buttons, DRAWN_BOARD));
  return {
    first: await withPhone(browser, {}, (phone) => visit(phone, TO_THE_BOARD)),
    later: await afterLeaving(browser, game, async ({ context }) => visit(await openTab(context), ["Continue"])),
  };
}
