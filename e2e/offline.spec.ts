// The installed copy, on a host of the test's own that serves the game from a sub-folder.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, openAsBlob, readdirSync, rmSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import xz from "xz-decompress";
import type { Page } from "@playwright/test";
import { staticServer } from "../scripts/static-server.js";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, settled, test as base } from "./support/index.js";
import { storedIn, takeStep } from "./support/saves.js";

const DIST = process.env.DIST ?? "dist";

interface Host {
  url: string;
  /** The folder that is served as the game. */
  site: string;
  shutDown(): void;
}

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  host: async ({}, use, info) => {
    const root = info.outputPath("host");
    const site = join(root, "games", "emberdeep");
    cpSync(DIST, site, { recursive: true });
    const server = staticServer(root);
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const shutDown = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/emberdeep/`, site, shutDown });
    shutDown();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ installable: true });

/** Assembles a second release, whose wasm and script have new names and contents. */
async function buildB(folder: string): Promise<string> {
  const built = (ending: string) => join(DIST, readdirSync(DIST).find((name) => name.startsWith("emberdeep") && name.endsWith(ending)) ?? "");
  mkdirSync(folder);
  cpSync("index.html", join(folder, "index.html"));
  cpSync(built(".js"), join(folder, "emberdeep-bbbbbbbbbbbbbbbb.js"));
  const wasm = new xz.XzReadableStream((await openAsBlob(built(".wasm"))).stream());
  writeFileSync(join(folder, "emberdeep-bbbbbbbbbbbbbbbb_bg.wasm"), Buffer.from(await new Response(wasm).arrayBuffer()));
  appendFileSync(join(folder, "emberdeep-bbbbbbbbbbbbbbbb.js"), ";globalThis.release = 'B';");
  execFileSync(process.execPath, ["scripts/site/assemble.js"], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const release = (page: Page) => page.evaluate(() => Reflect.get(globalThis, "release") ?? "A");

test("after one visit to the title, the game installs and plays with the host gone @phone", async ({ page, context, host }) => {
  const elsewhere: string[] = [];
  context.on("request", (request) => request.url().startsWith(host.url) || elsewhere.push(request.url()));
  await openTitle(page);
  await installed(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.shutDown();
  await devtools.send("Network.clearBrowserCache");
  // Any picture or font that is missing from the offline copy logs an error, which fails the test.
  await importFixture(page, "villain");
  await takeStep(page);
  await expectSaved(page);
  await page.reload();
  await expectScreen(page, "board");
  expect(elsewhere).toEqual([]);
});

test("a new release arrives whole, with a notice, and leaves the save alone @desktop", async ({ page, context, host }, info) => {
  const notice = page.getByRole("status").filter({ hasText: "A new release is ready" });
  await importFixture(page, "mid-fight");
  await expectSaved(page);
  await installed(page);
  const saves = await storedIn(page);
  const next = await buildB(info.outputPath("b"));

  // Half-way through the upload the host has B's page and worker, but not its wasm.
  rmSync(host.site, { recursive: true });
  cpSync(next, host.site, { recursive: true, filter: (path) => !path.endsWith(".wasm") });
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update().then(() => navigator.serviceWorker.ready);
    while (installing && installing.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
  });
  await expect(notice).toBeHidden();
  await page.reload();
  await expectScreen(page, "board");
  expect(await release(page)).toBe("A");

  cpSync(next, host.site, { recursive: true });
  await page.reload();
  await expect(notice).toBeVisible({ timeout: 20_000 });
  expect(await release(page)).toBe("A");

  const secondTab = await context.newPage();
  await openTitle(secondTab);
  await expect(secondTab.getByText("A new release is ready")).toBeVisible();

  host.shutDown();
  await Promise.all([page.waitForEvent("load"), secondTab.waitForEvent("load"), button(notice, "Update").click()]);
  await settled(page);
  await expectScreen(page, "board");
  await settled(secondTab);
  expect([await release(page), await release(secondTab)]).toEqual(["B", "B"]);
  expect(await storedIn(page)).toEqual(saves);
  const cached = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  expect(cached.filter((url) => url.endsWith(".wasm"))).toEqual([`${host.url}emberdeep-bbbbbbbbbbbbbbbb.xz.wasm`]);
});
