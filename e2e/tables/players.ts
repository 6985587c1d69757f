// What players do at a table.
import { expect, type Locator, type Page } from "@playwright/test";
import { button, expectScreen, openTitle, settled } from "../support/game.js";
import { storedIn } from "../support/saves.js";

/** Presses with no pointer, which the guard against double taps has no reason to hold up. */
export async function push(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  await control.dispatchEvent("click");
}

export async function expectOnline(...pages: Page[]): Promise<void> {
  for (const page of pages) await expect(page.getByTestId("connection")).toHaveText("Online");
}

export function invitation(page: Page): Promise<string> {
  return page.getByTestId("invite-link").innerText();
}

/** Makes a table for Quinn and Vistra, and any others. Gives its link. */
export async function makeTable(host: Page, ...others: string[]): Promise<string> {
  await openTitle(host);
  await push(button(host, "Play together"));
  for (const hero of others) await push(host.getByRole("button", { name: hero }).first());
  await push(button(host, "Start"));
  await expectScreen(host, "study");
  return invitation(host);
}

export async function join(guest: Page, link: string, choice: string): Promise<void> {
  await guest.goto(link);
  await button(guest, choice).click();
  await expect(guest.getByRole("dialog", { name: "Take a seat" })).toBeHidden();
}

export async function setOut(proposer: Page, ...others: Page[]): Promise<void> {
  await push(button(proposer, "Begin adventure"));
  for (const page of others) await push(button(page, "Ready"));
  for (const page of [proposer, ...others]) await expectScreen(page, "board");
}

export async function inSeats(page: Page, ...presses: string[]): Promise<void> {
  await push(button(page, "Seats"));
  for (const name of presses) await push(button(page.getByRole("dialog").last(), name));
}

/** Takes the first step on offer. */
export async function step(page: Page): Promise<void> {
  await settled(page);
  await push(page.locator(".reach").first());
}

export async function seq(page: Page): Promise<number> {
  return Number(await page.getByTestId("seq").textContent());
}

/** A slot's game, without its ticket. */
export async function gameIn(page: Page, slot = "table-1"): Promise<unknown> {
  return JSON.parse((await storedIn(page))[slot]?.save ?? "{}").campaign;
}

/** Waits until every page has stored the same whole game, at the same command. */
export async function expectAlike(...pages: Page[]): Promise<void> {
  await expect(async () => {
    const [first, ...others] = await Promise.all(pages.map(async (page) => [await seq(page), await gameIn(page)]));
    expect(first?.[1]).toBeDefined();
    for (const other of others) expect(other).toEqual(first);
  }).toPass({ timeout: 15_000 });
}

/** How far a page plays by itself: not at all, its turns, its dialogs too, or also the way on between fights. */
type Zeal = "nothing" | "turns" | "fights" | "everything";

/** Has the page follow its own hints, in its own time. It holds until the next call or a reload. */
export function autoplay(page: Page, zeal: Zeal): Promise<void> {
  return page.evaluate((zeal) => {
    const press = (selector: string, name = /./): boolean => {
      const controls = document.querySelectorAll<HTMLElement>(`${selector}:not([aria-disabled=true])`);
      const control = [...controls].findLast((it) => name.test(it.textContent));
      control?.click();
      return Boolean(control);
    };
    const act = (): unknown => {
      const main = document.querySelector("main");
      if (zeal === "nothing" || main?.ariaBusy === "true") return;
      if (document.querySelector("dialog[open]")) return zeal === "turns" || press("dialog[open] [data-default]");
      if (main?.dataset.screen === "board") return press(".turn button", /hint/i);
      if (document.querySelector(".proposal")) return press(".proposal button", /^Ready$/);
      const place = main?.querySelector(".topbar, .result__footer")?.textContent ?? "";
      const isDone = /Act 2|Return to the title/.test(place);
      return zeal === "everything" && !isDone && press("main [data-default]");
    };
    clearInterval(Reflect.get(window, "autoplay"));
    Reflect.set(window, "autoplay", setInterval(act, 30));
  }, zeal);
}
