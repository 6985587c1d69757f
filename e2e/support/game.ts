import { fileURLToPath } from "node:url";
import { expect, type Locator, type Page } from "@playwright/test";

export type Screen = "title" | "party" | "study" | "route" | "board" | "victory" | "defeat";

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../fixtures/${name}.json`, import.meta.url));
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Waits until the game has loaded and no events are playing. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator('main[data-screen]:not([aria-busy="true"])')).toBeAttached();
}

export async function expectScreen(page: Page, screen: Screen): Promise<void> {
  await expect(page.locator("main")).toHaveAttribute("data-screen", screen);
}

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.getByTestId("save-status")).toHaveText("Saved");
}

export async function openTitle(page: Page): Promise<void> {
  await page.goto("./");
  await settled(page);
}

/** Imports e2e/fixtures/NAME.json as a player would, and plays it. */
export async function importFixture(page: Page, name: string): Promise<void> {
  await openTitle(page);
  await button(page, "Saves").click();
  await page.getByLabel("Import", { exact: true }).setInputFiles(fixturePath(name));
  await button(page.locator(".slot-card--fresh"), "Play").click();
  await expect(page.locator("main")).not.toHaveAttribute("data-screen", "title");
  await settled(page);
}
