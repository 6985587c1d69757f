// Measures the release site beside an earlier release's, and prints the tables of docs/performance.md.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../chromium.js";
import { host } from "../static-server.js";
import { marathon } from "./marathon.js";
import { profileOf } from "./profile.js";
import { openings } from "./screens.js";
import { medians, percentile } from "./statistics.js";
import { against, kb, mb, ms, row, times, whole } from "./table.js";
import { bareSession, firstBoardSession, idleSession, playSession, tracedSession } from "./taps.js";
import * as visits from "./visits.js";

/** @typedef {import("./phone.js").Game} Game */
/** @typedef {Awaited<ReturnType<typeof playSession>>} Session */

/** ROUNDS=1 gives a rough reading soon. */
const SESSIONS = Number(process.env.ROUNDS) || 4;
const VISITS = SESSIONS > 1 ? 2 * SESSIONS + 1 : 2;
const FIGHTS = { "a room": "second/room", "a five-hero lair": "lairs/thieving-forge" };
/** What no player notices. */
const INSTANT_MS = 50;
const ADVENTURES = 20;
/** How much more the second half of the adventures may hold than the first, and still be level. */
const LEVEL = 1.1;

/**
 * Takes two measurements turn about, so that a noisy spell falls on both.
 * @template Subject, Result
 * @param {number} rounds
 * @param {[Subject, Subject]} subjects
 * @param {(subject: Subject) => Promise<Result>} measure
 * @returns {Promise<[Result[], Result[]]>}
 */
async function alternate(rounds, [first, second], measure) {
  const [firsts, seconds] = [/** @type {Result[]} */ ([]), /** @type {Result[]} */ ([])];
  while (firsts.length < rounds) {
    firsts.push(await measure(first));
    seconds.push(await measure(second));
  }
  return [firsts, seconds];
}

/** @type {(sessions: Session[], percent: number, hints?: boolean) => number} */
function tapMs(sessions, percent, hints = false) {
  const taps = sessions.flatMap(({ taps }) => taps).filter(({ kind }) => (kind === "hint") === hints);
  return percentile(taps.map(({ ms }) => ms), percent);
}

async function firstVisits() {
  const [earlier, later] = await alternate(VISITS, [released, game], (site) => visits.firstVisit(browser, site));
  const { boardMs, moveMs, paintMs, wasmMs } = medians(later);
  against("First visit to a drawn board", medians(earlier).boardMs, boardMs);
  against("First visit to a first move played", medians(earlier).moveMs, moveMs, 0.7);
  const gzipHosts = await Promise.all([host(RELEASED, { gzipOnly: true }), host(DIST, { gzipOnly: true })]);
  const [then, here] = await alternate(SESSIONS, gzipHosts, (site) => visits.firstVisit(browser, site));
  against("The same, from a host that has only gzip", medians(then).moveMs, medians(here).moveMs, 0.7);

  const shift = await visits.titleShift(browser, game);
  const measured = `${ms(paintMs)}, with the wasm in at ${ms(wasmMs)}; layout shift ${shift.toFixed(3)}`;
  row("First paint", "the title art before the wasm; no layout shift", measured, paintMs < wasmMs && shift < 0.0005);
}

async function returnVisits() {
  /** @type {(name: string, players: [visits.Player, visits.Player]) => Promise<void>} */
  const compare = async (name, players) => {
    const [before, now] = await alternate(VISITS, players, visits.returnVisit);
    against(`${name} to a resumed fight`, medians(before).boardMs, medians(now).boardMs, 0.6);
    against(`${name} to its first move`, medians(before).moveMs, medians(now).moveMs, 0.6);
  };
  await visits.afterLeaving(browser, released, (before) =>
    visits.afterLeaving(browser, game, async (now) => {
      await compare("Second visit", [before, now]);
      for (const player of [before, now]) await visits.stayAWhile(player);
      await compare("Later visit", [before, now]);
    }),
  );
}

async function firstBoard() {
  const [before, now] = await alternate(SESSIONS, [released, game], (site) => firstBoardSession(browser, site));
  against("A move or its undo on the first board", percentile(before.flat(), 50), percentile(now.flat(), 50), 0.4);
}

async function screens() {
  const [before, now] = await alternate(SESSIONS, [released, game], (site) => openings(browser, site));
  const earlier = medians(before);
  for (const [figure, nowMs] of Object.entries(medians(now))) {
    const beforeMs = earlier[figure] ?? NaN;
    const met = nowMs <= 0.5 * beforeMs || nowMs < INSTANT_MS;
    row(figure, `0.5×, or under ${INSTANT_MS} ms`, ms(nowMs), met, ms(beforeMs), nowMs / beforeMs);
  }
}

/** @type {(place: string, sessions: [Session[], Session[]]) => void} */
function tapRows(place, [before, now]) {
  against(`Taps in ${place}, median`, tapMs(before, 50), tapMs(now, 50), 0.5);
  against(`Taps in ${place}, 95th percentile`, tapMs(before, 95), tapMs(now, 95), 0.35);
  against(`Hint in ${place}: to paint, 95th percentile`, tapMs(before, 95, true), tapMs(now, 95, true));
  const stallMs = (/** @type {Session[]} */ all) => percentile(all.flatMap(({ hintStalls }) => hintStalls), 95);
  const stall = (/** @type {Session[]} */ all) => (stallMs(all) ? ms(stallMs(all)) : "under 50 ms");
  row(`Hint in ${place}: longest task, 95th percentile`, "under 50 ms", stall(now), !stallMs(now), stall(before));
  const count = (/** @type {Session[]} */ all) =>
    `${all.flatMap(({ longTasks }) => longTasks).length} in ${all.flatMap(({ taps }) => taps).length} taps`;
  const isSmooth = now.every(({ longTasks }) => longTasks.length === 0);
  row(`Other tasks over 50 ms in ${place}, with a pan and a zoom`, "none", count(now), isSmooth, count(before));
}

async function taps() {
  for (const [place, fight] of Object.entries(FIGHTS)) {
    // The first release can open neither.
    const earlier = AGAINST === "1" ? released : { ...released, fight };
    const play = (/** @type {Game} */ site) => playSession(browser, site, { pans: true });
    tapRows(place, await alternate(SESSIONS, [earlier, { ...game, fight }], play));
  }
  const idleMs = await idleSession(browser, game);
  row("Idle on the board for 2 s", "no work", `${ms(idleMs)} of script, style and layout`, idleMs === 0);
}

async function hugeDungeon() {
  const usual = await playSession(browser, { ...game, fight: "mid-fight" }, { pans: true });
  const huge = await playSession(browser, { ...game, fight: "huge" }, { pans: true });
  const tap = tapMs([huge], 95) / tapMs([usual], 95);
  const measured = `${ms(tapMs([huge], 95))}, ${times(tap)}`;
  row("150 tiles and 30 monsters: tap to paint", "at most 2× the usual", measured, tap <= 2);
  const [size, time] = [huge.saveBytes / usual.saveBytes, huge.saveMs / usual.saveMs];
  const save = `${kb(huge.saveBytes)}, ${times(size)}; ${ms(huge.saveMs)} from tap to commit, ${times(time)}`;
  row("150 tiles and 30 monsters: the save", "at most 10× the usual size and time", save, size <= 10 && time <= 10);
}

async function barePage() {
  const site = await host("target/bare");
  const starts = [];
  while (starts.length < VISITS) starts.push(await visits.bareVisit(browser, site));
  row("The bare page: first visit", "", ms(medians(starts).startMs));
  const { tapMs, tapMedianMs } = await bareSession(browser, site);
  row("The bare page: tap to paint", "", `${ms(tapMedianMs)}; the 95th percentile is ${ms(tapMs)}`);
}

async function longSitting() {
  const footprints = await marathon(browser, game, ADVENTURES);
  const halves = [footprints.slice(0, ADVENTURES / 2), footprints.slice(ADVENTURES / 2)];
  /** @type {(name: string, figure: "nodes" | "heapBytes" | "wasmBytes", unit: typeof mb, limit?: number) => void} */
  const level = (name, figure, unit, limit) => {
    const [early = NaN, late = NaN] = halves.map((half) => Math.max(...half.map((footprint) => footprint[figure])));
    const goal = limit ? `levels off, under ${unit(limit)}` : "levels off";
    const met = late <= early * LEVEL && late < (limit ?? Infinity);
    const measured = `${unit(early)} in the first half, ${unit(late)} in the second`;
    row(`${ADVENTURES} adventures in one tab: ${name}`, goal, measured, met);
  };
  level("DOM nodes", "nodes", whole);
  level("JS heap", "heapBytes", mb);
  level("wasm memory", "wasmBytes", mb, 32e6);
}

function nativeRules() {
  const command = ["bench", "--quiet", "-p", "emberdeep-bot", "--bench", "play"];
  const output = execFileSync("cargo", command, { encoding: "utf8" });
  /** @type {{ commandsPerSecond: number, hintMedianMicros: number, hintP95Micros: number }} */
  const { commandsPerSecond, hintMedianMicros, hintP95Micros } = JSON.parse(output);
  const met = commandsPerSecond >= 100_000;
  row("Rules, native, one core, random play", "100,000 commands a second", whole(commandsPerSecond), met);
  const measured = `${whole(hintMedianMicros)} µs; the 95th percentile is ${whole(hintP95Micros)} µs`;
  row("Hint bot, native, median decision", "1 ms", measured, hintMedianMicros <= 1000);
}

async function profiles() {
  console.log("\n| Processor time, ms | All | Script | Style | Layout | Paint | Other |");
  console.log("|---|---|---|---|---|---|---|");
  /** @type {(name: string, profile: import("./profile.js").Profile) => void} */
  const line = (name, { all, script, style, layout, paint, other }) =>
    console.log(`| ${[name, ...[all, script, style, layout, paint, other].map(whole)].join(" | ")} |`);
  for (const [name, site] of Object.entries({ [`Release ${AGAINST}`]: released, "This release": game })) {
    const taps = (await tracedSession(browser, site)).filter(({ kind }) => kind !== "hint");
    const profiles = taps.map(({ spans }) => profileOf(spans)).sort((a, b) => b.all - a.all);
    line(`${name}: a usual tap`, medians(profiles));
    line(`${name}: the slowest tap`, medians(profiles.slice(0, 1)));
    const { first, later } = await visits.tracedVisits(browser, site);
    line(`${name}: a first visit`, profileOf(first));
    line(`${name}: a return visit`, profileOf(later));
  }
}

const PARTS = {
  first: firstVisits,
  return: returnVisits,
  moves: firstBoard,
  taps,
  screens,
  huge: hugeDungeon,
  bare: barePage,
  memory: longSitting,
  rules: nativeRules,
  profile: profiles,
};
const only = process.argv.slice(2);
if (!only.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);

const AGAINST = process.env.AGAINST || "2";
const [DIST, RELEASED] = [process.env.DIST || "dist", process.env.RELEASED || `target/release-${AGAINST}/dist`];
/** @type {Game} A room of five monsters, with marks showing. */
const game = { ...(await host(DIST)), fight: "second/room" };
/** @type {Game} The first release cannot open that room. */
const released = { ...(await host(RELEASED)), fight: AGAINST === "1" ? "mid-fight" : game.fight };
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}.`);
  if (only.join() !== "profile") {
    console.log(`\n| Figure | Release ${AGAINST} | This release | Ratio | Goal | Met |\n|---|---|---|---|---|---|`);
  }
  for (const [name, measure] of Object.entries(PARTS)) {
    if (only.length === 0 || only.includes(name)) await measure();
  }
} finally {
  await browser.close();
}
