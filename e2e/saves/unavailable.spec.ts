// The game without its database, and the page without the game.
import type { Page } from "@playwright/test";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, test } from "../support/index.js";
import { answerPrompts, downloadFrom, openBlank, storedIn, storedSave, takeStep } from "../support/saves.js";

const warning = (page: Page) => page.getByRole("alert").filter({ hasText: "the game is not saved" });

async function beginNewGame(page: Page): Promise<void> {
  await button(page, "New game").click();
  await button(page, "Start").click();
  await button(page, "Begin adventure").click();
  await expectScreen(page, "board");
}

const WITHHOLDINGS = {
  missing: () => Reflect.deleteProperty(window, "indexedDB"),
  blocked: () => {
    const refuse = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: refuse });
  },
};

test.describe("@desktop", () => {
  for (const [name, withhold] of Object.entries(WITHHOLDINGS)) {
    test(`with IndexedDB ${name}, the game warns, plays and exports`, async ({ page }) => {
      await page.addInitScript(withhold);
      await openTitle(page);
      await expect(warning(page)).toBeVisible();
      await beginNewGame(page);
      const atStart = await downloadFrom(button(warning(page), "Export"));
      await takeStep(page);
      await answerPrompts(page);
      await expect(page.getByTestId("save-status")).toHaveText("Not saved");
      const later = await downloadFrom(button(warning(page), "Export"));
      expect(later).not.toBe(atStart);
      expect(JSON.parse(later).format).toBe("emberdeep-save");
    });
  }

  test("a database that opens late takes the game into a slot that is really free", async ({ page, context }) => {
    await importFixture(page, "study");
    await expectSaved(page);
    const earlier = await storedSave(page);
    // An upgrade that is blocked by an open connection holds up every later opening.
    await openBlank(page);
    await page.evaluate(async () => {
      const holder = indexedDB.open("emberdeep");
      await new Promise((opened) => (holder.onsuccess = opened));
      const upgrade = indexedDB.open("emberdeep", 2);
      upgrade.onupgradeneeded = () => upgrade.transaction!.abort();
      upgrade.onerror = (event) => event.preventDefault();
      addEventListener("release", () => holder.result.close());
    });

    const waiting = await context.newPage();
    await openTitle(waiting);
    await beginNewGame(waiting);
    const unsaved = await downloadFrom(button(warning(waiting), "Export"));
    await page.evaluate(() => dispatchEvent(new Event("release")));
    await expectSaved(waiting);
    await expect(warning(waiting)).toBeHidden();
    expect(await storedSave(waiting, "slot-1")).toBe(earlier);
    expect(await storedSave(waiting, "slot-2")).toBe(unsaved);
  });

  test("saving recovers by itself when a lost database comes back", async ({ page }) => {
    await importFixture(page, "mid-fight");
    await expectSaved(page);
    const before = await storedSave(page);
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      };
      addEventListener("mend", () => (IDBDatabase.prototype.transaction = transaction));
      dispatchEvent(new FocusEvent("focus"));
    });
    await takeStep(page);
    await expect(warning(page)).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event("mend")));
    await expectSaved(page);
    await expect(warning(page)).toBeHidden();
    expect(await storedSave(page)).not.toBe(before);
  });

  test("outside a secure context the game still saves", async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ["storage", "locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
    });
    await openTitle(page);
    await beginNewGame(page);
    await expectSaved(page);
    expect(Object.keys(await storedIn(page))).toEqual(["slot-1"]);
  });

  test("a panic leaves a plain page with Reload and the save", async ({ page, expectedErrors }) => {
    expectedErrors.push(/panicked|unreachable/);
    await importFixture(page, "study");
    await expectSaved(page);
    const saved = await storedSave(page);
    // Leptos panics when it cannot make an element.
    await page.evaluate(() => {
      const create = document.createElement;
      document.createElement = () => {
        document.createElement = create;
        throw new Error("no more elements");
      };
    });
    await button(page, "Attribute Upgrade").click();
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    expect(await downloadFrom(page.getByRole("link", { name: "Download the save" }))).toBe(saved);
    await button(page, "Reload").click();
    await button(page, "Continue").click();
    await expectScreen(page, "study");
  });

  test("wasm that fails to load leaves the same page", async ({ page, expectedErrors }) => {
    expectedErrors.push(/ERR_FAILED|Failed to fetch|compilation aborted|past end of the module/);
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("did not load");
    await expect(page.getByRole("link")).toHaveCount(0);

    await page.unrouteAll();
    await importFixture(page, "study");
    await expectSaved(page);
    const saved = await storedSave(page);
    await page.route("**/*.wasm", async (route) => {
      const whole = await (await route.fetch()).body();
      await route.fulfill({ contentType: "application/wasm", body: whole.subarray(0, whole.length / 2) });
    });
    await page.reload();
    expect(await downloadFrom(page.getByRole("link", { name: "Download the save" }))).toBe(saved);
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expectScreen(page, "study");
  });
});
