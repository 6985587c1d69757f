import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectSaved, expectScreen, importFixture, openTitle, settled } from "../support/index.js";
import { takeStep } from "../support/saves.js";
import { cachedWasm, installed, restamp, test, wasmIn } from "./host.js";

test.use({ installable: true });

test("after one visit, the game installs and plays with the host gone @phone", async ({ page, context, host }) => {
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

test("a returning player's board fetches no icon and no font of its own @desktop", async ({ page }) => {
  await importFixture(page, "second/room");
  await installed(page);
  await page.close();

  const tab = await page.context().newPage();
  const allIcons = tab.waitForResponse(/icons\.json$/);
  await openTitle(tab);
  await (await allIcons).finished();
  await tab.evaluate(() => document.fonts.ready);
  const fetched: string[] = [];
  tab.on("request", (request) => /fetch|font/.test(request.resourceType()) && fetched.push(request.url()));
  await tab.getByRole("button", { name: "Continue" }).click();
  await expectScreen(tab, "board");

  expect(await tab.locator('.art path[d^="M" i]').count()).toBeGreaterThan(20);
  await expect(tab.locator('.art path[d=""]')).toHaveCount(0);
  expect(fetched.filter((url) => /\/(icons|fonts)\//.test(url))).toEqual([]);
});

test("it installs on a fussy host, and refills a wiped cache @desktop", async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/404.*emberdeep\/$/);
  for (const name of ["_headers", ".nojekyll", "CNAME", "._emblem.svg"]) writeFileSync(join(host.site, name), "");
  restamp(host.site);
  host.refuse(/^([._]|CNAME|$)/);
  await page.goto("index.html");
  await installed(page);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => cachedWasm(page)).toEqual(wasmIn(host.site));
  host.shutDown();
  await page.reload();
  await settled(page);
  await expectScreen(page, "title");
});

test("the offline copy tries again after the network drops @desktop", async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/404|bad HTTP response|integrity/);
  const askedFor = (name: string) => expect.poll(() => host.requests).toContain(name);
  const [sendWorker, sendFile] = [host.refuse(/^service-worker/), host.refuse(/^licenses/)];
  await openTitle(page);
  await askedFor("service-worker.js");
  sendWorker();
  await askedFor("licenses.txt");
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  sendFile();
  await installed(page);
  expect(await cachedWasm(page)).toEqual(wasmIn(host.site));
});

test("taking over from a parent folder's service worker is not an update @desktop", async ({ page, host }) => {
  writeFileSync(join(host.site, "../index.html"), '<link rel="icon" href="data:,">');
  writeFileSync(join(host.site, "../worker.js"), "onfetch = () => {}");
  await page.goto("../");
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("worker.js");
    await navigator.serviceWorker.ready;
  });
  await page.addInitScript(() => addEventListener("emberdeep-update-taken", () => console.error("Told to reload")));
  await openTitle(page);
  expect(await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toMatch(/games\/worker\.js$/);
  await installed(page);
});
