// The wasm's download, with no offline copy to fall back on.
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle } from "../support/index.js";
import { storedIn } from "../support/saves.js";
import { DIST, test, wasmIn } from "./host.js";

test("half a wasm gives a way to retry, and loses nothing @desktop", async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/WebAssembly/);
  await importFixture(page, "mid-fight");
  await expectSaved(page);
  const saves = await storedIn(page);

  const path = join(host.site, wasmIn(host.site)[0] ?? "");
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, 100_000));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Check your connection");

  // The browser has kept the half, as the host told it to.
  writeFileSync(path, whole);
  await button(page, "Retry").click();
  await expectScreen(page, "board");
  expect(await storedIn(page)).toEqual(saves);
});

test("a download that stalls gives a way to retry @desktop", async ({ page, expectedErrors }) => {
  expectedErrors.push(/stalled/);
  await page.clock.install();
  await page.route("**/*.wasm", () => undefined);
  await page.goto("./");
  await page.clock.fastForward(30_000);
  await expect(button(page, "Retry")).toBeVisible();
});

test("the wasm is downloaded once, whatever type the host gives it @desktop", async ({ page, host }) => {
  host.headers["Content-Type"] = "application/octet-stream";
  await page.route(
    (url) => !url.pathname.endsWith(".wasm"),
    (route) => route.fulfill({ path: join(DIST, route.request().url().slice(host.url.length) || "index.html") }),
  );
  await openTitle(page);
  await button(page, "Saves").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(host.requests.toSorted()).toEqual(wasmIn(DIST));
});

test("a first move needs only the board's part, and a part that fails gives Retry @phone", async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const mend = host.refuse(/part-(tables|rest)/);
  await openTitle(page);
  for (const name of ["New game", "Start", "Begin adventure"]) await button(page, name).click();
  await page.locator(".reach:not(.reach--harmful)").first().click();
  await expect(button(page, "Undo")).toBeEnabled();
  await expectSaved(page);
  const saves = await storedIn(page);

  await button(page, "Menu").click();
  await expect(page.getByRole("alert")).toContainText("A part of the game did not arrive");
  mend();
  await button(page, "Retry").click();
  await expect(page.getByRole("dialog")).toContainText("Retreat");
  expect(await storedIn(page)).toEqual(saves);
});

for (const where of ["in a worker", "in the page, where a host forbids workers"]) {
  test(`Hint thinks ${where} @desktop`, async ({ page, host, expectedErrors }) => {
    const isForbidden = where.includes("forbids");
    if (isForbidden) {
      expectedErrors.push(/worker-src/);
      host.headers["Content-Security-Policy"] = "worker-src 'none'";
    }
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...parameters: ConstructorParameters<typeof Worker>) {
          super(...parameters);
          this.addEventListener("message", () => Object.assign(window, { hasWorkerAnswered: true }));
        }
      };
    });
    await importFixture(page, "second/room");
    await button(page, "Hint").click();
    await expect(button(page, "Play hint")).toBeVisible();
    expect(await page.evaluate(() => "hasWorkerAnswered" in window)).toBe(!isForbidden);
  });
}

test("a release's wasm does not name the builder's home folder @desktop", () => {
  expect(wasmIn(DIST).filter((name) => readFileSync(join(DIST, name)).includes(join(homedir(), "/")))).toEqual([]);
});
