// Plays a short game of the site in dist/, and reloads it, in WebKit and in Firefox. Run through run.sh.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { host } from "../static-server.js";
import { until, withSession } from "./webdriver.js";

/** @typedef {import("./webdriver.js").Session} Session */

const BROWSERS = {
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX } } },
};
const DIST = process.env.DIST ?? "dist";
const PICTURES = "gallery/browsers";
const TURNS = 5;
/** A dialog ignores a click that could be the second half of a double one. */
const DOUBLE_CLICK_MS = 500;

/** @param {string} name */
const button = (name) => `//main[@aria-busy="false"]//button[normalize-space()="${name}"]`;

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

/** @param {Session} session */
const savedTable = (session) => until("a saved game on the board", () => session.evaluate(readTable));

/**
 * Follows hints until the turn has passed on `turns` times.
 * @param {Session} session
 * @param {number} turns
 */
async function play(session, turns) {
  let table = await savedTable(session);
  for (let commands = 0; turns > 0 || table.asking; commands++) {
    assert(commands < 100, "the turn should pass");
    await sleep(DOUBLE_CLICK_MS);
    const presses = table.asking ? ["//dialog[@open]//*[@data-default]"] : [button("Hint"), button("Play hint")];
    for (const press of presses) await session.click(press);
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
    writeFileSync(`${PICTURES}/${name}-${screen}.png`, await session.screenshot());
  };
  await session.post("window/rect", { width: 1280, height: 900 });
  await session.post("url", { url });
  for (const [screen, onward] of Object.entries({ title: "New game", party: "Start", study: "Begin adventure" })) {
    await until(`the ${screen} screen`, () => session.post("element", { using: "xpath", value: button(onward) }));
    await photograph(screen);
    await session.click(button(onward));
  }
  const first = await savedTable(session);
  const played = await play(session, TURNS);
  await photograph("board");
  assert(played.tiles.length > first.tiles.length, "the party should have explored");

  await session.post("refresh");
  assert.deepEqual(await savedTable(session), played, "a reload should bring back the same table");
  await play(session, 1);
  console.log(`${name} ${session.version}: played ${TURNS} turns, reloaded and played on`);
}

/**
 * WebKit fetches the wasm twice if the page preloads it with a link.
 * @param {Session} session
 */
async function expectOneDownload(session) {
  const { url, server } = await host(DIST);
  let downloads = 0;
  server.prependListener("request", (request) => {
    if (/^\/emberdeep-[0-9a-f]+\.wasm$/.test(request.url ?? "")) downloads++;
  });
  await session.post("url", { url });
  await until("the title", () => session.post("element", { using: "xpath", value: button("New game") }));
  assert.equal(downloads, 1, "the wasm should be downloaded once");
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
