import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, expectSaved, expectScreen, fixturePath, settled } from "./game.js";

export type Store = "saves" | "backups" | "damaged";

export interface StoredRecord {
  revision: string;
  playedAt: number;
  order?: number;
  save: string;
}

export function fixtureText(name: string): string {
  return readFileSync(fixturePath(name), "utf8");
}

function readStore(page: Page, store: Store): Promise<Record<string, unknown>> {
  return page.evaluate(
    (store) =>
      new Promise<Record<string, unknown>>((resolve, reject) => {
        const opening = indexedDB.open("emberdeep");
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const records = opening.result.transaction(store).objectStore(store);
          const [keys, values] = [records.getAllKeys(), records.getAll()];
          values.onsuccess = () => resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
          opening.result.close();
        };
      }),
    store,
  );
}

/** Every slot's record in one of the game's object stores, by key. */
export async function storedIn(page: Page, store: Store = "saves"): Promise<Record<string, StoredRecord>> {
  const records = await readStore(page, store);
  delete records.profile;
  return records as Record<string, StoredRecord>;
}

/** The profile's lines, but for the feats done and the cards met. */
export async function storedProfile(page: Page): Promise<string[]> {
  const { profile = "" } = await readStore(page, "saves");
  return String(profile).split("\n").filter((line) => line && !/^{"(feat|met)"/.test(line));
}

export async function storedSave(page: Page, key = "slot-1"): Promise<string | undefined> {
  return (await storedIn(page))[key]?.save;
}

/** Changes a stored record behind the game's back. */
export function tamper(page: Page, key: string, value: unknown): Promise<void> {
  return page.evaluate(
    ([key, value]) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open("emberdeep");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("saves", "readwrite");
          transaction.objectStore("saves").put(value, key);
          transaction.oncomplete = () => resolve();
          opening.result.close();
        };
      }),
    [key, value] as const,
  );
}

/** An empty page on the game's host, for holding its database while the game is not running there. */
export async function openBlank(page: Page): Promise<void> {
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route("**/blank", (route) => route.fulfill(blank));
  await page.goto("blank");
}

/** Gives the Saves dialog a file with these contents. */
export async function offerFile(page: Page, contents: string | Buffer): Promise<void> {
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await page.getByLabel("Import", { exact: true }).setInputFiles(file);
}

/** Imports fixtures into the first slots, and leaves the Saves dialog open. */
export async function fillSlots(page: Page, fixtures: string[]): Promise<void> {
  await button(page, "Saves").click();
  for (const [index, name] of fixtures.entries()) {
    await offerFile(page, fixtureText(name));
    await expect(button(slotCard(page, index + 1), "Play")).toBeVisible();
  }
  await expectSaved(page);
}

export function slotCard(page: Page, slot: number): Locator {
  return page.getByTestId(`slot-${slot}`);
}

/** Clicks a control and returns the text of the file that it downloads. */
export async function downloadFrom(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Waits first, since the game ignores an Enter that could be the second of a double press. */
export async function pressEnter(control: Locator): Promise<void> {
  await control.waitFor();
  await settled(control.page());
  await control.press("Enter");
}

/** Gives one command on the board: the open prompt's default answer, else the end of the turn. */
export async function takeStep(page: Page): Promise<void> {
  await settled(page);
  const answer = page.locator("dialog[open] [data-default]");
  // By keyboard, since a dialog ignores a click that could be half of a double tap.
  await ((await answer.count()) > 0 ? answer : button(page, "End turn")).press("Enter");
  await settled(page);
}

/** Answers prompts until the page behind them can be reached. */
export async function answerPrompts(page: Page): Promise<void> {
  await settled(page);
  while ((await page.locator("dialog[open]").count()) > 0) await takeStep(page);
}

export async function leaveToTitle(page: Page): Promise<void> {
  await answerPrompts(page);
  await button(page, "Menu").click();
  await button(page, "Exit to title").press("Enter");
  await expectScreen(page, "title");
}

export async function retreat(page: Page): Promise<void> {
  await answerPrompts(page);
  await button(page, "Menu").click();
  await button(page, "Retreat").press("Enter");
  await button(page.getByRole("dialog", { name: /retreat/i }), "Retreat").press("Enter");
  await expectScreen(page, "defeat");
}
