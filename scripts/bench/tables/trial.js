// Starts servers and a load, and measures the servers from outside, through Linux's /proc.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** @typedef {[string, ...string[]]} Command */
/** @typedef {{ moves: number, seconds: number, bytes: number, p50: number, p99: number }} Played */
/** @typedef {Played & { idleBytes: number, openBytes: number, endBytes: number, cpuMs: number }} Trial */

const MOST_MS = 180_000;
const TICKS_A_SECOND = Number(execFileSync("getconf", ["CLK_TCK"], { encoding: "utf8" }));

/** @type {(pid?: number) => number} */
const residentBytes = (pid) => 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);

/** @type {(pid?: number) => number} */
function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /, "").split(" ");
  return ((Number(fields[11]) + Number(fields[12])) * 1000) / TICKS_A_SECOND;
}

/** @param {Command} command */
export function start([program, ...flags]) {
  const child = spawn(program, flags, { stdio: ["pipe", "pipe", "inherit"], timeout: MOST_MS });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const exit = once(child, "exit");
  const line = async () => {
    const next = await lines.next();
    if (next.done) throw new Error(`${program} ended early.`);
    return next.value;
  };
  return { child, line, exit };
}

/**
 * A server prints a line when it is listening. A load prints one when its sockets are open, and then its results.
 * @param {Command[]} commands
 * @param {Command} loadCommand
 * @returns {Promise<Trial>}
 */
export async function trial(commands, loadCommand) {
  const servers = commands.map(start);
  const started = [...servers];
  /** @type {(measure: (pid?: number) => number) => number} */
  const total = (measure) => servers.reduce((sum, { child }) => sum + measure(child.pid), 0);
  try {
    await Promise.all(servers.map(({ line }) => line()));
    const [idleBytes, load] = [total(residentBytes), start(loadCommand)];
    started.push(load);
    await load.line();
    const [openBytes, cpuBefore] = [total(residentBytes), total(cpuMs)];
    /** @type {Played} */
    const played = JSON.parse(await load.line());
    return { ...played, idleBytes, openBytes, endBytes: total(residentBytes), cpuMs: total(cpuMs) - cpuBefore };
  } finally {
    for (const { child } of started) child.kill("SIGKILL");
    await Promise.all(started.map(({ exit }) => exit));
  }
}
