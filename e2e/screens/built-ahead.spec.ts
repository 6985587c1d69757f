// The Study's dialogs are built while the player pauses. None may show before its time, or show what is out of date.
import type { Page } from "@playwright/test";
import { button, expect, test } from "../support/index.js";
import { importAmended } from "../support/study.js";

/** Each is on the page for a moment, to be laid out. */
async function markThoseBuiltAhead(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const titles: string[] = [];
    Object.assign(window, { titles });
    const mark = (node: Node) => {
      if (!(node instanceof HTMLDialogElement) || node.isConnected) return;
      node.dataset["ahead"] = "";
      titles.push(node.querySelector("h2")?.textContent ?? "");
    };
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(mark))).observe(document, {
      subtree: true,
      childList: true,
    });
  });
}

async function expectBuilt(page: Page, title: string, times: number): Promise<void> {
  const titles = () => page.evaluate(() => Reflect.get(window, "titles") as string[]);
  await expect.poll(async () => (await titles()).filter((it) => it === title).length).toBeGreaterThanOrEqual(times);
}

test("a dialog that was built ahead opens as any other does, and is built again after a change", async ({ page }) => {
  await markThoseBuiltAhead(page);
  await importAmended(page, "second/study", ({ heroes }) => {
    for (const hero of heroes) hero.pack = ["fleet-boots"];
  });
  await expectBuilt(page, "Shop", 1);
  await expect(page.locator("dialog")).toHaveCount(0);

  const dialog = page.getByRole("dialog");
  await button(page, "Shop").click();
  await expect(dialog).toHaveAttribute("data-ahead");
  await expect(button(page, "Done")).toBeFocused();
  const sales = page.getByRole("button", { name: /^Sell Fleet Boots/ });
  await sales.first().click();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "Shop")).toBeFocused();

  await button(page, "Packs").click();
  await expect(dialog).toContainText("Nothing yet");
  await page.keyboard.press("Escape");

  await expectBuilt(page, "Shop", 2);
  await button(page, "Packs").click();
  await expect(dialog).toHaveAttribute("data-ahead");
  await expect(dialog).toContainText("Nothing yet");
  await button(page, "Undo").click();
  await expect(dialog).toContainText("Fleet Boots");
});
