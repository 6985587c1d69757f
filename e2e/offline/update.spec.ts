import type { Page } from "@playwright/test";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, settled } from "../support/index.js";
import { storedIn, storedSave, takeStep } from "../support/saves.js";
import { LEFT, leaveGameInFirstRelease } from "./first-release.js";
import { cachedWasm, DIST, installed, release, releaseB, test, wasmIn } from "./host.js";

test.use({ installable: true });

const noticeIn = (page: Page) => page.getByRole("status").filter({ hasText: "A new release is ready" });

test("a new release arrives whole, and leaves the save alone @desktop", async ({ page, context, host }, info) => {
  await importFixture(page, "mid-fight");
  await expectSaved(page);
  await installed(page);
  const saves = await storedIn(page);
  const next = releaseB(info.outputPath("b"));

  // Half-way through the upload the host has all of B but its wasm.
  host.upload(next, (path) => !path.endsWith(".wasm"));
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
  });
  await expect(noticeIn(page)).toBeHidden();
  await page.reload();
  await expectScreen(page, "board");
  expect(await release(page)).toBe("A");

  host.upload(next);
  await page.reload();
  await expect(noticeIn(page)).toBeVisible({ timeout: 20_000 });
  expect(await release(page)).toBe("A");

  const secondTab = await context.newPage();
  await openTitle(secondTab);
  await expect(noticeIn(secondTab)).toBeVisible();

  host.shutDown();
  const reloads = [page.waitForEvent("load"), secondTab.waitForEvent("load")];
  await Promise.all([...reloads, button(noticeIn(page), "Update").click()]);
  await settled(page);
  await expectScreen(page, "board");
  await settled(secondTab);
  expect([await release(page), await release(secondTab)]).toEqual(["B", "B"]);
  expect(await storedIn(page)).toEqual(saves);
  expect(await cachedWasm(page)).toEqual(wasmIn(next));
});

test("the first release updates to this one, and its game plays on @desktop", async ({ page, host }) => {
  await leaveGameInFirstRelease(page, host);
  const saves = await storedIn(page);

  host.upload(DIST);
  await page.reload();
  await expect(noticeIn(page)).toBeVisible({ timeout: 20_000 });
  host.shutDown();
  await Promise.all([page.waitForEvent("load"), button(noticeIn(page), "Update").click()]);
  await settled(page);
  await expectScreen(page, "board");
  await expect(page.getByTestId("party-xp")).toHaveText(LEFT.seen.xp);
  await expect(page.getByTestId("turn")).toHaveAttribute("data-hero", LEFT.seen.hero);
  expect(await storedIn(page), "opening a save does not rewrite it").toEqual(saves);
  expect(await cachedWasm(page)).toEqual(wasmIn(DIST));

  await takeStep(page);
  await expectSaved(page);
  const written = await storedSave(page);
  expect(written).not.toBe(saves["slot-1"]?.save);
  expect(JSON.parse(written ?? "").version, "the newer format").toBeGreaterThan(1);
  await page.reload();
  await settled(page);
  await expectScreen(page, "board");
  expect(await storedSave(page)).toBe(written);
});
