// A host of the test's own, which serves the game from a sub-folder.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { addOfflineCopy } from "../../scripts/site/offline.js";
import { host } from "../../scripts/static-server.js";
import { test as base } from "../support/index.js";

export const DIST = process.env.DIST ?? "dist";
const FOLDER = "games/emberdeep/";

/** A packed copy would be sent in place of a file that a test has changed. */
const isOriginal = (path: string) => !/\.(br|gz)$/.test(path);

export interface Host {
  url: string;
  /** The folder that is served as the game. */
  site: string;
  /** The addresses within the game's folder that have been asked for. */
  requests: string[];
  /** Sent with every answer. */
  headers: Record<string, string>;
  /** Answers 404 for the addresses within the game's folder that match. Gives the way to end that. */
  refuse(pattern: RegExp): () => void;
  /** Replaces the site with a copy of a folder. */
  upload(folder: string, only?: (path: string) => boolean): void;
  shutDown(): void;
}

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  host: async ({}, use, info) => {
    const root = info.outputPath("host");
    const site = join(root, FOLDER);
    const upload: Host["upload"] = (folder, only) => {
      rmSync(site, { recursive: true, force: true });
      cpSync(folder, site, { recursive: true, filter: (path) => isOriginal(path) && (only?.(path) ?? true) });
    };
    upload(DIST);
    const { url, server } = await host(root);
    const requests: string[] = [];
    const refused = new Set<RegExp>();
    const headers: Host["headers"] = {};
    server.prependListener("request", (request, response) => {
      response.setHeaders(new Map(Object.entries(headers)));
      const path = request.url?.slice(FOLDER.length + 1) ?? "";
      requests.push(path);
      if ([...refused].some((pattern) => pattern.test(path))) request.url = "/refused";
    });
    const shutDown = () => server.close().closeAllConnections();
    const refuse = (pattern: RegExp) => {
      refused.add(pattern);
      return () => refused.delete(pattern);
    };
    await use({ url: url + FOLDER, site, requests, headers, refuse, upload, shutDown });
    shutDown();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Gives a site whose files have changed a new stamp and service worker, as a build would. */
export function restamp(site: string): void {
  const page = join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/<meta name="build"[^>]*>/, ""));
  addOfflineCopy(site);
}

/** Makes release B: the same game, but all its code has new names, and its script tells `release` so. */
export function releaseB(folder: string): string {
  cpSync(DIST, folder, { recursive: true, filter: isOriginal });
  const renamed = (text: string) => text.replace(/(emberdeep[a-z-]*-[0-9a-f]{16})\./g, "$1bbbb.");
  for (const name of readdirSync(folder).filter((name) => /^(emberdeep-.*\.js|index\.html)$/.test(name))) {
    const mark = name.endsWith(".js") ? ";globalThis.release = 'B';" : "";
    writeFileSync(join(folder, name), renamed(readFileSync(join(folder, name), "utf8")) + mark);
  }
  for (const name of readdirSync(folder)) renameSync(join(folder, name), join(folder, renamed(name)));
  restamp(folder);
  return folder;
}

export function release(page: Page): Promise<string> {
  return page.evaluate(() => Reflect.get(globalThis, "release") ?? "A");
}

export async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL === new URL("service-worker.js", location.href).href;
  });
}

/** The names of the wasm files in every cache. */
export async function cachedWasm(page: Page): Promise<string[]> {
  const addresses = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  return addresses.flatMap((address) => /[^/]*\.wasm$/.exec(address) ?? []).sort();
}

export function wasmIn(site: string): string[] {
  return readdirSync(site).filter((name) => name.endsWith(".wasm")).sort();
}
