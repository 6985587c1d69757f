import type { Page } from "@playwright/test";
import { button, expectScreen, openTitle } from "./game.js";

/** Starts a new game with Quinn and Vistra, and waits in the Study. */
export async function startCampaign(page: Page): Promise<void> {
  await openTitle(page);
  await button(page, "New game").click();
  await button(page, "Start").click();
  await expectScreen(page, "study");
}
