import type { Page } from "@playwright/test";
import { button, expectSaved, expectScreen, settled } from "./game.js";
import { storedIn, tamper } from "./saves.js";
import { startCampaign } from "./study.js";

interface Saved {
  campaign: { game: { state: { view: { heroes: { record: { pack: string[] } }[] }; stack: unknown[] } } };
}

/** Begins a new campaign's first adventure with these inventories, and with this step, if any, as its prompt. */
export async function beginWith(page: Page, packs: string[][], step?: object): Promise<void> {
  await startCampaign(page);
  await button(page, "Begin adventure").click();
  await expectScreen(page, "board");
  await expectSaved(page);
  const record = (await storedIn(page))["slot-1"];
  const file = JSON.parse(record?.save ?? "") as Saved;
  const { view, stack } = file.campaign.game.state;
  view.heroes.forEach((hero, seat) => (hero.record.pack = packs[seat] ?? []));
  if (step) stack.push(step);
  await tamper(page, "slot-1", { ...record, save: JSON.stringify(file) });
  await page.reload();
  await settled(page);
}
