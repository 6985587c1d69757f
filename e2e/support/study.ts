import { expect, type Page } from "@playwright/test";
import { button, expectSaved, expectScreen, openTitle, settled } from "./game.js";
import { fixtureText, offerFile } from "./saves.js";

/** The parts of a save that say what the party holds and is offered. */
export interface Holdings {
  heroes: { pack: string[] }[];
  growth: { talents: object[] };
  game: {
    state: { view: { heroes: { record: { pack: string[] } }[] }; secrets: { treasures: { draw_pile: string[] } } };
  };
}

/** Imports a fixture with other holdings, and plays it. */
export async function importAmended(page: Page, name: string, change: (campaign: Holdings) => void): Promise<void> {
  const file = JSON.parse(fixtureText(name)) as { campaign: Holdings };
  change(file.campaign);
  await openTitle(page);
  await button(page, "Saves").click();
  await offerFile(page, JSON.stringify(file));
  await button(page.locator(".slot-card--fresh"), "Play").click();
  await expect(page.locator("main")).not.toHaveAttribute("data-screen", "title");
  await settled(page);
}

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
