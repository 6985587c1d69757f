// A socket that comes back by itself. What is said on it is src/table/'s affair.
import { serverAddress, serverRoot } from "./server.js";

/** `offline` is a drop with no network, or after many. `look` is the page being hidden or shown. */
type Happening = "opened" | "heard" | "tick" | "dropped" | "offline" | "look" | "press";

/** After a tick, false means that the socket has been silent for too long. */
type Tell = (happening: Happening, text: string) => boolean;

export interface Socket {
  /** Sends nothing while there is no connection. */
  send(text: string): void;
  redial(): void;
  close(): void;
}

const DIAL_MS = 12_000;
/** How long a socket that may have slept has to answer. */
const WAKE_MS = 2500;
const FAILURES_TO_OFFLINE = 8;
const FAILURES_TO_SLOW_DOWN = 100;

function retryAfter(failures: number): number {
  // A server on this very device is still there when the browser sees no network.
  if (!navigator.onLine || failures > FAILURES_TO_SLOW_DOWN) return 20_000;
  // At random, so that a restarted server is not met by everybody at once.
  return Math.min(200 * 2 ** failures, 3000) * (0.5 + Math.random() / 2);
}

let early: WebSocket | undefined;

const addressOf = (route: string): string => serverAddress(route).href.replace(/^http/, "ws");

/** Opens the next socket while the code that will speak on it downloads. The server closes one that is never used. */
export function dialAhead(route: string): void {
  try {
    early ??= new WebSocket(addressOf(route));
  } catch {
    // `connect` will meet the same refusal, and tell of it.
  }
}

function socketFor(route: string): WebSocket {
  const [address, waiting] = [addressOf(route), early];
  early = undefined;
  return waiting?.url === address && waiting.readyState <= WebSocket.OPEN ? waiting : new WebSocket(address);
}

/** iOS leaves a dead socket looking open, so only an answer to a tick counts. */
export function connect(route: () => string, tell: Tell, tickMillis: number): Socket {
  const listening = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let tickedAt = -Infinity;
  let hasPressed = false;

  const next = (step: () => void, millis: number): void => {
    clearTimeout(timer);
    timer = setTimeout(step, millis);
  };
  const hangUp = (): void => {
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  };
  const drop = (): void => {
    hangUp();
    next(dial, retryAfter(failures++));
    tell(navigator.onLine && failures < FAILURES_TO_OFFLINE ? "dropped" : "offline", "");
  };
  const tick = (patience = tickMillis): void => {
    // Not as soon as it opens: a server that turns the page away at once is not one that works.
    failures = 0;
    tickedAt = performance.now();
    next(tick, patience);
    if (hasPressed) tell("press", "");
    hasPressed = false;
    if (!tell("tick", "")) drop();
  };
  const greet = (): void => {
    next(tick, tickMillis);
    tell("opened", "");
  };
  const dial = (): void => {
    hangUp();
    next(drop, DIAL_MS);
    try {
      socket = socketFor(route());
    } catch {
      // The page's policy forbids it.
      return next(drop, 0);
    }
    socket.onclose = drop;
    socket.onmessage = ({ data }) => typeof data === "string" && tell("heard", data);
    socket.addEventListener("message", () => dispatchEvent(new Event("emberdeep-heard")), { once: true });
    socket.onopen = greet;
    // Not at once: the caller does not hold this socket yet.
    if (socket.readyState === WebSocket.OPEN) queueMicrotask(() => socket && greet());
  };
  const resume = (): void => {
    tell("look", "");
    if (document.hidden) return;
    if (!socket) dial();
    else if (socket.readyState === WebSocket.OPEN && performance.now() - tickedAt > 1000) tick(WAKE_MS);
  };

  if (serverRoot() === undefined) {
    // The slot came from a site that has tables.
    next(() => tell("offline", ""), 0);
  } else {
    for (const press of ["pointerdown", "keydown"]) {
      addEventListener(press, () => (hasPressed = true), { capture: true, signal: listening.signal });
    }
    addEventListener("online", resume, listening);
    addEventListener("pageshow", resume, listening);
    addEventListener("offline", drop, listening);
    document.addEventListener("visibilitychange", resume, listening);
    dial();
  }
  return {
    send(text) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    },
    redial: dial,
    close() {
      listening.abort();
      clearTimeout(timer);
      hangUp();
    },
  };
}
