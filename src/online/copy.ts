// The server's copy of this browser's saves, which it keeps under a cookie.
import { playerIdle } from "../boot/idle.js";

const ADDRESS = "api/copy";
const GAP_MS = 2000;
const RETRY_MS = 30_000;
/** The most that a browser sends for a page that is closing. */
const KEEPALIVE_BYTES = 60_000;

/** The whole archive, or nothing if it is not fit to be sent. */
type Archive = () => string | undefined;

let due: Archive | undefined;
let sent: string | undefined;
let sending: Promise<void> | undefined;
/** Requests go one at a time, so that an older copy never lands on a newer one, or on a deletion. */
let lastRequest: Promise<unknown> = Promise.resolve();

const pause = (millis: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, millis));
const through = (blob: Blob, codec: GenericTransformStream): Promise<Blob> =>
  new Response(blob.stream().pipeThrough(codec)).blob();

async function network(): Promise<void> {
  if (!navigator.onLine) await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
}

async function request(method: string, body?: Blob): Promise<Response> {
  const response = await fetch(ADDRESS, { method, body, keepalive: body && body.size < KEEPALIVE_BYTES });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = lastRequest.then(work);
  lastRequest = result.catch(() => undefined);
  return result;
}

async function readCopy(wanted: boolean): Promise<string | undefined> {
  const response = await request(wanted ? "GET" : "HEAD");
  if (response.headers.get("emberdeep-copy") === "off") return undefined;
  const blob = await response.blob();
  const isPlain = blob.size === 0 || (await blob.slice(0, 1).text()) === "{";
  // A copy that cannot be unpacked never will be, and is best replaced.
  return (isPlain ? blob : await through(blob, new DecompressionStream("gzip")).catch(() => new Blob())).text();
}

/** Renews the cookie. Gives the archive, "" if there is none or it is not `wanted`, or nothing if the copy is off. */
export async function visitCopy(wanted: boolean): Promise<string | undefined> {
  if (!wanted) await playerIdle();
  await network();
  return readCopy(wanted).catch(() => pause(RETRY_MS).then(() => visitCopy(wanted)));
}

/** A page that is closing has no time to compress. */
async function send(isClosing: boolean): Promise<void> {
  const archive = due;
  const text = archive?.();
  due = undefined;
  if (text === undefined || text === sent) return;
  const plain = new Blob([text]);
  try {
    if (isClosing && plain.size < KEEPALIVE_BYTES) await request("PUT", plain);
    else await inTurn(async () => request("PUT", await through(plain, new CompressionStream("gzip"))));
    sent = text;
  } catch (error) {
    due ??= archive;
    throw error;
  }
}

async function sendWhileDue(refresh: () => Promise<void>): Promise<void> {
  while (due) {
    await playerIdle();
    await network();
    await refresh();
    await send(false).then(
      () => pause(GAP_MS),
      () => pause(RETRY_MS),
    );
  }
  sending = undefined;
}

/** Sends the archive when the player next pauses or leaves. `refresh` takes in what other tabs have written. */
export function copySoon(archive: Archive, refresh: () => Promise<void>): void {
  due = archive;
  sending ??= sendWhileDue(refresh);
}

export async function switchCopy(isOn: boolean): Promise<void> {
  due = undefined;
  await inTurn(() => request(isOn ? "POST" : "DELETE"));
  sent = undefined;
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden && navigator.onLine) send(true).catch(() => undefined);
});
