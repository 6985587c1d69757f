import type { Page } from "@playwright/test";
import { targets } from "../support/board.js";
import { button, expectScreen, importFixture, openTitle, settled } from "../support/game.js";
import { leaveToTitle } from "../support/saves.js";
import { importAmended } from "../support/study.js";
import { autoplay, expectAlike, expectOnline, inSeats, invitation, join, makeTable } from "./players.js";
import { push, seq, setOut, step } from "./players.js";
import { DESKTOP, expect, PHONE, test, UNREACHABLE } from "./server.js";

const A_WHILE = { timeout: 120_000 };

/** Gives the way to hold up all that the server tells a page, which in turn gives the way to let it through. */
async function slowLine(page: Page): Promise<() => () => void> {
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/api\/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => (held ? held.push(() => socket.send(text)) : socket.send(text)));
  });
  return () => {
    const messages: (() => void)[] = (held = []);
    return () => {
      held = undefined;
      for (const deliver of messages) deliver();
    };
  };
}

test.describe("@desktop", () => {
  test("three profiles play an adventure and the Study after it", async ({ profile, expectedErrors }) => {
    test.slow();
    expectedErrors.push(UNREACHABLE);
    const [host, early, late] = [await profile(DESKTOP), await profile(PHONE), await profile(PHONE)];
    const all = [host, early, late];
    const link = await makeTable(host, "Keyleth");
    await join(early, link, "Play as Vistra");
    await setOut(host, early);

    await test.step("only the seat that is asked can act, and one joins in mid-fight", async () => {
      await step(host);
      for (const name of ["End turn", "Hint", "Undo"]) {
        await expect(button(host, name)).toBeEnabled();
        await expect(button(early, name)).toBeDisabled();
      }
      await join(late, link, "Play as Keyleth");
      await expectAlike(...all);
    });

    await test.step("one reloads with a dialog open, which the others see without buttons", async () => {
      await Promise.all([autoplay(host, "fights"), autoplay(early, "turns"), autoplay(late, "fights")]);
      const levelUp = early.getByRole("dialog", { name: /level up/i });
      await expect(async () => {
        if (await levelUp.isVisible()) await push(button(levelUp, "Continue"));
        expect(await early.locator(".dialog--sheet[open]").count()).toBe(1);
      }).toPass({ ...A_WHILE, intervals: [100] });
      const question = await early.locator(".dialog--sheet .dialog__title").innerText();
      await expect(host.getByTestId("overheard")).toBeVisible();
      await expect(host.locator("dialog[open]")).toHaveCount(0);
      await early.reload();
      await expect(early.locator(".dialog--sheet .dialog__title")).toHaveText(question, { useInnerText: true });
    });

    await test.step("one is offline for a round", async () => {
      await autoplay(late, "nothing");
      await autoplay(early, "fights");
      await expect(late).toHaveTitle(/Your turn/, A_WHILE);
      await late.context().setOffline(true);
      await expect(late.getByTestId("connection")).toHaveText("Offline");
      const before = await seq(host);
      await autoplay(late, "fights");
      await expect(late).not.toHaveTitle(/Your turn/);
      expect(await seq(host)).toBe(before);
      await late.context().setOffline(false);
      await expectOnline(late);
    });

    for (const page of all) await expect(button(page, "Return to the Study")).toBeAttached(A_WHILE);
    for (const page of all) await autoplay(page, "nothing");
    await push(button(early, "Return to the Study"));
    for (const page of all) await expectScreen(page, "study");
    const arrived = await seq(host);
    const spendPoint = async (page: Page) => {
      for (const name of ["Attribute Upgrade", "Increase Vitality", "Confirm"]) await push(button(page, name));
      await page.keyboard.press("Escape");
    };
    await Promise.all(all.map(spendPoint));
    await expect(host.getByTestId("seq")).toHaveText(String(arrived + 3));
    await expectAlike(...all);
    await setOut(late, host, early);
    await expectAlike(...all);
  });

  test("three profiles play an Expedition's first act", async ({ profile }) => {
    test.setTimeout(300_000);
    const [host, ...guests] = [await profile(DESKTOP), await profile(PHONE), await profile(PHONE)] as const;
    await openTitle(host);
    await push(button(host, "Expedition"));
    await host.getByLabel("Seed").fill("fox");
    await push(button(host.getByRole("dialog"), "Play together"));
    const link = await invitation(host);
    await join(guests[0], link, "Play as Vistra");
    await join(guests[1], link, "Play as Haskan");
    await Promise.all([autoplay(host, "everything"), ...guests.map((guest) => autoplay(guest, "fights"))]);
    const [nextAct, defeat] = [host.getByText(/^Act 2 of/), button(host, "Return to the title")];
    await expect(nextAct.or(defeat)).toBeAttached({ timeout: 270_000 });
    await expect(defeat, "The hints no longer win this seed: choose another").toBeHidden();
    for (const guest of guests) await expect(guest.getByText(/^Act 2 of/)).toBeAttached();
    await expectAlike(host, ...guests);
  });

  test("a killed server loses no move, and every page comes back", async ({ profile, server, expectedErrors }) => {
    expectedErrors.push(UNREACHABLE);
    const [host, guest] = [await profile(DESKTOP), await profile(PHONE)];
    await join(guest, await makeTable(host), "Play as Vistra");
    await setOut(host, guest);
    await step(host);
    await expect(guest.getByTestId("seq")).toHaveText("2");
    const rows = () => guest.locator(".status, .order, .board__stage, .turn").evaluateAll((rows) => {
      return rows.map((row) => JSON.stringify(row.getBoundingClientRect()));
    });
    const before = await rows();

    await server.kill();
    await expect(guest.getByTestId("connection")).not.toHaveText("Online");
    expect(await rows()).toEqual(before);
    await push(button(host, "Undo"));
    await server.start();
    await expect(guest.getByTestId("seq")).toHaveText("3");
    await expectAlike(host, guest);

    await test.step("an aim, a ping, a phrase and a proposal are seen, and move no row", async () => {
      await settled(host);
      await host.locator(".reach").first().hover();
      await expect(guest.getByTestId("aim")).toContainText("Move");
      await push(button(guest, "Ping a square"));
      await guest.getByTestId("board").tap();
      await expect(host.getByTestId("ping")).toHaveText("Player 2");
      await push(button(guest, "Say"));
      await push(button(guest, "Well played!"));
      await expect(host.locator(".toast")).toHaveText("Player 2: Well played!");
      await push(button(host, "Menu"));
      await push(button(host, "Retreat"));
      await push(button(host.getByRole("dialog", { name: /retreat/i }), "Retreat"));
      await expect(guest.getByTestId("proposal")).toContainText("wants to retreat");
      expect(await rows()).toEqual(before);
      await push(button(guest, "Not yet"));
      await expect(host.getByTestId("proposal")).toBeHidden();
    });

    await test.step("the server plays a hero that is handed to the bot", async () => {
      await inSeats(guest, "Hand Vistra to the bot", "Done");
      await autoplay(host, "fights");
      await expect(guest.getByTestId("onlook")).toContainText("The bot plays Vistra", A_WHILE);
      await expect(guest.getByTestId("onlook")).toContainText("plays Quinn", A_WHILE);
    });
  });

  test("a level-up is shown to all, and holds nobody up", async ({ profile }) => {
    const [host, guest] = [await profile(DESKTOP), await profile(PHONE)];
    await importFixture(host, "second/level-up");
    await leaveToTitle(host);
    await push(button(host, "Saves"));
    await push(button(host, "Invite friends"));
    await join(guest, await invitation(host), "Play as Vistra");
    await button(host, "Done").click();
    await targets(host).first().click();
    for (const page of [host, guest]) await expect(page.getByRole("dialog", { name: /level up/i })).toBeVisible();
    await autoplay(host, "fights");
    await expect(guest).toHaveTitle(/Your turn/);
    await push(button(guest, "Continue"));
    await expect(button(guest, "End turn")).toBeEnabled();
  });

  test("a race for a ware has one winner, and the host can remove a player", async ({ profile }) => {
    const [host, guest] = [await profile(DESKTOP), await profile(PHONE)];
    await importAmended(host, "second/study", ({ heroes }) => heroes.forEach((hero) => (hero.pack = [])));
    await push(button(host, "Exit to title"));
    await push(button(host, "Saves"));
    await push(button(host, "Invite friends"));
    const link = await invitation(host);
    await push(button(host, "Get a short code"));
    const code = await host.getByTestId("invite-code").innerText();
    await push(button(host, "Done"));

    const delay = await slowLine(guest);
    await openTitle(guest);
    await push(button(guest, "Play together"));
    await guest.getByLabel("A friend’s code").fill(code.toLowerCase());
    await push(button(guest, "Join"));
    await guest.getByLabel("Your name").fill("<b>Ana</b>");
    await guest.getByLabel("Your name").blur();
    await push(button(guest, "Play as Vistra"));
    await expect(host.locator(".toast")).toHaveText("<b>Ana</b> plays Vistra.");

    for (const page of [host, guest]) await push(button(page, "Shop"));
    const offers = (page: Page) => page.getByRole("button", { name: /^Buy /, disabled: false });
    const ware = (await offers(host).first().getAttribute("aria-label")) ?? "";
    const deliver = delay();
    await push(button(host, ware));
    await expect(button(host, ware)).toBeHidden();
    await push(button(guest, ware));
    deliver();
    await expect(guest.locator(".toast")).toContainText("Player 1 was first");
    await expect(guest.getByTestId("gold")).toHaveText(await host.getByTestId("gold").innerText());

    await push(button(host, "Done"));
    await inSeats(host, "Remove <b>Ana</b>", "Remove");
    await expect(guest.getByRole("alert")).toHaveText("You no longer have a place at this table.");
    await expect(host.getByTestId("invite-link")).not.toHaveText(link);
    await push(button(guest, "Carry on alone"));
    await expect(guest.getByTestId("connection")).toBeHidden();
    await guest.goto(link);
    await expect(guest.getByRole("alert")).toContainText("That link no longer works");
  });

  test("Continue and the link return to a seat, and a move that is too late is taken back", async ({ profile }) => {
    const [host, guest] = [await profile(DESKTOP), await profile(PHONE)];
    const link = await makeTable(host);
    const delay = await slowLine(guest);
    await join(guest, link, "Watch");
    await setOut(host);
    await expectScreen(guest, "board");
    await inSeats(guest, "Play as Quinn", "Done");
    await step(guest);
    await expect(button(host, "End turn")).toBeDisabled();

    await leaveToTitle(guest);
    await expect(host.getByTestId("onlook")).toContainText("is away");
    await push(button(guest, "Continue"));
    await expect(button(guest, "Undo")).toBeEnabled();
    const secondTab = await guest.context().newPage();
    await secondTab.goto(link);
    await expectOnline(guest, secondTab);

    const deliver = delay();
    await push(button(secondTab, "Undo"));
    await expect(host.getByTestId("seq")).toHaveText("3");
    await step(guest);
    deliver();
    await expect(guest.locator(".toast")).toHaveText("Your move was taken back. The game had moved on.");
    await expect(button(guest, "Undo")).toBeDisabled();
    await expectAlike(host, guest);
    for (const tab of [guest, secondTab]) await expect(tab.getByRole("alert")).toHaveCount(0);
  });
});
