// Whether a long sitting leaks.
import { withPhone } from "./phone.js";

/** @typedef {{ nodes: number, heapBytes: number, wasmBytes: number }} Footprint */

/** Runs in the page: from the Study, plays an adventure by hints and returns to the Study. */
async function playAdventure() {
  /** @type {(within: string, name: RegExp) => HTMLElement | undefined} */
  const button = (within, name) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`${within} button`)])
      .find((it) => name.test(it.textContent ?? ""));
  let begun = false;
  for (let presses = 0; presses < 10_000; presses++) {
    const inStudy = document.querySelector("main")?.dataset.screen === "study";
    if (inStudy && begun) return;
    begun ||= !inStudy;
    const answer = /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] [data-default]"));
    (answer ?? button(".turn", /hint/i) ?? button("main", /Begin adventure|Return to the Study/))?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  throw new Error("The adventure did not end.");
}

/** Runs in the page. The glue module is started already, so this only returns its exports. */
async function wasmBytes() {
  const glue = await import(/** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]")).href);
  return /** @type {number} */ ((await glue.default()).memory.buffer.byteLength);
}

/**
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Site} site
 * @param {number} adventures
 * @returns {Promise<Footprint[]>} what the tab holds in the Study after each adventure, with garbage collected
 */
export function marathon(browser, site, adventures) {
  return withPhone(browser, { reducedMotion: "reduce", serviceWorkers: "block" }, async ({ page, devtools }) => {
    await page.goto(site.url);
    for (const name of ["New game", "Start"]) await page.getByRole("button", { name, exact: true }).click();
    await page.locator('main[data-screen="study"]').waitFor();
    const footprints = [];
    while (footprints.length < adventures) {
      await page.evaluate(playAdventure);
      await page.waitForTimeout(300);
      await devtools.send("HeapProfiler.collectGarbage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      footprints.push({ nodes, heapBytes: usedSize, wasmBytes: await page.evaluate(wasmBytes) });
    }
    return footprints;
  });
}
