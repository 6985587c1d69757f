// Ranks, the Expedition's record and the daily history, and the file of everything.
import type { Page } from "@playwright/test";
import { lastFight } from "../support/expedition.js";
import { button, expect, expectSaved, expectScreen, openTitle, test } from "../support/index.js";
import {
  downloadFrom,
  fillSlots,
  fixtureText,
  offerFile,
  openBlank,
  pressEnter,
  retreat,
  slotCard,
  storedIn,
  storedProfile,
  storedSave,
  tamper,
} from "../support/saves.js";

const WIN = '{"seed":"fox","party":["quinn"],"rank":0,"won":true,"stops":15,"score":2500}';
const DAY = '{"day":20881,"won":true,"score":1240,"turns":31}';
const UNREAD = ['{"seed":"fox","party":["sixth"],"rank":4,"won":true,"stops":15,"score":9}', '{"day":208'];

const record = (page: Page) => page.getByRole("list", { name: "Your best Expeditions" }).getByRole("listitem");

async function importLastFight(page: Page): Promise<void> {
  await openTitle(page);
  await button(page, "Saves").click();
  await offerFile(page, lastFight());
  await expectScreen(page, "board");
  await expectSaved(page);
}

async function win(page: Page): Promise<void> {
  await pressEnter(button(page, "End turn"));
  await expectScreen(page, "victory");
}

test.describe("@desktop", () => {
  test("a rank is committed with the game that wins it, and needs no localStorage", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: undefined }));
    await importLastFight(page);
    const before = await storedIn(page);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (key === "profile") throw new DOMException("The disk is full.", "QuotaExceededError");
        return put.call(this, value, key);
      };
      addEventListener("mend", () => (IDBObjectStore.prototype.put = put));
    });
    await win(page);
    await expect(page.getByTestId("save-status")).toHaveText("Not saved");
    expect([await storedIn(page), await storedProfile(page)]).toEqual([before, []]);

    await page.evaluate(() => dispatchEvent(new Event("mend")));
    await button(page, "Retry").click();
    await expectSaved(page);
    await expect(page.getByText("Rank 4 is open.")).toBeVisible();
    for (const name of ["Return to the title", "Expedition", "Start"]) {
      await pressEnter(button(page, name));
    }
    await expectScreen(page, "route");
    await expectSaved(page);
    await page.reload();
    await button(page, "Exit to title").click();
    await button(page, "Expedition").click();
    await expect(page.getByLabel("Rank", { exact: true })).toHaveValue("4");
  });

  test("a retreat in one tab and a win in another make one result", async ({ page: stale, context }) => {
    await importLastFight(stale);
    const first = await context.newPage();
    await openTitle(first);
    await button(first, "Continue").click();
    await expectScreen(first, "board");
    await retreat(first);
    await expectSaved(first);

    await win(stale);
    await expect(stale.getByText("this result is not recorded")).toBeVisible();
    await expect(stale.getByText("is open.")).toHaveCount(0);
    await pressEnter(button(stale, "Return to the title"));
    await button(stale, "Expedition").click();
    await expect(record(stale)).toHaveText([/Retreated in act 3/]);
    expect(await storedProfile(stale)).toHaveLength(1);
  });

  test("earlier releases' results move over whole, even from a tab that is still open", async ({ page, context }) => {
    const old = await context.newPage();
    await openBlank(old);
    const left = {
      "emberdeep.daily": "20880 0 -5 1\n",
      "emberdeep.daily-results": `${DAY}\n${UNREAD[1]}`,
      "emberdeep.expeditions": `${UNREAD[0]}\n`,
    };
    await old.evaluate((left) => Object.assign(localStorage, left) && undefined, left);
    await page.goto("./#daily");
    await expect(page.getByRole("list", { name: "Your results" }).getByRole("listitem")).toHaveCount(2);
    await page.keyboard.press("Escape");
    await button(page, "Expedition").click();
    await expect.poll(() => storedProfile(page)).toEqual([DAY, "20880 0 -5 1", UNREAD[1], UNREAD[0]]);
    expect(await old.evaluate(() => ({ ...localStorage }))).toMatchObject(left);

    await old.evaluate((line) => localStorage.setItem("emberdeep.expeditions", line), WIN);
    await expect(record(page)).toHaveText([/Victory/]);
    await expect.poll(() => storedProfile(page)).toEqual([DAY, "20880 0 -5 1", WIN, UNREAD[1], UNREAD[0]]);
    const opensAsReleased = () =>
      new Promise((settle) => {
        const opening = indexedDB.open("emberdeep", 1);
        opening.onsuccess = opening.onerror = (event) => settle(event.type);
      });
    expect(await old.evaluate(opensAsReleased)).toBe("success");
  });

  test("everything goes in one file, whose import merges and replaces nothing unasked", async ({ page, browser }) => {
    await openTitle(page);
    await fillSlots(page, ["study", "solo", "mid-fight"]);
    await tamper(page, "profile", [DAY, WIN, ...UNREAD].join("\n"));
    await tamper(page, "slot-4", { revision: "x:1", playedAt: 1, save: '{"format":"emberdeep-save","version":99}' });
    await page.reload();
    await button(page, "Saves").click();
    const everything = await downloadFrom(button(page, "Export everything"));
    const mine = await storedIn(page);

    const other = await browser.newPage();
    await openTitle(other);
    await fillSlots(other, ["study", "villain", "villain", "villain"]);
    const ownDay = DAY.replace("1240", "7");
    await tamper(other, "profile", ownDay);
    const before = await storedIn(other);
    await offerFile(other, everything);
    const question = other.getByRole("dialog", { name: "All slots are full" });
    await expect(question).toContainText("is not imported yet");
    await pressEnter(button(question, "Cancel"));
    await expect(other.getByText("Added 1 game and 1 result.")).toBeVisible();
    await expect(other.getByRole("alert")).toContainText(/Slot 4 in the file was left out.*newer release/);
    await expectSaved(other);
    const { save, playedAt } = mine["slot-2"]!;
    expect(await storedIn(other)).toEqual({ ...before, "slot-5": expect.objectContaining({ save, playedAt }) });
    expect(await storedProfile(other)).toEqual([ownDay, WIN, UNREAD[1], UNREAD[0]]);

    await offerFile(other, everything);
    await pressEnter(button(question, "Replace").nth(3));
    await pressEnter(button(other.getByRole("dialog", { name: "Replace this game?" }), "Replace"));
    await expect(button(slotCard(other, 4), "Play")).toBeVisible();
    await expect.poll(() => storedSave(other, "slot-4")).toBe(mine["slot-3"]!.save);
    await expect(question).toHaveCount(0);
    await other.close();
  });

  test("an answer acts only on the record that its question named", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, Array<string>(5).fill("study"));
    const questions = {
      Delete: () => pressEnter(button(slotCard(page, 1), "Delete")),
      Rename: () => pressEnter(button(slotCard(page, 1), "Rename")),
      async Replace() {
        await offerFile(page, fixtureText("villain"));
        await pressEnter(button(page, "Replace").first());
      },
    };
    for (const [answer, ask] of Object.entries(questions)) {
      await ask();
      const question = page.getByRole("dialog", { name: /this game/ });
      await expect(question).toBeVisible();
      const refilled = { revision: `another-tab:${answer}`, playedAt: 1, save: fixtureText("solo") };
      await tamper(page, "slot-1", refilled);
      await page.evaluate(() => dispatchEvent(new FocusEvent("focus")));
      await pressEnter(button(question, answer));
      await expect(question.getByRole("alert")).toContainText("Another tab has changed this slot");
      expect((await storedIn(page))["slot-1"], answer).toEqual(refilled);
      await page.keyboard.press("Escape");
      await expect(question).toHaveCount(0);
    }
  });
});
