import { expect, type Locator, type Page } from "@playwright/test";
import { defaultAction, isOnBoard } from "./board.js";
import { openExpedition, skipToStory } from "./expedition.js";
import { button, expectScreen, fixturePath, importFixture, openTitle } from "./game.js";
import { fillSlots, fixtureText, offerFile, retreat } from "./saves.js";
import { startCampaign } from "./study.js";

/** Examines what is on screen. `mainAction` names the button that must be in view, under the thumb. */
export type Stop = (name: string, mainAction?: string) => Promise<void>;
type Tour = (page: Page, stop: Stop) => Promise<void>;

/** Opens a dialog by its button, runs `inside`, and closes it again. */
async function within(page: Page, opener: string | Locator, inside: () => Promise<void>): Promise<void> {
  const dialogs = page.locator("dialog[open]");
  const before = await dialogs.count();
  await (typeof opener === "string" ? button(page, opener).first() : opener).click();
  await expect(dialogs).toHaveCount(before + 1);
  await inside();
  await page.keyboard.press("Escape");
  await expect(dialogs).toHaveCount(before);
}

function prompt(kind: string): Tour {
  return async (page, stop) => {
    await importFixture(page, `prompt-${kind}`);
    await stop(`prompt-${kind}`);
  };
}

function still(fixture: string, name: string, mainAction: string): Tour {
  return async (page, stop) => {
    await importFixture(page, fixture);
    await stop(name, mainAction);
  };
}

/** Between them, these visit every screen and dialog in the game. */
export const TOURS: Record<string, Tour> = {
  async "title and party"(page, stop) {
    await openTitle(page);
    await stop("title", "New game");
    await within(page, "Settings", () => stop("settings"));
    await within(page, "Credits", () => stop("credits"));
    await within(page, "Daily dungeon", () => stop("daily"));
    await within(page, "Seeded game", () => stop("seed"));
    await button(page, "New game").click();
    for (const hero of ["Keyleth", "Tarak", "Haskan"]) await button(page, hero).click();
    await stop("party-five", "Start");
    for (const hero of ["Quinn", "Vistra", "Keyleth", "Tarak"]) await button(page, hero).click();
    await stop("party-one", "Start");
    await button(page, "Start").click();
    await stop("study-one", "Begin adventure");
  },

  async "a retreat and its replay"(page, stop) {
    await startCampaign(page);
    await within(page, "Seats", () => stop("seats"));
    await button(page, "Begin adventure").click();
    await button(page, "Menu").click();
    await button(page, "Retreat").click();
    await stop("board-retreat");
    await button(page, "Retreat").click();
    await expectScreen(page, "defeat");
    await stop("defeat", "Return to the Study");
    await within(page, "Share replay", () => stop("share-replay"));
    await button(page, "Watch replay").click();
    await expectScreen(page, "board");
    await stop("replay");
  },

  async help(page, stop) {
    await openTitle(page);
    await button(page, "Help").click();
    await stop("help-rules");
    await page.getByRole("radio", { name: "Keys" }).check();
    await stop("help-keys");
    await page.getByRole("radio", { name: "Cards" }).check();
    await page.getByText("Monsters").click();
    await stop("help-cards");
    await within(page, page.locator(".card-chip").last(), () => stop("card"));
  },

  async saves(page, stop) {
    await openTitle(page);
    await button(page, "Saves").click();
    await page.getByLabel("Import", { exact: true }).setInputFiles(fixturePath("five-heroes"));
    await expect(button(page, "Play")).toBeVisible();
    await stop("saves");
    await within(page, "Rename", () => stop("saves-rename"));
    await within(page, "Delete", () => stop("saves-delete"));
    await page.keyboard.press("Escape");
    await stop("title-with-save", "Continue");
  },

  async faults(page, stop) {
    await openTitle(page);
    await fillSlots(page, Array<string>(5).fill("study"));
    await offerFile(page, fixtureText("solo"));
    await expect(button(page, "Replace").first()).toBeVisible();
    await stop("saves-full");

    await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
    await startCampaign(page);
    await expect(page.getByRole("alert").first()).toBeVisible();
    await stop("not-saved", "Begin adventure");
    await page.goto("#replay=broken");
    await expect(button(page, "OK")).toBeVisible();
    await stop("bad-link");
  },

  async study(page, stop) {
    await importFixture(page, "campaign-complete");
    await within(page, "Party", async () => {
      const resting = page.locator('.hero-choice[aria-pressed="false"]');
      while ((await resting.count()) > 0) await resting.first().click();
      await stop("study-party");
    });
    await stop("study-five", "Begin adventure");
    await within(page, "Attribute Upgrade", () => stop("attribute-upgrade"));
    await within(page, "Powers", () => stop("powers"));
    await within(page, "Packs", async () => {
      await stop("packs");
      await within(page, page.locator(".pick").first(), () => stop("packs-pass"));
    });
    await within(page, "Record", () => stop("record"));
  },

  async growth(page, stop) {
    await importFixture(page, "second/spoils");
    await stop("victory-spoils", "Return to the Study");
    await button(page, "Return to the Study").click();
    await stop("study-waiting", "Begin adventure");
    await within(page, "Choose a relic", () => stop("relics"));
    await within(page, "Shop", () => stop("shop"));
    await within(page, "Talents", async () => {
      await stop("talents");
      await page.getByRole("button", { name: /^Learn / }).first().click();
      await stop("talents-forget");
      await page.getByRole("button", { name: /^Forget / }).first().click();
      await stop("talents-known");
    });
  },

  async expedition(page, stop) {
    await openExpedition(page, "quinn-vistra-keyleth-tarak-haskan");
    await stop("expedition");
    await button(page, "Start").click();
    await skipToStory(page);
    await stop("route-story");
    await page.locator(".course").first().click();
    await page.getByRole("button", { name: /^(Hard f|F)ight.*open now$/ }).first().click();
    await stop("route", "Go in and fight");
    await button(page, "Go in and fight").click();
    await retreat(page);
    await stop("expedition-over", "Return to the title");
  },

  async tutorial(page, stop) {
    await openTitle(page);
    await button(page, "Tutorial").click();
    await stop("tutorial", "End turn");
    await within(page, "Leave tutorial", () => stop("tutorial-leave"));
    while (await isOnBoard(page)) {
      const answer = defaultAction(page);
      await ((await answer.isVisible()) ? answer : page.getByRole("button", { name: /hint$/i })).press("Enter");
    }
    await button(page, "Return to the Study").click();
    await stop("tutorial-study");
    await button(page, "Attribute Upgrade").click();
    await stop("tutorial-upgrade");
    await button(page, "Increase Vitality").click();
    await button(page, "Close").click();
    await stop("upgrade-unspent");
  },

  async "board with five heroes"(page, stop) {
    await importFixture(page, "five-heroes");
    await stop("board-five", "End turn");
    await within(page, "Menu", () => stop("board-menu"));
    await within(page, "Targets and places", () => stop("board-targets"));
    await within(page, page.getByTestId("objective"), () => stop("board-quest"));
    await within(page, "Read the log", () => stop("board-log"));
    await within(page, "Pack", () => stop("board-pack"));
    await within(page, page.locator(".seat[aria-current] button"), () => stop("board-hero"));
  },

  "board with one hero": still("solo", "board-one", "End turn"),
  async "board with a villain"(page, stop) {
    await importFixture(page, "lairs/verdant-crown");
    await stop("board-villain", "End turn");
    await page.locator(".foe--villain").click();
    await stop("board-preview", "End turn");
  },
  "board with a marked room": still("second/room", "board-room", "End turn"),
  async "encounter sheet"(page, stop) {
    await importFixture(page, "second/encounter");
    await stop("encounter-sheet");
  },
  async "choice of three"(page, stop) {
    await importFixture(page, "second/hoard");
    await stop("hoard");
  },
  async "treasure for full packs"(page, stop) {
    await importFixture(page, "second/full-packs");
    await stop("treasure-five");
  },
  "edge prompt": prompt("edge"),
  "cancel prompt": prompt("cancel"),
  "choice prompt": prompt("choice"),
  "treasure prompt": prompt("treasure"),
  "discard prompt": prompt("discard"),
  "level-up prompt": prompt("level-up"),
  victory: still("victory", "victory", "Return to the Study"),
  ending: still("ending", "ending", "Return to the Study"),
};
