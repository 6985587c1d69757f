// Late parts of the wasm, with no offline copy to fall back on. Only a release build has any.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import xz from "xz-decompress";
import { hero } from "../support/board.js";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, settled } from "../support/index.js";
import { storedIn } from "../support/saves.js";
import { DIST, release, releaseB, test, wasmIn } from "./host.js";

const failureIn = (page: Page) => page.getByRole("dialog", { name: "Part of the game did not load" });
const helpIn = (page: Page) => page.getByRole("dialog", { name: "Help" });
const codeIn = (site: string) => readdirSync(site).filter((name) => name.startsWith("emberdeep-")).sort();

/** Runs in the page: the selectors of `all` that match something, and that the page's own sheet lacks. */
function missingRules(all: string): string[] {
  const selectors = (rules: CSSRuleList): string[] =>
    [...rules].flatMap((rule) => {
      if (rule instanceof CSSStyleRule) return rule.selectorText.split(/, (?![^(]*\))/);
      return rule instanceof CSSGroupingRule ? selectors(rule.cssRules) : [];
    });
  const whole = new CSSStyleSheet();
  whole.replaceSync(all);
  const own = new Set([...document.styleSheets].flatMap(({ cssRules }) => selectors(cssRules)));
  const missing = selectors(whole.cssRules).filter((selector) => !own.has(selector));
  if (missing.length === 0) throw new Error("No rule is late.");
  const atRest = (selector: string) => selector.replace(/::.*|:(hover|active|focus[a-z-]*)/g, ":is(*)");
  return missing.filter((selector) => document.querySelector(atRest(selector)));
}

test("every part is fetched once, while the player is idle @desktop", async ({ page, host }) => {
  const lastPart = page.waitForEvent("requestfinished", (request) => request.url().includes("late-reader"));
  await openTitle(page);
  await lastPart;
  await button(page, "Help").click();
  await expect(helpIn(page)).toBeVisible();
  expect(host.requests.filter((path) => path.startsWith("emberdeep-")).sort()).toEqual(codeIn(host.site));
});

test("the way to the first board needs no late style @phone", async ({ page }) => {
  await page.route(/emberdeep-late-/, () => undefined);
  const all = readFileSync(join(DIST, codeIn(DIST).find((name) => name.endsWith(".css")) ?? ""), "utf8");
  await openTitle(page);
  for (const next of ["New game", "Start", "Begin adventure", ""]) {
    await settled(page);
    expect(await page.evaluate(missingRules, all), `before ${next || "play"}`).toEqual([]);
    if (next) await button(page, next).click();
  }
});

test("presses on a board that waits for its part play one command @desktop", async ({ page, expectedErrors }) => {
  expectedErrors.push(/late-styles/);
  await page.route(/late-styles/, (route) => route.abort());
  await openTitle(page);
  for (const name of ["New game", "Start", "Begin adventure"]) await button(page, name).click();
  await expectSaved(page);
  const saves = await storedIn(page);
  const square = page.locator(".reach").first();
  const goal = (await square.getAttribute("data-square")) ?? "";
  await square.evaluate((square: HTMLElement) => {
    square.click();
    document.querySelector<HTMLElement>(".turn__end button")?.click();
  });
  await expect(failureIn(page)).toBeVisible();
  expect(await storedIn(page)).toEqual(saves);

  await page.unrouteAll();
  await settled(page);
  await button(page, "Retry").click();
  await expect(hero(page, "quinn")).toHaveAttribute("data-square", goal);
  await settled(page);
  await expect(page.getByTestId("turn")).toHaveAttribute("data-hero", "quinn");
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
