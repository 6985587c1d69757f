// How long the screens and dialogs away from the board take to open, with the CPU slowed.
import { readFileSync } from "node:fs";
import { openFixture, slowCpu, withPhone } from "./phone.js";
import { percentile } from "./statistics.js";

/** @typedef {import("./phone.js").Page} Page */
/** @typedef {{ button: string } | { file: string } | { scrubTo: number }} Act */

const STUDY = "second/growth";
const LONG_REPLAY = "e2e/fixtures/second/replay-thieving-forge.json";
const STATIONS = ["Attribute Upgrade", "Talents", "Powers", "Packs", "Party", "Record", "Shop"];
const SCRUBS = [0.9, 0.3, 0.7, 0.5, 0.95, 0.1, 0.6];
const DIALOG = "dialog[open]";
/** Long enough for the page to have finished whatever the last press began. */
const REST_MS = 600;
const LOOK_MS = 2000;

/**
 * @param {Page} page
 * @param {Act} act
 * @param {string} goal a selector
 * @returns {Promise<number>} milliseconds from the act to the end of the frame that paints the goal
 */
async function time(page, act, goal = "body") {
  await page.waitForTimeout(REST_MS);
  return page.evaluate(
    async ({ act, goal }) => {
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const field = /** @type {HTMLInputElement} */ (scope.querySelector("[type=file], [type=range]"));
      const nameOf = (/** @type {Element} */ button) => (button.ariaLabel ?? button.textContent ?? "").trim();
      const buttons = [...scope.querySelectorAll("button")].filter((it) => it.ariaDisabled !== "true");
      const button = "button" in act ? buttons.find((it) => nameOf(it).startsWith(act.button)) : undefined;
      const files = new DataTransfer();
      if ("file" in act) files.items.add(new File([act.file], "replay.json"));

      const began = performance.now();
      if ("file" in act) Object.assign(field, { files: files.files });
      else if ("scrubTo" in act) field.valueAsNumber = Math.round(act.scrubTo * Number(field.max));
      else if (!button) throw new Error(`There is no button named ${act.button}.`);
      if (button) button.click();
      else field.dispatchEvent(new Event("file" in act ? "change" : "input", { bubbles: true }));
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(goal) && performance.now() - began < 60_000);
      const { port1, port2 } = new MessageChannel();
      await new Promise((painted) => ((port1.onmessage = painted), port2.postMessage(null)));
      return performance.now() - began;
    },
    { act, goal },
  );
}

/**
 * Each is opened for the first time in that tab, as it mostly is.
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Site} site
 * @returns {Promise<Record<string, number>>} milliseconds by figure
 */
export function openings(browser, site) {
  return withPhone(browser, { serviceWorkers: "block" }, async (phone) => {
    const { page } = phone;
    /** @type {Record<string, number>} */
    const times = {};
    const close = () => time(page, { button: "Close" });
    await openFixture(page, site, STUDY, "study");
    await page.waitForTimeout(LOOK_MS);
    await slowCpu(phone);
    for (const button of STATIONS) {
      times[`Opening ${button}`] = await time(page, { button }, DIALOG);
      if (button === "Shop") times["A purchase"] = await time(page, { button: "Buy " });
      while (await page.evaluate((dialog) => Boolean(document.querySelector(dialog)), DIALOG)) await close();
    }
    times["Opening Help"] = await time(page, { button: "Help" }, DIALOG);
    await close();
    await time(page, { button: "Exit to title" }, '[data-screen="title"]');

    await time(page, { button: "Saves" }, DIALOG);
    times["Opening a long replay"] = await time(page, { file: readFileSync(LONG_REPLAY, "utf8") }, ".replay .token");
    const scrubs = [];
    for (const scrubTo of SCRUBS) scrubs.push(await time(page, { scrubTo }));
    times["Scrubbing it"] = percentile(scrubs, 50);
    await time(page, { button: "Leave replay" }, '[data-screen="title"]');

    await time(page, { button: "Expedition" }, DIALOG);
    times["Opening the route"] = await time(page, { button: "Start" }, '[data-screen="route"] h1');
    return times;
  });
}
