import type { Page } from "@playwright/test";
import { button, expectSaved, expectScreen, importFixture, openTitle, settled } from "../support/game.js";
import { lastFight } from "../support/expedition.js";
import { fillSlots, leaveToTitle, offerFile, slotCard, storedIn, storedProfile } from "../support/saves.js";
import { expectOnline, gameIn, makeTable, push, step } from "./players.js";
import { DESKTOP, expect, PHONE, test, UNREACHABLE } from "./server.js";

/** What Safari does after seven days: the cookies stay. */
async function wipe(page: Page): Promise<void> {
  const { origin } = new URL(page.url());
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
}

test.describe("@desktop", () => {
  test("a cloud save follows its player, plays offline, and keeps both games", async ({ profile, expectedErrors }) => {
    expectedErrors.push(UNREACHABLE);
    const [phone, desk] = [await profile(PHONE), await profile(DESKTOP)];
    await importFixture(phone, "second/exits");
    await leaveToTitle(phone);
    await push(button(phone, "Saves"));
    await push(button(phone, "Keep online"));
    await desk.goto(await phone.getByTestId("slot-link").innerText());
    await expectScreen(desk, "board");
    await push(button(slotCard(phone, 1), "Play"));
    await expectOnline(phone, desk);

    await test.step("a move made offline is sent later, though its game has been closed", async () => {
      await phone.context().setOffline(true);
      await step(phone);
      await leaveToTitle(phone);
      await phone.context().setOffline(false);
      await expect(desk.getByTestId("seq")).toHaveText("1");
    });

    await push(button(phone, "Continue"));
    await expectOnline(phone);
    await phone.context().setOffline(true);
    await step(phone);
    await push(button(desk, "Undo"));
    await expect(desk.getByTestId("seq")).toHaveText("2");
    await Promise.all([expectSaved(phone), expectSaved(desk)]);
    const [phones, desks] = [await gameIn(phone, "slot-1"), await gameIn(desk)];
    expect(phones).not.toEqual(desks);
    await phone.context().setOffline(false);
    await expect(phone.getByRole("dialog", { name: "Two games" })).toBeVisible();
    await expect.poll(() => gameIn(phone, "slot-2")).toEqual(phones);

    await push(button(phone, "Play this device’s game"));
    await expect.poll(() => gameIn(desk)).toEqual(phones);
    await expect.poll(() => gameIn(phone, "slot-1")).toEqual(phones);
    await expect.poll(() => gameIn(phone, "slot-2")).toEqual(desks);
  });

  test("a wiped browser gets back every slot, rank and table, unless that is switched off", async ({ profile }) => {
    const page = await profile(PHONE);
    await openTitle(page);
    await fillSlots(page, ["study", "mid-fight"]);
    await offerFile(page, lastFight());
    await push(button(page, "End turn"));
    await expectScreen(page, "victory");
    await expectSaved(page);
    await push(button(page, "Return to the title"));
    await makeTable(page);
    await push(button(page, "Exit to title"));
    await page.waitForResponse((response) => response.request().method() === "PUT");
    const held = async () => {
      const games = Object.keys(await storedIn(page)).map(async (slot) => [slot, await gameIn(page, slot)]);
      return { games: Object.fromEntries(await Promise.all(games)), profile: await storedProfile(page) };
    };
    const before = await held();
    expect(Object.keys(before.games)).toEqual(["expedition", "slot-1", "slot-2", "table-1"]);
    expect(before.profile).not.toEqual([]);

    await wipe(page);
    await openTitle(page);
    await expect.poll(held).toEqual(before);
    await push(button(page, "Continue"));
    await expectOnline(page);
    await push(button(page, "Exit to title"));

    await push(button(page, "Saves"));
    const deleted = page.waitForResponse((response) => response.request().method() === "DELETE");
    await page.getByLabel("Stop and delete").check();
    await deleted;
    await wipe(page);
    await openTitle(page);
    await push(button(page, "Saves"));
    await expect(page.getByLabel("Stop and delete")).toBeChecked();
    await settled(page);
    expect(await storedIn(page)).toEqual({});
  });
});
