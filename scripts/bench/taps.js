// How the board answers a finger, with animation on and the CPU slowed.
import { openFixture, slowCpu, withPhone } from "./phone.js";
import { byTap, traced } from "./profile.js";
import { percentile } from "./statistics.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./phone.js").Page} Page */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ start: number, ms: number }} Task */
/** @typedef {{ kind: string, ms: number, from: number, to: number }} Tap from and to are by the page's clock */
/** @typedef {{ paints: number[], saves: number[], saveBytes: number, longTasks: Task[], lifts: number[] }} Probe */

const HINTED_COMMANDS = 8;
const BARE_TAPS = 20;
const FIRST_MOVES = 6;
/** How long a finger rests on the glass. */
const PRESS_MS = 70;
/** Longer than a double tap, and than the camera's glide. */
const REST_MS = 450;
/** A player looks at the board before the first tap. */
const LOOK_MS = 2000;
/** Long enough for the sound to go to sleep. */
const SETTLE_MS = 5000;
const IDLE_MS = 2000;

/** Runs in the page, and keeps its readings in `window.probe`. */
function installProbe() {
  /** @type {Probe} */
  const probe = { paints: [], saves: [], saveBytes: 0, longTasks: [], lifts: [] };
  Object.assign(window, { probe });
  let lifted = 0;
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { capture: true });
  const onClick = (/** @type {Event} */ { target }) => {
    probe.lifts.push(performance.now());
    // A hint may come some frames after its press.
    const button = /** @type {Element} */ (target).closest("button");
    const isAsking = () => button?.textContent?.trim() === "Hint";
    const isHint = isAsking();
    // A message posted from a frame's callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => probe.paints.push(performance.now() - lifted);
    const onFrame = () => (isHint && isAsking() ? requestAnimationFrame(onFrame) : port2.postMessage(null));
    requestAnimationFrame(onFrame);
  };
  addEventListener("click", onClick, { capture: true });
  new PerformanceObserver((tasks) => {
    probe.longTasks.push(...tasks.getEntries().map((task) => ({ start: task.startTime, ms: task.duration })));
  }).observe({ type: "longtask" });
  const { put } = IDBObjectStore.prototype;
  /** @type {(this: IDBObjectStore, record: { save: string }, key?: IDBValidKey) => IDBRequest<IDBValidKey>} */
  IDBObjectStore.prototype.put = function (record, key) {
    if (this.name === "saves") {
      const lift = probe.lifts.at(-1) ?? NaN;
      probe.saveBytes ||= record.save.length;
      this.transaction.addEventListener("complete", () => probe.saves.push(performance.now() - lift));
    }
    return put.call(this, record, key);
  };
}

/** @type {(page: Page) => Promise<Probe>} */
const readProbe = (page) => page.evaluate(() => Reflect.get(window, "probe"));

/**
 * Finds the first match that a finger can reach. Playwright's own locators would be timed as the game's work.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 * @returns {Promise<Point | undefined>}
 */
function find(page, selector, text = "") {
  return page.evaluate(
    ({ selector, text }) => {
      for (const element of document.querySelectorAll(selector)) {
        if (!element.textContent?.includes(text)) continue;
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (element.contains(document.elementFromPoint(x, y))) return { x, y };
      }
    },
    { selector, text },
  );
}

/** @type {(phone: Phone, type: "touchStart" | "touchMove" | "touchEnd", points: Point[]) => Promise<unknown>} */
const touch = ({ devtools }, type, points) =>
  devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ id, ...at })) });

/**
 * Taps, and lets everything that follows play out.
 * @param {Phone} phone
 * @param {Point | undefined} point
 * @returns {Promise<number>} milliseconds from lifting the finger to the next paint
 */
async function tap(phone, point) {
  if (!point) throw new Error("The control to tap is not on screen.");
  const { page } = phone;
  await touch(phone, "touchStart", [point]);
  await page.waitForTimeout(PRESS_MS);
  await touch(phone, "touchEnd", []);
  await page.waitForTimeout(REST_MS);
  while (await page.evaluate(() => document.querySelector("main")?.ariaBusy === "true")) {
    await page.waitForTimeout(REST_MS);
  }
  const paint = await page.evaluate(() => Reflect.get(window, "probe").paints.pop());
  if (paint === undefined) throw new Error("A tap was not answered.");
  return paint;
}

/**
 * Follows hints. Before every other one it also taps a square, takes that back, and taps a monster.
 * @param {Phone} phone
 * @returns {Promise<Tap[]>}
 */
async function play(phone) {
  const { page } = phone;
  /** @type {Tap[]} */
  const taps = [];
  const now = () => page.evaluate(() => performance.now());
  /** @type {(kind: string, point: Point | undefined) => Promise<unknown>} */
  const press = async (kind, point) =>
    taps.push({ kind, from: await now(), ms: await tap(phone, point), to: await now() });
  for (let commands = 0; commands < HINTED_COMMANDS; ) {
    if (await page.evaluate(() => document.querySelector("dialog[open]") !== null)) {
      await page.waitForTimeout(REST_MS);
      await press("answer", await find(page, "dialog[open] [data-default]"));
      continue;
    }
    if (commands++ % 2 === 0) {
      const square = await find(page, ".reach:not(.reach--harmful)");
      if (square) {
        await press("square", square);
        // A move that would draw a blow is only previewed.
        const putAway = await find(page, '[aria-label="Put away"]');
        await press(putAway ? "put away" : "undo", putAway ?? (await find(page, ".turn button", "Undo")));
      }
      const monster = await find(page, ".token[data-monster]");
      if (monster) await press("monster", monster);
    }
    await press("hint", await find(page, ".turn button", "Hint"));
    await press("play", await find(page, ".turn button", "Play hint"));
  }
  return taps;
}

/**
 * Pans there and back, then pinches out and in.
 * @param {Phone} phone
 */
async function panAndZoom(phone) {
  const { page } = phone;
  const { x, y } = (await find(page, '[data-testid="board"]')) ?? { x: NaN, y: NaN };
  /** @type {((by: number) => Point[])[]} */
  const gestures = [
    (by) => [{ x: x + 6 * by, y: y + 5 * by }],
    (by) => [-1, 1].map((side) => ({ x: x + side * (100 - 3 * by), y })),
  ];
  for (const fingers of gestures) {
    await touch(phone, "touchStart", fingers(0));
    for (let step = 1; step <= 40; step++) await touch(phone, "touchMove", fingers(20 - Math.abs(20 - step)));
    await touch(phone, "touchEnd", []);
  }
  await page.waitForTimeout(REST_MS);
}

/**
 * Milliseconds of script, style and layout while nobody touches the game.
 * @param {Phone} phone
 */
async function idleWork({ page, devtools }) {
  const work = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const durations = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return durations.reduce((sum, { value }) => sum + value * 1000, 0);
  };
  await devtools.send("Performance.enable");
  await page.waitForTimeout(SETTLE_MS);
  const before = await work();
  await page.waitForTimeout(IDLE_MS);
  return (await work()) - before;
}

/**
 * @template T
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Game} game
 * @param {(phone: Phone) => Promise<T>} use
 */
function inFight(browser, game, use) {
  return withPhone(browser, { serviceWorkers: "block" }, async (phone) => {
    await openFixture(phone.page, game, game.fight);
    await phone.page.waitForTimeout(LOOK_MS);
    await phone.page.evaluate(installProbe);
    return use(phone);
  });
}

/**
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Game} game
 */
export function idleSession(browser, game) {
  return inFight(browser, game, idleWork);
}

/**
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Game} game
 * @param {{ pans?: boolean }} options
 */
export function playSession(browser, game, { pans } = {}) {
  return inFight(browser, game, async (phone) => {
    await slowCpu(phone);
    if (pans) await panAndZoom(phone);
    const taps = await play(phone);
    const { longTasks, lifts, saves, saveBytes } = await readProbe(phone.page);
    /** @type {(tap: Tap) => number} */
    const longestIn = ({ from, to }) =>
      Math.max(0, ...longTasks.filter(({ start }) => start >= from && start <= to).map(({ ms }) => ms));
    const hintStalls = taps.filter(({ kind }) => kind === "hint").map(longestIn);
    // The task that handles a tap is counted in that tap's time.
    const inMotion = longTasks.filter(({ start, ms }) => !lifts.some((lift) => lift >= start && lift <= start + ms));
    return { taps, hintStalls, longTasks: inMotion.map(({ ms }) => ms), saveBytes, saveMs: percentile(saves, 50) };
  });
}

/**
 * Moves and undoes on a new campaign's first board.
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Site} site
 * @returns {Promise<number[]>} milliseconds
 */
export function firstBoardSession(browser, site) {
  return withPhone(browser, { serviceWorkers: "block" }, async (phone) => {
    const { page } = phone;
    await page.goto(site.url);
    for (const name of ["New game", "Start", "Begin adventure"]) await page.getByRole("button", { name }).click();
    await page.waitForTimeout(LOOK_MS);
    await page.evaluate(installProbe);
    await slowCpu(phone);
    const taps = [];
    while (taps.length < 2 * FIRST_MOVES) {
      taps.push(await tap(phone, await find(page, ".reach:not(.reach--harmful, .reach--edge)")));
      taps.push(await tap(phone, await find(page, ".turn button", "Undo")));
    }
    return taps;
  });
}

/**
 * The same taps, traced at full speed.
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Game} game
 */
export function tracedSession(browser, game) {
  return inFight(browser, game, async (phone) => {
    /** @type {Tap[]} */
    let taps = [];
    const spans = await traced(phone.page, async () => (taps = await play(phone)));
    return byTap(spans).map((spans, index) => ({ kind: taps[index]?.kind, spans }));
  });
}

/**
 * Taps on the bare page's one button.
 * @param {import("./phone.js").Browser} browser
 * @param {import("./phone.js").Site} site
 */
export function bareSession(browser, site) {
  return withPhone(browser, {}, async (phone) => {
    await phone.page.goto(site.url);
    await phone.page.locator("output").waitFor();
    await slowCpu(phone);
    await phone.page.evaluate(installProbe);
    const taps = [];
    while (taps.length < BARE_TAPS) taps.push(await tap(phone, await find(phone.page, "button")));
    return { tapMedianMs: percentile(taps, 50), tapMs: percentile(taps, 95) };
  });
}
