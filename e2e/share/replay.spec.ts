import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectSaved,
  expectScreen,
  importFixture,
  openTitle,
  settled,
  test,
} from "../support/index.js";
import { downloadFrom, fixtureText, offerFile, retreat, storedIn, takeStep } from "../support/saves.js";

/** The final state of each recorded game, as the native build computed it. */
const BY_NAME: Record<string, number> = JSON.parse(readFileSync(new URL("fingerprints.json", import.meta.url), "utf8"));
const FINGERPRINTS = Object.entries(BY_NAME).map(([name, fingerprint]) => ({ name, fingerprint }));
const RECORDED = fixtureText(FINGERPRINTS[0]!.name);

const linkTo = (replay: string) => `./#replay=${deflateSync(replay).toString("base64url")}`;
const position = (page: Page) => page.getByTestId("replay-position");

async function finalFingerprint(page: Page): Promise<number> {
  await page.getByRole("slider", { name: "Position" }).press("End");
  await expect(position(page)).toHaveText(/Victory|Defeat|Retreat/);
  return Number(await page.getByRole("region", { name: "Replay" }).getAttribute("data-fingerprint"));
}

test("recorded games end in wasm exactly as they do natively @desktop", async ({ page }) => {
  await openTitle(page);
  for (const { name, fingerprint } of FINGERPRINTS) {
    await button(page, "Saves").click();
    await offerFile(page, fixtureText(name));
    expect(await finalFingerprint(page), name).toBe(fingerprint);
    await button(page, "Leave replay").click();
  }
  expect(await storedIn(page)).toEqual({});
});

test("a replay plays, pauses, steps and scrubs, and a reload keeps its place @phone", async ({ page }) => {
  await page.clock.install();
  await page.goto(`${linkTo(RECORDED)}/?utm_source=chat`);
  await expect(position(page)).toHaveText(/^Step 0 of/);
  await expect(button(page, "End turn")).toHaveCount(0);
  const board = async () => (await settled(page), page.locator(".replay__board").innerText());
  for (let step = 0; step < 6; step++) await button(page, "Step forward").click();
  await expect(position(page)).toHaveText(/^Step 6 of/);
  const stepped = await board();

  await button(page, "Play").click();
  await expect(position(page)).toHaveText(/^Step (9|\d\d) of/);
  await button(page, "Pause").click();
  const paused = await position(page).innerText();
  await page.clock.runFor(5000);
  await expect(position(page)).toHaveText(paused);
  expect(await board()).not.toBe(stepped);

  await page.getByRole("slider", { name: "Position" }).fill("7");
  await button(page, "Step back").click();
  await page.reload();
  await expect(position(page)).toHaveText(/^Step 6 of/);
  expect(await board()).toBe(stepped);
});

test("a replay is shared by link or file, and watching leaves the save alone @desktop", async ({ page, browser }) => {
  await importFixture(page, "study");
  await button(page, "Begin adventure").click();
  await expectScreen(page, "board");
  await takeStep(page);
  await retreat(page);
  await expectSaved(page);
  const saved = await storedIn(page);
  await button(page, "Share replay").click();
  await expect(page.getByTestId("replay-link")).toContainText("#replay=");
  const link = await page.getByTestId("replay-link").innerText();
  const file = await downloadFrom(button(page, "Download file"));
  await page.keyboard.press("Escape");
  await button(page, "Watch replay").click();
  const ending = await finalFingerprint(page);
  await button(page, "Leave replay").click();
  await expectScreen(page, "defeat");
  expect(await storedIn(page)).toEqual(saved);

  const friend = await browser.newPage();
  await friend.goto(`${link}/`);
  expect(await finalFingerprint(friend)).toBe(ending);
  await button(friend, "Leave replay").click();
  await button(friend, "Saves").click();
  await offerFile(friend, file);
  expect(await finalFingerprint(friend)).toBe(ending);
  await friend.close();
});

test("a replay from other rules, or a broken one, says so and shows no game @desktop", async ({ page }) => {
  const otherRules = JSON.stringify({ ...JSON.parse(RECORDED), rules: 99 });
  const refusals: [string, RegExp][] = [
    [linkTo(otherRules), /newer release.*rules/],
    [linkTo(RECORDED).slice(0, -20), /cut short/],
    [linkTo(" ".repeat(6_000_000)), /limit of 5 MB/],
    [linkTo(`{"format":${"[".repeat(20_000)}${"]".repeat(20_000)}}`), /limit of 64 levels/],
  ];
  for (const [address, cause] of refusals) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await settled(page);
    await button(page, "OK").press("Enter");
  }
  await button(page, "Saves").click();
  await offerFile(page, otherRules);
  await expect(page.getByRole("alert")).toContainText(/rules/);
  await expectScreen(page, "title");
});
