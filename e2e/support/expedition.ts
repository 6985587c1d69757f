import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, expectSaved, expectScreen, settled } from "./game.js";
import { storedIn, tamper } from "./saves.js";
import type { Holdings } from "./study.js";

/** The parts of an Expedition's save that tests change. */
interface Saved extends Omit<Holdings, "game"> {
  expedition: { path: number[]; stage: string };
  game: { state: { view: { monsters: unknown[] } }; undo: unknown };
}

/** The save of a released Expedition of rank 3 in its last fight, which the next End turn wins. */
export function lastFight(): string {
  const records = gunzipSync(readFileSync(new URL("../../editions/2/expeditions.json.gz", import.meta.url)));
  const runs = JSON.parse(records.toString()) as { legs: { file: { campaign: Saved } }[] }[];
  const { file } = runs[3]!.legs.at(-1)!;
  Object.assign(file.campaign.game.state.view, { monsters: [], progress: 1 });
  return JSON.stringify(file);
}

/** Opens a link to an Expedition, and waits in its dialog. */
export async function openExpedition(page: Page, party = "quinn-vistra-haskan"): Promise<void> {
  await page.goto(`./#expedition=fox&rank=0&party=${party}&edition=2`);
  await button(page, "Start").waitFor();
  await settled(page);
}

/** Changes the stored Expedition and reloads, to spare a test the fights. */
export async function amend(page: Page, change: (campaign: Saved) => void): Promise<void> {
  await expectSaved(page);
  const record = (await storedIn(page)).expedition;
  const file = JSON.parse(record?.save ?? "") as { campaign: Saved };
  change(file.campaign);
  await tamper(page, "expedition", { ...record, save: JSON.stringify(file) });
  await page.reload();
  await settled(page);
}

/** From the route's start, puts the party at the story that every act has in its second row. */
export async function skipToStory(page: Page): Promise<void> {
  const label = await page.getByRole("button", { name: /^Story 2/ }).first().getAttribute("aria-label");
  const place = "ABC".indexOf(label?.charAt("Story 2".length) ?? "");
  await amend(page, (campaign) => Object.assign(campaign.expedition, { path: [place >> 1, place], stage: "deciding" }));
  await expectScreen(page, "route");
}

/** Wins the floor under way. */
export async function clearFloor(page: Page): Promise<void> {
  await amend(page, ({ game }) => {
    Object.assign(game.state.view, { monsters: [], wave: null });
    game.undo = null;
  });
  await button(page, "End turn").click();
  await expectScreen(page, "victory");
}
