import type { Page } from "@playwright/test";
import { button, expect, expectSaved, expectScreen, openTitle, settled, test } from "../support/index.js";
import { leaveToTitle, retreat, storedIn, storedSave, takeStep } from "../support/saves.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(page: Page, name: string): Promise<string> {
  await settled(page);
  await button(page, name).press("Enter");
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function start(page: Page, name: string): Promise<void> {
  await settled(page);
  await button(page, name).press("Enter");
  await expectScreen(page, "board");
  await settled(page);
  await expectSaved(page);
}

test("a typed seed and its link give the same game, and touch no campaign slot @phone", async ({ page, browser }) => {
  await openTitle(page);
  await button(page, "Seeded game").click();
  await page.getByRole("group", { name: "Adventure" }).getByRole("radio").nth(2).press("Space");
  await page.getByRole("radio", { name: "Hard" }).press("Space");
  await page.getByLabel("Seed", { exact: true }).fill("Żar & <ember> #1");
  const link = await copied(page, "Copy link");
  await start(page, "Start");
  expect(Object.keys(await storedIn(page))).toEqual(["seeded"]);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByLabel("Seed", { exact: true })).toHaveValue("Żar & <ember> #1");
  await start(friend, "Start");
  for (const player of [page, friend]) {
    await takeStep(player);
    await expectSaved(player);
  }
  expect(await storedSave(friend, "seeded")).toBe(await storedSave(page, "seeded"));
  await friend.reload();
  await expectScreen(friend, "board");
  await expect(friend.getByRole("dialog", { name: "Seeded game" })).toHaveCount(0);
  await friend.close();
});

test("a bad link says why, and changes nothing @desktop", async ({ page }) => {
  await openTitle(page);
  await button(page, "Seeded game").click();
  const link = await copied(page, "Copy link");
  await page.keyboard.press("Escape");
  const refusals: [string, RegExp][] = [
    [link.replace("adventure=", "adventure=x"), /no adventure/],
    [link.slice(0, -2), /no difficulty/],
    [link.replace(/edition=\d+/, "edition=999"), /newer release/],
    [link.replace("seed=", `seed=${"x".repeat(500)}`), /\d+ characters/],
    ["./#replay=%%%", /cut short or altered/],
    [`./#replay=${"A".repeat(40_000)}`, /limit of 32000 characters/],
  ];
  for (const [address, cause] of refusals) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await settled(page);
    await button(page, "OK").press("Enter");
  }
  expect(await storedIn(page)).toEqual({});
});

test("the daily dungeon goes by the UTC date, in any time zone @desktop", async ({ browser }) => {
  const dungeonAt = async (time: string, timezoneId: string) => {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    await page.goto("./#daily");
    await expect(page.getByRole("dialog")).toContainText(time.slice(0, 10));
    await start(page, "Play");
    const save = await storedSave(page, "daily");
    await page.close();
    return save;
  };
  const early = await dungeonAt("2027-03-04T00:01Z", "America/Los_Angeles");
  expect(await dungeonAt("2027-03-04T23:59Z", "Asia/Tokyo")).toBe(early);
  expect(await dungeonAt("2027-03-05T00:01Z", "America/Los_Angeles")).not.toBe(early);
});

test("a daily's first try resumes, counts and keeps its replay; the next is practice @phone", async ({ page }) => {
  const caption = page.getByTestId("challenge-result");
  await page.clock.setFixedTime("2027-03-04T12:00Z");
  await openTitle(page);
  const home = page.url();
  await button(page, "Daily dungeon").click();
  await start(page, "Play");
  await takeStep(page);
  await leaveToTitle(page);
  await button(page, "Daily dungeon").click();
  await start(page, "Resume");
  await retreat(page);
  await expectSaved(page);
  await expect(caption).toHaveText("Daily 2027-03-04");
  const result = await copied(page, "Copy result");
  const [, turns, score] = /^Emberdeep daily 2027-03-04: .+\nRetreat in (\d+) turns?, score (\d+)\n/.exec(result) ?? [];
  expect(result).toContain(`${home}#daily`);
  const counted = await storedSave(page, "daily");

  await page.goto("./#daily.");
  await start(page, "Play again");
  await retreat(page);
  await expectSaved(page);
  await page.reload();
  await expect(caption).toContainText("Practice");
  expect(turns).not.toBe("1");
  expect(await copied(page, "Copy result")).toMatch(/^Emberdeep daily 2027-03-04 \(practice\): .+\nRetreat in 1 turn,/);
  expect(await storedSave(page, "daily")).toBe(counted);

  await page.goto("./#daily?utm_source=chat");
  const dialog = page.getByRole("dialog", { name: "Daily dungeon" });
  await expect(button(dialog, "Watch replay")).toBeVisible();
  await expect(button(dialog, "Play again")).toBeFocused();
  await page.clock.setFixedTime("2027-03-05T00:00:01Z");
  await expect(dialog).toContainText("2027-03-05");
  await expect(button(dialog, "Play")).toBeFocused();
  await expect(dialog.getByRole("list", { name: "Your results" })).toHaveText(
    `2027-03-04Retreat, turn ${turns}${score} points`,
  );
});

test("a link outlasts a reload until it is dismissed, even where no note can be kept @desktop", async ({ page }) => {
  const seed = page.getByLabel("Seed", { exact: true });
  for (const canKeepNotes of [true, false]) {
    if (!canKeepNotes) {
      await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { value: undefined }));
      await page.goto("about:blank");
    }
    await page.goto("./#seed=fox&adventure=Gnawed-Cellars&difficulty=Normal.");
    await expect(seed).toHaveValue("fox");
    await page.reload();
    await expect(seed).toHaveValue("fox");
    expect(await copied(page, "Copy link")).toMatch(/#seed=fox&adventure=gnawed-cellars&edition=1&difficulty=normal$/);
    await page.keyboard.press("Escape");
    await page.reload();
    await settled(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("with no clipboard, the link is shown to copy by hand @phone", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await openTitle(page);
  await button(page, "Seeded game").click();
  await button(page, "Copy link").press("Enter");
  await expect(page.getByTestId("copy-text")).toContainText("#seed=");
});
