import type { Page } from "@playwright/test";
import { button, expectSaved, expectScreen, openTitle, settled } from "./game.js";

export async function reload(page: Page): Promise<void> {
  await expectSaved(page);
  await page.reload();
  await settled(page);
}

/** Starts a new game with Quinn and Vistra, and waits in the Study. */
export async function startCampaign(page: Page): Promise<void> {
  await openTitle(page);
  await button(page, "New game").click();
  await button(page, "Start").click();
  await expectScreen(page, "study");
}
