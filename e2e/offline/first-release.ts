// The first release, as a player's browser holds it.
//
// Building it takes minutes and needs the repository's history, so the suite uses a stand-in for all that an update
// meets: the release's own service worker and update script, frozen in released/, and a record of what it stored.
// `make test-update` gives the real site in RELEASED, which also checks that record.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { writeFiles } from "../../scripts/site/files.js";
import { addOfflineCopy } from "../../scripts/site/offline.js";
import { bundle } from "../../scripts/site/scripts.js";
import { expect } from "../support/index.js";
import type { StoredRecord } from "../support/saves.js";
import { installed, type Host } from "./host.js";

interface Left {
  seen: { xp: string; hero: string };
  session: Record<string, string>;
  database: { version: number; stores: string[] };
  record: StoredRecord;
}

const FROZEN = "e2e/offline/released";

/** A game in mid-fight, in the first slot. */
export const LEFT: Left = JSON.parse(readFileSync(`${FROZEN}/left.json`, "utf8"));

export async function leaveGameInFirstRelease(page: Page, host: Host): Promise<void> {
  const { RELEASED } = process.env;
  await (RELEASED ? playRealSite(page, host, RELEASED) : fillStandIn(page, host));
  await installed(page);
}

/** It shares no helper with the other tests, since they follow today's screens. */
async function playRealSite(page: Page, host: Host, folder: string): Promise<void> {
  host.upload(folder);
  await page.goto("./");
  await page.getByRole("button", { name: "Saves" }).click();
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(LEFT.record.save) };
  await page.getByLabel("Import", { exact: true }).setInputFiles(file);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.locator("main").getByTestId("save-status")).toHaveText("Saved");
  const record = { ...LEFT.record, revision: expect.stringMatching(/^\w+:\d+$/), playedAt: expect.any(Number) };
  await expect.poll(() => page.evaluate(readLeft)).toEqual({ ...LEFT, record });
}

async function readLeft() {
  const result = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("emberdeep"));
  const record: unknown = await result(database.transaction("saves").objectStore("saves").get("slot-1"));
  database.close();
  const named = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
  return {
    seen: { xp: named("party-xp")?.textContent, hero: named("turn")?.dataset.hero },
    session: { ...sessionStorage },
    database: { version: database.version, stores: [...database.objectStoreNames] },
    record,
  };
}

async function fillStandIn(page: Page, host: Host): Promise<void> {
  rmSync(host.site, { recursive: true });
  mkdirSync(host.site);
  const script = bundle(`${FROZEN}/offline.ts`, {}, { globalName: "released" });
  writeFiles(host.site, {
    "index.html": `<head><link rel="icon" href="data:,"></head>
      <p role="status" hidden>A new release is ready <button>Update</button></p>
      <script>
        ${script}
        released.workOffline();
        const notice = document.querySelector("p");
        addEventListener("emberdeep-update-ready", () => (notice.hidden = false));
        notice.onclick = () => dispatchEvent(new Event("emberdeep-update-accepted"));
      </script>`,
  });
  addOfflineCopy(host.site, `${FROZEN}/service-worker.ts`);
  await page.goto("./");
  await page.evaluate(writeLeft, LEFT);
}

function writeLeft({ session, database, record }: Left): Promise<void> {
  Object.assign(sessionStorage, session);
  const opening = indexedDB.open("emberdeep", database.version);
  opening.onupgradeneeded = () => {
    for (const store of database.stores) opening.result.createObjectStore(store);
    opening.transaction?.objectStore("saves").put(record, "slot-1");
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}
