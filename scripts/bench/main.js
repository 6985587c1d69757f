// Measures the release site in dist/ against the bare page in target/bare/,
// and prints the table of docs/performance.md.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../chromium.js";
import { host } from "../static-server.js";
import { marathon } from "./marathon.js";
import { medians } from "./statistics.js";
import { bareSession, playSession } from "./taps.js";
import { BYTE_BUDGET, bareVisit, firstVisit, firstVisitFiles, returnVisit, titleShift, totalBytes } from "./visits.js";

const VISITS = 5;
const SESSIONS = 3;
const ADVENTURES = 20;
/** How much more the second half of the adventures may hold than the first, and still be level. */
const LEVEL = 1.1;

/**
 * Takes two measurements turn about, so that a noisy spell falls on both.
 * @template {Record<string, number>} A
 * @template {Record<string, number>} B
 * @param {number} rounds
 * @param {() => Promise<A>} first
 * @param {() => Promise<B>} second
 * @returns {Promise<[A, B]>} their medians
 */
async function alternate(rounds, first, second) {
  const [firsts, seconds] = [/** @type {A[]} */ ([]), /** @type {B[]} */ ([])];
  while (firsts.length < rounds) {
    firsts.push(await first());
    seconds.push(await second());
  }
  return [medians(firsts), medians(seconds)];
}

/** @type {(figure: string, goal: string, measured: string, met: boolean) => void} */
const row = (figure, goal, measured, met) =>
  console.log(`| ${figure} | ${goal} | ${measured} | ${met ? "yes" : "**no**"} |`);
/** @typedef {(value: number) => string} Unit */
/** @type {Unit} */ const whole = (value) => Math.round(value).toLocaleString("en");
/** @type {Unit} */ const ms = (value) => `${whole(value)} ms`;
/** @type {Unit} */ const kb = (value) => `${whole(value / 1e3)} KB`;
/** @type {Unit} */ const mb = (value) => `${(value / 1e6).toFixed(1)} MB`;
/** @type {Unit} */ const times = (value) => `${value.toFixed(2)}×`;

async function firstVisits() {
  const bytes = totalBytes(await firstVisitFiles(browser, "dist"));
  row("Bytes from a first visit to a drawn board", `at most ${kb(BYTE_BUDGET)}`, kb(bytes), bytes <= BYTE_BUDGET);

  const [bare, game] = await alternate(VISITS, () => bareVisit(browser, bareSite), () => firstVisit(browser, site));
  const ratio = game.boardMs / bare.startMs;
  const start = `${ms(game.boardMs)}, ${times(ratio)} its ${ms(bare.startMs)}`;
  row("First visit to a drawn board", "at most 3× the bare page's start", start, ratio <= 3);

  const shift = await titleShift(browser, site);
  const measured = `${ms(game.paintMs)}, with the wasm in at ${ms(game.wasmMs)}; layout shift ${shift.toFixed(3)}`;
  const met = game.paintMs < game.wasmMs && shift < 0.0005;
  row("First paint", "the title art before the wasm; no layout shift", measured, met);
}

async function returnVisits() {
  const visits = [];
  while (visits.length < VISITS) visits.push(await returnVisit(browser, site));
  const { boardMs } = medians(visits);
  const measured = `${ms(boardMs)}, with the network cut`;
  row("Return visit to a resumed game", "no network wait; under 1 s", measured, boardMs < 1000);
}

async function playing() {
  const session = (/** @type {string} */ fixture) => () => playSession(browser, site, fixture);
  const [usual, huge] = await alternate(SESSIONS, session("mid-fight"), session("huge"));
  /** @type {(it: { tapMs: number, tapMedianMs: number }) => string} */
  const taps = ({ tapMs, tapMedianMs }) => `${ms(tapMs)}; the median is ${ms(tapMedianMs)}`;
  row("Tap to next paint, 95th percentile", "50 ms", taps(usual), usual.tapMs <= 50);
  const bare = await bareSession(browser, bareSite);
  console.log(`| The same for the bare page's one button | | ${taps(bare)} | |`);
  row("Hint to next paint, 95th percentile", "100 ms", ms(usual.hintMs), usual.hintMs <= 100);
  const longTasks = `${usual.longTasks} in ${usual.taps} taps, the longest ${ms(usual.longestMs)}`;
  row("Animation, pan and zoom", "no task over 50 ms", usual.longTasks > 0 ? longTasks : "none", usual.longTasks === 0);
  row("Idle on the board for 2 s", "no work", `${ms(usual.idleMs)} of script, style and layout`, usual.idleMs === 0);

  const [tap, size, time] = [huge.tapMs / usual.tapMs, huge.saveBytes / usual.saveBytes, huge.saveMs / usual.saveMs];
  row("150 tiles and 30 monsters: tap to paint", "at most 2× the usual", `${ms(huge.tapMs)}, ${times(tap)}`, tap <= 2);
  const save = `${kb(huge.saveBytes)}, ${times(size)}; ${ms(huge.saveMs)} from tap to commit, ${times(time)}`;
  row("150 tiles and 30 monsters: the save", "at most 10× the usual size and time", save, size <= 10 && time <= 10);
}

async function longSitting() {
  const footprints = await marathon(browser, site, ADVENTURES);
  const halves = [footprints.slice(0, ADVENTURES / 2), footprints.slice(ADVENTURES / 2)];
  /** @type {(name: string, figure: "nodes" | "heapBytes" | "wasmBytes", unit: Unit, limit?: number) => void} */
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
  row("Hint bot, native, median decision", "200 µs", measured, hintMedianMicros <= 200);
}

const PARTS = { first: firstVisits, return: returnVisits, taps: playing, memory: longSitting, rules: nativeRules };
const only = process.argv.slice(2);
if (!only.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);

const [site, bareSite] = [await host("dist"), await host("target/bare")];
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}.\n`);
  console.log("| Figure | Goal | Measured | Met |\n|---|---|---|---|");
  for (const [name, measure] of Object.entries(PARTS)) {
    if (only.length === 0 || only.includes(name)) await measure();
  }
} finally {
  await browser.close();
}
