// first-release.json is everything that the first release had stored after two campaigns were played, the second
// slot's last, and a daily dungeon was lost. No tool rewrites it.
import { readFileSync } from "node:fs";
import { button, expect, expectSaved, expectScreen, test } from "../support/index.js";
import type { Store, StoredRecord } from "../support/saves.js";
import { leaveToTitle, openBlank, retreat, storedIn, takeStep } from "../support/saves.js";

interface Released {
  stores: Record<Store, Record<string, StoredRecord>>;
  local: Record<string, string>;
  session: Record<string, string>;
}

const RELEASED: Released = JSON.parse(readFileSync(new URL("first-release.json", import.meta.url), "utf8"));

async function install({ stores, local, session }: Released): Promise<void> {
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
  const opening = indexedDB.open("emberdeep", 1);
  opening.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
  };
  await new Promise((opened) => (opening.onsuccess = opened));
  opening.result.close();
}

test("what the first release stored opens untouched, and becomes the backup as play goes on @desktop", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-04T20:00Z");
  await openBlank(page);
  await page.evaluate(install, RELEASED);
  await page.goto("./");
  await expectScreen(page, "board");
  await expect(button(page, "End turn")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-speed", "fast");
  await leaveToTitle(page);
  await button(page, "Continue").press("Enter");
  await expectScreen(page, "board");
  expect([await storedIn(page), await storedIn(page, "backups")]).toEqual([
    RELEASED.stores.saves,
    RELEASED.stores.backups,
  ]);
  await takeStep(page);
  await expectSaved(page);
  expect((await storedIn(page, "backups"))["slot-2"]).toEqual(RELEASED.stores.saves["slot-2"]);

  await leaveToTitle(page);
  await button(page, "Daily dungeon").click();
  const results = page.getByRole("list", { name: "Your results" }).getByRole("listitem");
  await expect(results).toHaveText([/^2027-03-04Defeat, turn 2/]);
  await expect(button(page, "Watch replay")).toBeVisible();
  await page.clock.setFixedTime("2027-03-05T20:00Z");
  await button(page, "Play").press("Enter");
  await expectScreen(page, "board");
  await retreat(page);
  await expectSaved(page);
  await page.reload();
  await page.goto("./#daily");
  await expect(results).toHaveText([/^2027-03-05Retreat, turn 1/, /^2027-03-04Defeat, turn 2/]);
});
