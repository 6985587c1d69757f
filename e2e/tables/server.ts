// A real emberdeep-server of the test's own, and browser profiles to visit it with.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { expect, test as base } from "../support/index.js";
import { setPainted } from "../support/paint.js";

const PROGRAM = process.env.SERVER ?? "target/debug/emberdeep-server";
export const DIST = process.env.DIST ?? "dist";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

/** What a browser logs by itself for each try at a server that is not there. */
export const UNREACHABLE = /WebSocket connection to|net::ERR_/;

export interface Server {
  port: number;
  start(site?: string, ...flags: string[]): Promise<void>;
  /** As a power cut would. */
  kill(): Promise<void>;
}

interface Fixtures {
  server: Server;
  /** A page in a profile of its own. An error in its console fails the test. */
  profile: (options: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  server: async ({}, use, info) => {
    const port = Number(process.env.PORT ?? 8181) + 1 + info.parallelIndex;
    mkdirSync(info.outputDir, { recursive: true });
    let child: ChildProcess | undefined;
    const isHealthy = () => fetch(`http://127.0.0.1:${port}/healthz`).then(({ ok }) => ok, () => false);
    const start = async (site = DIST, ...more: string[]) => {
      const flags = ["--port", String(port), "--database", info.outputPath("tables.sqlite"), "--site", site];
      child = spawn(PROGRAM, [...flags, ...more], { stdio: "ignore" });
      await once(child, "spawn");
      await expect.poll(isHealthy, { intervals: [25] }).toBe(true);
    };
    const kill = async () => {
      if (child?.kill("SIGKILL")) await once(child, "exit");
    };
    await start();
    await use({ port, start, kill });
    await kill();
  },
  baseURL: ({ server }, use) => use(`http://127.0.0.1:${server.port}/`),
  profile: async ({ browser, baseURL, expectedErrors }, use, info) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, reducedMotion: "reduce", ...options });
      await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
      if (!process.env.PAINTED) await context.addInitScript(setPainted, false);
      context.on("weberror", (thrown) => errors.push(String(thrown.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      const page = await context.newPage();
      pages.push(page);
      return page;
    });
    for (const [number, page] of info.status === "passed" ? [] : pages.entries()) {
      writeFileSync(info.outputPath(`profile-${number}.txt`), await page.locator("body").ariaSnapshot().catch(String));
    }
    const unexpected = errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)));
    await Promise.all(pages.map((page) => page.context().close()));
    expect(unexpected, "console errors").toEqual([]);
  },
});

export { expect };
