// What a table costs the slow phone, beside playing alone on the same server. It needs a release build of both.
//   node scripts/bench/at-table.js
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { chromiumLaunchOptions } from "../chromium.js";
import { slowCpu, slowNetwork, slowSockets, withPhone } from "./phone.js";
import { percentile } from "./statistics.js";
import { firstVisit, race } from "./visits.js";

/** @typedef {import("./phone.js").Page} Page */

const { SERVER = "target/release/emberdeep-server", DIST = "dist", PORT = "8190", RUNS = "7" } = process.env;
const TAPS = 16;
/** Longer than a walk, and than the server's answer. */
const REST_MS = 700;
const site = { url: `http://127.0.0.1:${PORT}/` };

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Steps and takes the step back, by turns.
 * @param {Page} page
 * @returns {Promise<number[]>} milliseconds from each press until it is painted
 */
async function taps(page) {
  await page.locator('main[aria-busy="false"] .reach').first().waitFor();
  // Until the offline copy is whole, the page is still downloading and compiling.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.waitForTimeout(3000);
  const times = [];
  for (let tap = 0; tap < TAPS; tap++, await page.waitForTimeout(REST_MS)) {
    const time = page.evaluate(async (selector) => {
      const [control, start] = [/** @type {HTMLElement} */ (document.querySelector(selector)), performance.now()];
      control.click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, tap % 2 ? ".turn__aside" : ".reach");
    times.push(await time);
  }
  return times;
}

/** @param {import("./phone.js").Browser} browser */
async function measure(browser) {
  const host = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
  await race(host, site.url, ["Play together", "Start"], "[data-testid=invite-link]");
  const link = await host.getByTestId("invite-link").innerText();
  const { moveMs } = await firstVisit(browser, site);
  const { seatMs, together } = await withPhone(browser, {}, async (phone) => {
    await Promise.all([slowCpu(phone), slowNetwork(phone), slowSockets(phone)]);
    const seatMs = await race(phone.page, link, ["Play as Quinn"], 'body:not(:has(dialog)) main[data-screen="study"]');
    await press(host, "Begin adventure");
    await press(phone.page, "Ready");
    // Its drawing would take the phone's processor.
    await host.locator("[data-testid=board]").waitFor();
    await host.context().close();
    return { seatMs, together: await taps(phone.page) };
  });
  const alone = await withPhone(browser, {}, async (phone) => {
    await race(phone.page, site.url, ["New game", "Start", "Begin adventure"], "[data-testid=board]");
    await Promise.all([slowCpu(phone), slowNetwork(phone)]);
    return taps(phone.page);
  });
  return { moveMs, seatMs, together, alone };
}

const folder = mkdtempSync(join(tmpdir(), "emberdeep-bench-"));
const server = spawn(SERVER, ["--port", PORT, "--database", join(folder, "db"), "--site", DIST], { stdio: "ignore" });
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  await expect.poll(() => fetch(`${site.url}healthz`).then(({ ok }) => ok, () => false)).toBe(true);
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const runs = [];
  while (runs.length < Number(RUNS)) runs.push(await measure(browser));
  const median = (/** @type {keyof (typeof runs)[0]} */ name) =>
    Number(percentile(runs.flatMap((run) => run[name]), 50).toFixed(1));
  console.table({
    "A tap to its paint, ms": { alone: median("alone"), "at a table": median("together") },
    "A first visit to a move, or to a seat, ms": { alone: median("moveMs"), "at a table": median("seatMs") },
  });
} finally {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true, force: true });
}
