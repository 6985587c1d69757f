// Plays a short game of the site in dist/, and reloads it, in WebKit and in Firefox. Run through run.sh.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By } from "selenium-webdriver";
import { host } from "../static-server.js";

/** @typedef {import("selenium-webdriver").WebDriver} Session */

/** @type {typeof import("selenium-webdriver/remote")} Its types go by a name that only `require` resolves. */
const { DriverService } = createRequire(import.meta.url)("selenium-webdriver/remote");

const BROWSERS = {
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: process.env.FIREFOX } },
  },
};
const DIST = process.env.DIST ?? "dist";
const PICTURES = "gallery/browsers";
const TURNS = 5;
const PATIENCE_MS = 60_000;
/** A click any sooner could be the second half of a double one. */
const DOUBLE_CLICK_MS = 500;

/** @param {string} name */
const button = (name) => `//main[@aria-busy="false"]//button[normalize-space()="${name}"]`;

/**
 * Tries until `attempt` gives something. The page may replace an element at any time, so an error is a miss.
 * @template T
 * @param {Session} session
 * @param {string} what
 * @param {() => Promise<T>} attempt
 */
function until(session, what, attempt) {
  const found = session.wait(() => attempt().catch(() => undefined), PATIENCE_MS, `Gave up waiting for ${what}.`);
  return /** @type {Promise<NonNullable<T>>} */ (found);
}

/** @type {(session: Session, xpath: string) => Promise<unknown>} */
const shown = (session, xpath) => until(session, xpath, () => session.findElement(By.xpath(xpath)));

/** @type {(session: Session, xpath: string) => Promise<void>} */
async function click(session, xpath) {
  await sleep(DOUBLE_CLICK_MS);
  await until(session, `a click on ${xpath}`, () => session.findElement(By.xpath(xpath)).click().then(() => true));
}

/** Runs in the page. */
function readTable() {
  /** @type {(selector: string, read: (element: HTMLElement) => unknown) => unknown[]} */
  const all = (selector, read) =>
    [...document.querySelectorAll(selector)].map((it) => read(/** @type {HTMLElement} */ (it)));
  const main = document.querySelector('main[data-screen="board"][aria-busy="false"]');
  const saved = document.querySelector('[data-testid="save-status"]')?.textContent === "Saved";
  if (!main || !saved) return null;
  return {
    hero: document.querySelector('[data-testid="turn"]')?.getAttribute("data-hero"),
    asking: document.querySelector("dialog[open] [data-default]") !== null,
    tiles: all(".terrain__floor", (tile) => tile.getAttribute("style")),
    figures: all(".token", (token) => [token.dataset.square, token.querySelector(".token__health")?.textContent]),
    xp: all('[data-testid="party-xp"]', (xp) => xp.textContent),
  };
}

/** @type {(session: Session) => Promise<NonNullable<ReturnType<typeof readTable>>>} */
const savedTable = (session) => until(session, "a saved game on the board", () => session.executeScript(readTable));

/**
 * Follows hints until the turn has passed on `turns` times.
 * @param {Session} session
 * @param {number} turns
 */
async function play(session, turns) {
  let table = await savedTable(session);
  for (let commands = 0; turns > 0 || table.asking; commands++) {
    assert(commands < 100, "the turn should pass");
    const presses = table.asking ? ["//dialog[@open]//*[@data-default]"] : [button("Hint"), button("Play hint")];
    for (const press of presses) await click(session, press);
    const { hero } = table;
    table = await savedTable(session);
    if (table.hero !== hero) turns--;
  }
  return table;
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {string} url
 */
async function playAndReload(session, name, url) {
  const photograph = async (/** @type {string} */ screen) => {
    await sleep(1000);
    writeFileSync(`${PICTURES}/${name}-${screen}.png`, await session.takeScreenshot(), "base64");
  };
  await session.manage().window().setRect({ width: 1280, height: 900 });
  await session.get(url);
  for (const [screen, onward] of Object.entries({ title: "New game", party: "Start", study: "Begin adventure" })) {
    await shown(session, button(onward));
    await photograph(screen);
    await click(session, button(onward));
  }
  const first = await savedTable(session);
  const played = await play(session, TURNS);
  await photograph("board");
  assert(played.tiles.length > first.tiles.length, "the party should have explored");

  await session.navigate().refresh();
  assert.deepEqual(await savedTable(session), played, "a reload should bring back the same table");
  await play(session, 1);
  const version = (await session.getCapabilities()).getBrowserVersion();
  console.log(`${name} ${version}: played ${TURNS} turns, reloaded and played on`);
}

/**
 * WebKit fetches the wasm twice if the page preloads it with a link.
 * @param {Session} session
 */
async function expectOneDownload(session) {
  const { url, server } = await host(DIST);
  let downloads = 0;
  server.prependListener("request", (request) => {
    if (/emberdeep-[0-9a-f]+\.wasm$/.test(request.url ?? "")) downloads++;
  });
  await session.get(url);
  await shown(session, button("New game"));
  assert.equal(downloads, 1, "the wasm should be downloaded once");
}

/**
 * Starts a driver and its browser for the length of `use`.
 * @param {{ driver: string, capabilities: object }} browser
 * @param {(session: Session) => Promise<void>} use
 */
async function withSession({ driver, capabilities }, use) {
  const service = new DriverService.Builder(driver).setHostname("127.0.0.1").build();
  try {
    const session = await new Builder().usingServer(await service.start()).withCapabilities(capabilities).build();
    await use(session).finally(() => session.quit());
  } finally {
    await service.kill();
  }
}

mkdirSync(PICTURES, { recursive: true });
for (const [name, browser] of Object.entries(BROWSERS)) {
  await withSession(browser, async (session) => {
    await expectOneDownload(session);
    await playAndReload(session, name, (await host(DIST)).url);
  }).catch((/** @type {unknown} */ error) => {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  });
}
console.log(`Screenshots are in ${PICTURES}/.`);
