// boardgame.io's server, with its store in memory, or a load for it. It takes the flags of ours.
//   node peer.js serve|load --port N [--patches] [--tables N --seconds N]
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { percentile } from "../statistics.js";

/** @typedef {{ campaign: { xp: number } }} Save */
/**
 * @typedef {object} Socket
 * @property {(name: string, ...parts: unknown[]) => void} emit
 * @property {(name: string, heard: () => void) => void} on
 * @property {{ engine: { on: (name: string, heard: (packet: { data?: string }) => void) => void } }} io
 */

const PLAYERS = ["0", "1", "2", "3"];
const NAME = "emberdeep";
const OPENING_AT_ONCE = 16;
/** For Node.js to compile its hot code. */
const WARM_UP_SECONDS = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    port: { type: "string" },
    patches: { type: "boolean" },
    tables: { type: "string" },
    seconds: { type: "string" },
  },
});
const installed = createRequire(resolve(process.env.PEER ?? "", "package.json"));

/** It holds a real fight, but plays no rules and keeps no undo: a move changes one number. */
function serve() {
  /** @type {Save} */
  const save = JSON.parse(readFileSync("e2e/fixtures/second/room.json", "utf8"));
  const game = {
    name: NAME,
    deltaState: values.patches,
    disableUndo: true,
    setup: () => structuredClone(save),
    turn: { activePlayers: { all: "playing" }, stages: { playing: {} } },
    moves: { play: (/** @type {{ G: Save }} */ { G }) => void (G.campaign.xp += 1) },
  };
  /** @type {{ Server: (options: object) => { app: { server: import("node:http").Server } } }} */
  const { Server } = installed("boardgame.io/server");
  Server({ games: [game], origins: false }).app.server.listen(Number(values.port), "127.0.0.1", () => {
    console.log("Listening");
  });
}

let bytes = 0;

/** @type {(id: string) => Promise<() => Promise<void>>} Gives what plays one move, until every socket has it. */
async function openTable(id) {
  /** @type {{ io: (address: string, options: object) => Socket }} */
  const { io } = installed("socket.io-client");
  let [moves, waiting, done] = [0, 0, () => {}];
  const heardBy = (/** @type {number} */ count) =>
    new Promise((resolve) => ([waiting, done] = [count, () => resolve(undefined)]));
  /** @type {Socket[]} */
  const sockets = [];
  for (const player of PLAYERS) {
    const socket = io(`ws://127.0.0.1:${values.port}/${NAME}`, { transports: ["websocket"], forceNew: true });
    for (const name of ["sync", "update", "patch"]) socket.on(name, () => --waiting || done());
    // With the packet's type, and the frame's header.
    socket.io.engine.on("packet", ({ data = "" }) => (bytes += data.length + (data.length < 125 ? 3 : 5)));
    socket.emit("sync", id, player, undefined, PLAYERS.length);
    await heardBy(1);
    sockets.push(socket);
  }
  return async () => {
    const place = moves % PLAYERS.length;
    const move = { type: "MAKE_MOVE", payload: { type: "play", args: [], playerID: PLAYERS[place] } };
    sockets[place]?.emit("update", move, moves++, id, PLAYERS[place]);
    await heardBy(PLAYERS.length);
  };
}

async function load() {
  const [count, tables] = [Number(values.tables), /** @type {(() => Promise<void>)[]} */ ([])];
  while (tables.length < count) {
    const length = Math.min(OPENING_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, (_, next) => openTable(`t${tables.length + next}`)))));
  }
  if (Number(values.seconds) > 0) await playFor(WARM_UP_SECONDS, tables);
  console.log("{}");
  console.log(JSON.stringify(await playFor(Number(values.seconds), tables)));
}

/** @type {(span: number, tables: (() => Promise<void>)[]) => Promise<object>} */
async function playFor(span, tables) {
  bytes = 0;
  const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
  const playOn = async (/** @type {() => Promise<void>} */ play) => {
    for (let sent = began; sent < began + 1000 * span; sent = performance.now()) {
      await play();
      times.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(playOn));
  const [p50, p99] = times.length ? [50, 99].map((percent) => percentile(times, percent)) : [];
  return { moves: times.length, seconds: (performance.now() - began) / 1000, bytes, p50, p99 };
}

if (positionals[0] === "serve") serve();
else await load();
