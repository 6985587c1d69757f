// Faults while a game is being written: each is caused in the browser, then the message and the data are checked.
import { type BrowserContext, chromium, type Page, type TestInfo } from "@playwright/test";
import { chromiumLaunchOptions } from "../../scripts/chromium.js";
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
import {
  answerPrompts,
  downloadFrom,
  fillSlots,
  fixtureText,
  leaveToTitle,
  offerFile,
  openBlank,
  retreat,
  slotCard,
  storedIn,
  storedSave,
  takeStep,
} from "../support/saves.js";

/** From now on, `sabotage` runs once each save has been put, and before its transaction commits. */
async function afterEachPut(page: Page, sabotage: "abort" | "never-commit" | "nothing"): Promise<void> {
  await page.evaluate((sabotage) => {
    const prototype = IDBObjectStore.prototype as IDBObjectStore & { realPut?: IDBObjectStore["put"] };
    const put = (prototype.realPut ??= prototype.put);
    prototype.put = function (...args) {
      const request = put.apply(this, args);
      const keepBusy = (): unknown => (this.count().onsuccess = keepBusy);
      request.addEventListener("success", () => {
        if (this.name !== "saves") return;
        document.title = "put";
        if (sabotage === "abort") queueMicrotask(() => this.transaction.abort());
        if (sabotage === "never-commit") keepBusy();
      });
      return request;
    };
  }, sabotage);
}

async function expectNotSavedThenRecovery(page: Page, lastGood: string | undefined, mend: () => Promise<unknown>) {
  const notice = page.getByRole("alert").filter({ hasText: "Not saved" });
  await takeStep(page);
  await expect(notice).toContainText("The last good save is kept");
  await answerPrompts(page);
  const afterOneTurn = await downloadFrom(button(notice, "Export"));

  await takeStep(page);
  await answerPrompts(page);
  await button(notice, "Retry").click();
  const afterTwoTurns = await downloadFrom(button(notice, "Export"));
  expect(afterTwoTurns, "play goes on").not.toBe(afterOneTurn);
  await expect(page.getByTestId("save-status")).toHaveText("Not saved");
  expect(await storedSave(page)).toBe(lastGood);

  await mend();
  await button(notice, "Retry").click();
  await expectSaved(page);
  await expect(notice).toBeHidden();
  expect(await storedSave(page)).toBe(afterTwoTurns);
}

/** A browser process of the test's own, on a profile that outlasts it. */
function launchOnProfile(info: TestInfo): Promise<BrowserContext> {
  const options = { ...chromiumLaunchOptions(), baseURL: info.project.use.baseURL, reducedMotion: "reduce" } as const;
  return chromium.launchPersistentContext(info.outputPath("profile"), options);
}

async function kill(context: BrowserContext): Promise<void> {
  const devtools = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser")!.id, "SIGKILL");
  await closed;
}

test.describe("@desktop", () => {
  test("a browser killed just after Saved starts again with that step, and the day's result", async () => {
    const doomed = await launchOnProfile(test.info());
    const before = await doomed.newPage();
    await importFixture(before, "study");
    await before.goto("./#daily");
    await button(before.getByRole("dialog", { name: "Daily dungeon" }), "Play").press("Enter");
    await expectScreen(before, "board");
    await retreat(before);
    await expectSaved(before);
    await kill(doomed);

    const reopened = await launchOnProfile(test.info());
    const after = await reopened.newPage();
    await after.goto("./#daily");
    await expect(after.getByRole("list", { name: "Your results" })).toContainText("Retreat");
    await expect(button(after, "Watch replay")).toBeVisible();
    await after.keyboard.press("Escape");
    await button(after, "Continue").click();
    await expectScreen(after, "study");
    await reopened.close();
  });

  test("a browser killed in the middle of a write keeps the last committed step, whole", async () => {
    const doomed = await launchOnProfile(test.info());
    const before = await doomed.newPage();
    await importFixture(before, "mid-fight");
    await takeStep(before);
    await expectSaved(before);
    const committed = [await storedIn(before, "saves"), await storedIn(before, "backups")];
    await afterEachPut(before, "never-commit");
    await takeStep(before);
    await expect(before).toHaveTitle("put");
    await expect(before.getByTestId("save-status")).not.toHaveText("Saved");
    await kill(doomed);

    const reopened = await launchOnProfile(test.info());
    const after = await reopened.newPage();
    await openTitle(after);
    expect([await storedIn(after, "saves"), await storedIn(after, "backups")]).toEqual(committed);
    await button(after, "Continue").click();
    await expectScreen(after, "board");
    await expect(after.getByRole("alert")).toHaveCount(0);
    await reopened.close();
  });

  test("an aborted write shows a lasting notice, keeps the last good save, and can be retried", async ({ page }) => {
    await importFixture(page, "mid-fight");
    await expectSaved(page);
    const lastGood = await storedSave(page);
    await afterEachPut(page, "abort");
    await expectNotSavedThenRecovery(page, lastGood, () => afterEachPut(page, "nothing"));
  });

  test("two unsaved games make one notice, which works over a prompt; closing the tab asks first", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["prompt-treasure"]);
    await afterEachPut(page, "abort");
    await offerFile(page, fixtureText("study"));
    await offerFile(page, fixtureText("prompt-treasure"));
    await button(slotCard(page, 3), "Play").click();
    await expect(button(page, "Give to Quinn")).toBeVisible();
    await settled(page);
    const notice = page.getByRole("alert");
    await expect(notice).toHaveText(/^Not saved.*Also not saved: Slot 2\./);
    expect(await downloadFrom(button(notice, "Export"))).toBe(await storedSave(page));

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();

    await afterEachPut(page, "nothing");
    await button(notice, "Retry").click();
    await expectSaved(page);
    await expect(page.locator("dialog[open] :focus")).toHaveCount(1);
    const isLetGo = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await expect.poll(() => page.evaluate(isLetGo)).toBe(true);
  });

  test("a full disk does the same", async ({ page, context, baseURL }) => {
    const devtools = await context.newCDPSession(page);
    const origin = new URL(baseURL!).origin;
    // Chromium remembers the room that it was last told of, so the disk is small from the start and then filled.
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 300_000 });
    await importFixture(page, "mid-fight");
    await expectSaved(page);
    const lastGood = await storedSave(page);
    await page.evaluate(async () => {
      const opening = indexedDB.open("emberdeep");
      await new Promise((opened) => (opening.onsuccess = opened));
      const fits = (key: number) =>
        new Promise((settle) => {
          const transaction = opening.result.transaction("damaged", "readwrite");
          transaction.objectStore("damaged").put(crypto.getRandomValues(new Uint8Array(2000)), key);
          transaction.oncomplete = () => settle(true);
          transaction.onabort = () => settle(false);
        });
      for (let key = 0; await fits(key); key++);
      opening.result.close();
    });
    const makeRoom = () => devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await expectNotSavedThenRecovery(page, lastGood, makeRoom);
  });

  test("a dropped connection is reopened without a word", async ({ page }) => {
    await page.addInitScript(() => {
      const open = IDBFactory.prototype.open;
      IDBFactory.prototype.open = function (...args) {
        const opening = open.apply(this, args);
        addEventListener("drop-connections", () => opening.result.close());
        return opening;
      };
      new MutationObserver(() => {
        if (document.querySelector('[role="alert"]')) document.title = "warned";
      }).observe(document, { childList: true, subtree: true });
    });
    await importFixture(page, "mid-fight");
    await expectSaved(page);
    const before = await storedSave(page);
    await page.evaluate(() => dispatchEvent(new Event("drop-connections")));
    await takeStep(page);
    await expectSaved(page);
    expect(await storedSave(page)).not.toBe(before);
    await expect(page).not.toHaveTitle("warned");
  });

  test("writes held up by a slow disk land in order, each in its own slot", async ({ page, context }) => {
    await openTitle(page);
    await fillSlots(page, ["mid-fight", "solo", "mid-fight", "solo"]);
    const play = async (slot: number, turns: number) => {
      await button(slotCard(page, slot), "Play").click();
      await expectScreen(page, "board");
      await settled(page);
      for (let turn = 0; turn < turns; turn++) {
        await takeStep(page);
        await answerPrompts(page);
      }
      await leaveToTitle(page);
      await button(page, "Saves").click();
    };
    await play(3, 2);
    await play(4, 1);
    await expectSaved(page);

    // Another connection keeps the stores locked for 400 ms at a time, so every write waits its turn.
    const hog = await context.newPage();
    await openBlank(hog);
    await hog.evaluate(() => {
      const opening = indexedDB.open("emberdeep");
      const lock = () => {
        const until = Date.now() + 400;
        const store = opening.result.transaction("saves", "readwrite").objectStore("saves");
        const spin = () => (Date.now() < until ? (store.count().onsuccess = spin) : lock());
        spin();
      };
      opening.onsuccess = lock;
    });
    await play(1, 2);
    await play(2, 1);
    await hog.close();
    await expectSaved(page);
    expect(await storedSave(page, "slot-1")).toBe(await storedSave(page, "slot-3"));
    expect(await storedSave(page, "slot-2")).toBe(await storedSave(page, "slot-4"));
    expect(await storedSave(page, "slot-1")).not.toBe(await storedSave(page, "slot-2"));
  });

  test("two quick taps on Confirm spend one point", async ({ page }) => {
    await importFixture(page, "study-rich");
    await expectSaved(page);
    const before = await storedSave(page);
    await button(page, "Attribute Upgrade").click();
    const figure = async (id: string) => Number(await page.getByTestId(id).textContent());
    const figures = () => Promise.all(["points-left", "attribute-vitality"].map(figure));
    const [points, vitality] = await figures();
    await button(page, "Increase Vitality").press("Enter");
    await button(page, "Confirm").evaluate((confirm: HTMLElement) => [confirm.click(), confirm.click()]);
    await expect.poll(() => storedSave(page)).not.toBe(before);
    await page.reload();
    await button(page, "Attribute Upgrade").click();
    expect(await figures()).toEqual([points! - 1, vitality! + 1]);
  });
});
