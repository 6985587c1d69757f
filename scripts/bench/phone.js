// The slow phone.

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ page: Page, devtools: import("@playwright/test").CDPSession }} Phone */
/** @typedef {{ url: string }} Site */
/** @typedef {Site & { fight: string }} Game a site, and the fixture that it is measured in */

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const CPU_SLOWDOWN = 4;
const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/**
 * Runs `use` on a phone that has never seen the game. Its new games are always dealt alike.
 * @template T
 * @param {Browser} browser
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {(phone: Phone) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withPhone(browser, options, use) {
  const context = await browser.newContext({ ...PHONE, ...options });
  try {
    await context.addInitScript(() => {
      Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(7) });
    });
    return await use(await openTab(context));
  } finally {
    await context.close();
  }
}

/**
 * Waits while Chromium sets up the window, which would otherwise be timed with our page.
 * @param {import("@playwright/test").BrowserContext} context
 * @returns {Promise<Phone>}
 */
export async function openTab(context) {
  const page = await context.newPage();
  await page.waitForTimeout(700);
  return { page, devtools: await context.newCDPSession(page) };
}

/** @param {Phone} phone */
export async function slowCpu({ devtools }) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

/** @param {Phone} phone */
export async function slowNetwork({ devtools }) {
  await devtools.send("Network.enable");
  const throughput = { downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: LATENCY_MS, ...throughput });
}

/**
 * Chromium's latency holds up a socket's handshake, but not its messages. Call this before the page opens.
 * @param {Phone} phone
 */
export async function slowSockets({ page }) {
  await page.addInitScript((latencyMs) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (/** @type {string} */ data) {
      setTimeout(() => send.call(this, data), latencyMs);
    };
  }, LATENCY_MS);
}

/**
 * Imports e2e/fixtures/NAME.json and plays it.
 * @param {Page} page
 * @param {Site} site
 * @param {string} name
 * @param {string} screen the one that it opens on
 */
export async function openFixture(page, site, name, screen = "board") {
  await page.goto(site.url);
  await page.getByRole("button", { name: "Saves" }).click();
  await page.getByLabel("Import", { exact: true }).setInputFiles(`e2e/fixtures/${name}.json`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator(`main[data-screen="${screen}"][aria-busy="false"]`).waitFor();
}
