// Downloads the late parts of the wasm, and their styles (src/platform/late.rs).
// The game's script names each by its contents, so a tab can only ever get the parts of its own release.
import { AS_WASM, unpacked } from "./wasm.js";

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { styles: string };

/** A download that takes longer counts as failed, so that the player is offered Retry. */
const PATIENCE_MS = 30_000;

const loaders = new Map<string, () => Promise<unknown>>();
const arrived = new Set<string>();
const tried = new Set<string>();
let restyling: Promise<void> | undefined;

function request(path: string): Promise<Response> {
  // The browser may have kept whatever made the last try fail.
  const cache = tried.has(path) ? "reload" : "default";
  tried.add(path);
  return fetch(path, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** The whole sheet takes the place of the page's share of it, so that the rules keep their order. */
async function restyle(): Promise<void> {
  const response = await request(BUILD.styles);
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`No ${response.url}`);
  document.querySelector("#styles")?.replaceChildren(await response.text());
}

function allStyles(): Promise<void> {
  return (restyling ??= restyle().catch((error: unknown) => {
    restyling = undefined;
    throw error;
  }));
}

/** The global `emberdeepParts`. The game calls `load`, and scripts/site/split.js has its script call the rest. */
export const parts = {
  offer(name: string, loader: () => Promise<unknown>): void {
    loaders.set(name, loader);
  },

  has: (name: string): boolean => arrived.has(name),

  async load(name: string): Promise<void> {
    const loader = loaders.get(name);
    // The reader draws nothing.
    if (loader) await Promise.all([loader(), name === "reader" || allStyles()]);
    arrived.add(name);
  },

  async download(path: string): Promise<Response> {
    // Read whole: the decoder serves one stream at a time, and a part is not read until those that it needs are in.
    return new Response(await unpacked(await request(path)).arrayBuffer(), AS_WASM);
  },
};

/** A failure goes untold here, since the part is asked for again when it is needed. */
export async function loadAllParts(): Promise<void> {
  for (const name of [...loaders.keys()].sort()) await parts.load(name).catch(() => undefined);
}
