// Measures the server beside boardgame.io, and prints the table of docs/protocol.md. Linux only.
//   node scripts/bench/tables/main.js [peer] [crowd] [nodes]
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { mb, row, whole } from "../table.js";
import { start, trial } from "./trial.js";

/** @typedef {import("./trial.js").Trial} Trial */
/** @typedef {import("./trial.js").Command} Command */
/** @typedef {{ tables: number, seconds: number, pace?: number }} Load */

const PEER_VERSION = "0.50.2";
const PEER = (process.env.PEER ??= "target/bench/peer");
/** On the same disk as the checkout, since /tmp may be memory. */
const DATA = "target/bench/data";
const BUILT = process.env.BUILT ?? "target/release";
const PORT = Number(process.env.PORT ?? 8181);
/** SCALE=0.1 gives a rough reading soon. */
const SCALE = Number(process.env.SCALE ?? 1);
const PLAYERS = 4;
const FLAT_OUT = { tables: 100 * SCALE, seconds: 5 };
const STILL = { tables: 500 * SCALE, seconds: 0 };
const CROWD = { tables: 2500 * SCALE, seconds: 20, pace: 5 };
/** The whole load is from one address, and quicker than any player. */
const UNLIMITED = ["tables-an-hour", "sockets-an-address", "messages-a-second"].map((limit) => `--${limit}=100000`);

/** @type {(load: object) => string[]} */
const flags = (load) => Object.entries(load).map(([name, value]) => `--${name}=${value}`);

/** @type {(load: Load, postgres?: string) => Promise<Trial>} On PostgreSQL, there are two nodes. */
function ours(load, postgres) {
  rmSync(DATA, { recursive: true, force: true });
  mkdirSync(DATA, { recursive: true });
  const ports = (postgres ? [PORT, PORT + 1] : [PORT]).map((port) => `--port=${port}`);
  const database = `--database=${postgres ?? `${DATA}/tables.db`}`;
  const length = load.pace || !load.seconds ? 250 : Math.round(1500 / Math.sqrt(SCALE));
  /** @type {(port: string) => Command} */
  const server = (port) => [`${BUILT}/emberdeep-server`, port, database, "--log=error", ...UNLIMITED];
  return trial(ports.map(server), [`${BUILT}/examples/load`, ...ports, ...flags({ ...load, length })]);
}

/** @type {(load: Load) => Promise<Trial[]>} With whole states, and with patches. */
async function theirs(load) {
  /** @type {Command} */
  const peer = [process.execPath, "scripts/bench/tables/peer.js", `--port=${PORT}`];
  const run = (/** @type {string[]} */ mode) => trial([[...peer, "serve", ...mode]], [...peer, "load", ...flags(load)]);
  return [await run([]), await run(["--patches"])];
}

/** @type {(value: number) => string} */
const fineMs = (value) => `${value.toPrecision(2).replace(/.*e.*/, whole(value))} ms`;
const rate = (/** @type {Trial} */ { moves, seconds }) => moves / seconds;
const cpuAMove = (/** @type {Trial} */ { cpuMs, moves }) => cpuMs / moves;
const bytesAMove = (/** @type {Trial} */ { bytes, moves }) => bytes / moves / PLAYERS;
const bytesASocket = (/** @type {Trial} */ { idleBytes, openBytes }) =>
  (openBytes - idleBytes) / STILL.tables / PLAYERS;

async function besideThePeer() {
  mkdirSync(PEER, { recursive: true });
  execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", PEER, `boardgame.io@${PEER_VERSION}`]);
  process.env.NODE_ENV = "production";
  const [busy, peersBusy] = [await ours(FLAT_OUT), await theirs(FLAT_OUT)];
  const [still, peersStill] = [await ours(STILL), await theirs(STILL)];
  const [now, best] = [rate(busy), Math.max(...peersBusy.map(rate))];
  row(`Moves a second, at ${FLAT_OUT.tables} tables`, "4×", whole(now), now >= 4 * best, whole(best), now / best);
  /** @type {(figure: string, of: (trial: Trial) => number, unit: typeof mb, trials: Trial[], goal?: number) => void} */
  const least = (figure, of, unit, trials, goal) => {
    const [own = NaN, ...peers] = trials.map(of);
    const ratio = own / Math.min(...peers);
    row(figure, goal ? `${goal}×` : "", unit(own), goal ? ratio <= goal : undefined, unit(Math.min(...peers)), ratio);
  };
  least("The server's processor time a move", cpuAMove, fineMs, [busy, ...peersBusy]);
  least("Bytes to each page a move", bytesAMove, whole, [busy, ...peersBusy], 0.5);
  least(`Bytes of memory a socket, at ${STILL.tables} tables`, bytesASocket, whole, [still, ...peersStill], 0.5);
  least("Memory when idle", ({ idleBytes }) => idleBytes, mb, [still, ...peersStill]);
}

async function crowd() {
  const [all, tenth] = [await ours(CROWD), await ours({ ...CROWD, tables: CROWD.tables / 10 })];
  const name = `${whole(CROWD.tables)} tables`;
  row(`${name}, a move every 5 s: p99 to the last page`, "under 20 ms", fineMs(all.p99), all.p99 < 20);
  row(`${name}: memory`, "under 500 MB", mb(all.endBytes), all.endBytes < 500e6);
  /** @type {(figure: string, of: (trial: Trial) => number) => void} */
  const scales = (figure, of) => {
    const [measured, ratio] = [`${fineMs(of(all))}, against ${fineMs(of(tenth))}`, of(all) / of(tenth)];
    row(`${name}: ${figure}, against a tenth of them`, "2×", measured, ratio <= 2, "", ratio);
  };
  scales("the median move", ({ p50 }) => p50);
  scales("p99", ({ p99 }) => p99);
  scales("processor time a move", cpuAMove);
}

async function twoNodes() {
  const postgres = start([`${BUILT}/examples/postgres`]);
  try {
    const address = await postgres.line();
    const [busy, all] = [await ours(FLAT_OUT, address), await ours(CROWD, address)];
    row(`Two nodes on PostgreSQL: moves a second, at ${FLAT_OUT.tables} tables`, "", whole(rate(busy)));
    const measured = `${fineMs(all.p50)}; p99 ${fineMs(all.p99)}; ${mb(all.endBytes)}`;
    row(`Two nodes, ${whole(CROWD.tables)} tables: the median move; the nodes' memory`, "", measured);
  } finally {
    postgres.child.stdin.end();
    await postgres.exit;
  }
}

const PARTS = { peer: besideThePeer, crowd, nodes: twoNodes };
const only = process.argv.slice(2);
if (!only.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, with a load of ${loadavg()[0]} beforehand.\n`);
console.log(`| Figure | boardgame.io ${PEER_VERSION}, at its best | Emberdeep | Ratio | Goal | Met |`);
console.log("|---|---|---|---|---|---|");
for (const [name, part] of Object.entries(PARTS)) if (only.length === 0 || only.includes(name)) await part();
rmSync(DATA, { recursive: true, force: true });
