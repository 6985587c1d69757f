// What the game may ask about the network before its script is here (src/table/net.rs).
import { serverRoot } from "../online/server.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { online: string };

const RETRY_MS = 3000;
const ANSWER_MS = 1000;

let script: Promise<unknown> | undefined;

function fetchScript(retries: number): Promise<unknown> {
  // A browser remembers that an import failed, and would not ask for the same address again.
  return import(new URL(BUILD.online + (retries ? `?${retries}` : ""), document.baseURI).href).catch(() =>
    new Promise((resolve) => setTimeout(resolve, RETRY_MS * (retries + 1))).then(() => fetchScript(retries + 1)),
  );
}

/** The global `emberdeepOnline`. */
export const online = {
  hasServer: (): boolean => serverRoot() !== undefined,
  isInvited: (): boolean => isInvited,
  keepsCopy: (): boolean => serverRoot() === "./" && navigator.cookieEnabled,
  hasCopy: (): boolean => document.cookie.split("; ").includes("emberdeep-copy=on"),
  canPush: (): boolean => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window,
  canShare: (): boolean => "share" in navigator,
  share: (url: string): void => void navigator.share({ title: "Emberdeep", url }).catch(() => undefined),
  load: (): Promise<unknown> => (script ??= fetchScript(0)),
};

/** Whether the page was opened by a link to a table. */
export const isInvited = /^#(table|seat)=/.test(location.hash) && online.hasServer();

if (isInvited) void online.load();

/** Resolves when a table next speaks, or soon anyway. */
export function tableAnswer(): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("emberdeep-heard", resolve, { once: true });
    setTimeout(resolve, ANSWER_MS);
  });
}
