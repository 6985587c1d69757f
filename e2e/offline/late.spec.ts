// Late parts of the wasm, with no offline copy to fall back on. Only a release build has any.
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import xz from "xz-decompress";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, settled } from "../support/index.js";
import { storedIn } from "../support/saves.js";
import { DIST, release, releaseB, test, wasmIn } from "./host.js";

const failureIn = (page: Page) => page.getByRole("dialog", { name: "Part of the game did not load" });
const helpIn = (page: Page) => page.getByRole("dialog", { name: "Help" });

test("every part is fetched once, while the player is idle @desktop", async ({ page, host }) => {
  const lastPart = page.waitForEvent("requestfinished", (request) => request.url().includes("late-reader"));
  await openTitle(page);
  await lastPart;
  await button(page, "Help").click();
  await expect(helpIn(page)).toBeVisible();
  expect(host.requests.filter((path) => path.endsWith(".wasm")).sort()).toEqual(wasmIn(host.site));
});

test("a dialog waits for its part, and can be given up or retried @phone", async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/late-menus/);
  let cutOff = () => {};
  const held = new Promise<void>((resolve) => (cutOff = resolve));
  await page.route(/late-menus/, (route) => held.then(() => route.abort()));
  await openTitle(page);
  await button(page, "Help").click();
  await expect(page.locator(".late-progress")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  cutOff();
  await expect(failureIn(page).getByRole("alert")).toContainText("Check your connection");
  await settled(page);
  await button(failureIn(page), "Close").click();

  // Now the host has only half of the file.
  const part = join(host.site, wasmIn(host.site).find((name) => name.includes("late-menus")) ?? "");
  const whole = readFileSync(part);
  writeFileSync(part, whole.subarray(0, whole.length / 2));
  await page.unrouteAll();
  await settled(page);
  await button(page, "Help").click();
  await expect(failureIn(page)).toBeVisible();
  writeFileSync(part, whole);
  await settled(page);
  await button(page, "Retry").click();
  await expect(helpIn(page)).toBeVisible();
  await expect(failureIn(page)).toBeHidden();
});

test("a save whose reader fails to arrive is kept, and opens on Retry @desktop", async ({ page, expectedErrors }) => {
  expectedErrors.push(/late-reader/);
  await importFixture(page, "mid-fight");
  await expectSaved(page);
  const saves = await storedIn(page);
  await page.route(/late-reader/, (route) => route.abort());
  await page.reload();
  await expect(failureIn(page)).toBeVisible();
  await expect(page.getByText(/damaged/i)).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Retry").click();
  await expectScreen(page, "board");
  expect([await storedIn(page), await storedIn(page, "damaged")]).toEqual([saves, {}]);
});

test("a tab never takes a part from a newer release @desktop", async ({ page, host, expectedErrors }, info) => {
  expectedErrors.push(/emberdeep-late-/);
  await page.route(/emberdeep-late-/, (route) => route.abort());
  await openTitle(page);
  host.upload(releaseB(info.outputPath("b")));
  await page.unrouteAll();
  await button(page, "Help").click();
  await expect(failureIn(page)).toContainText("a new release may have replaced this one");
  await settled(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await button(page, "Help").click();
  await expect(helpIn(page)).toBeVisible();
  expect(await release(page)).toBe("B");
});

test("no wasm names the builder's home folder @desktop", async () => {
  for (const name of wasmIn(DIST)) {
    const packed = new Blob([readFileSync(join(DIST, name))]).stream();
    const wasm = await new Response(new xz.XzReadableStream(packed)).text();
    expect(wasm.startsWith("\0asm") && !wasm.includes(join(homedir(), "/")), name).toBe(true);
  }
});
