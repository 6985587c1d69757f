// The table itself: its dialogs, its host, and the ways to come and go.
import type { Page, Route } from "@playwright/test";
import { audit } from "../support/audit.js";
import { button, expectScreen, openTitle } from "../support/game.js";
import { leaveToTitle, storedIn } from "../support/saves.js";
import { expectOnline, inSeats, join, makeTable, push, setOut } from "./players.js";
import { DESKTOP, expect, PHONE, test, UNREACHABLE } from "./server.js";

const people = (page: Page) => page.getByRole("list", { name: "At the table" }).getByRole("listitem");

async function typeCode(page: Page, code: string): Promise<void> {
  await openTitle(page);
  await push(button(page, "Play together"));
  await page.getByLabel("A friend’s code").fill(code);
  await push(button(page, "Join"));
}

test("a table's screens fit every size and pass axe", async ({ profile, isMobile }) => {
  test.slow();
  const device = isMobile ? PHONE : DESKTOP;
  const [host, guest, faults] = [await profile(device), await profile(device), [] as string[]];
  const check = async (page: Page, name: string) => faults.push(...(await audit(page, isMobile, `table-${name}`)));
  const link = await makeTable(host, "Keyleth");
  await check(host, "study");
  await guest.goto(link);
  await expect(button(guest, "Watch")).toBeVisible();
  await check(guest, "welcome");
  await push(button(guest, "Play as Vistra"));
  await inSeats(host, "Get a short code");
  await expect(people(host)).toHaveCount(2);
  await check(host, "seats");
  await push(button(host, "Done"));
  await push(button(host, "Begin adventure"));
  await expect(button(guest, "Ready")).toBeVisible();
  await check(guest, "proposal");
  await push(button(guest, "Ready"));
  await expectScreen(guest, "board");
  await check(guest, "waiting");
  await inSeats(host, "Delete the table", "Delete");
  await expect(button(guest, "Try again")).toBeVisible();
  await check(guest, "cut-off");
  expect(faults).toEqual([]);
});

test.describe("@desktop", () => {
  test("the host closes the table, passes it on and leaves, and the heir deletes it", async ({ profile }) => {
    const [host, heir, late] = [await profile(DESKTOP), await profile(PHONE), await profile(PHONE)];
    const link = await makeTable(host);
    await join(heir, link, "Play as Vistra");
    await setOut(host, heir);
    await inSeats(host, "Close to newcomers");
    await expect(button(host, "Open to newcomers")).toBeVisible();
    await late.goto(link);
    await expect(late.getByRole("alert")).toHaveText("The host has closed this table to newcomers.");

    await push(button(host, "Make host: Player 2"));
    await expect(button(host, "Delete the table")).toBeHidden();
    await push(button(host, "Leave for good"));
    await push(button(host, "Leave"));
    await expect(button(heir, "End turn")).toBeEnabled();
    await expect(heir.getByTestId("turn")).toHaveAttribute("data-hero", "quinn");

    await inSeats(heir, "Delete the table", "Delete");
    await expect(heir.getByRole("alert")).toHaveText("That table is no longer on the server.");
    for (const page of [host, heir]) {
      await push(button(page.getByRole("dialog").last(), "Carry on alone"));
      await expect(page.getByTestId("connection")).toBeHidden();
      await expect(button(page, "End turn")).toBeEnabled();
    }
  });

  test("a code that is typed again returns to the same seat", async ({ profile }) => {
    const [host, guest] = [await profile(DESKTOP), await profile(PHONE)];
    await makeTable(host);
    await inSeats(host, "Get a short code");
    const code = await host.getByTestId("invite-code").innerText();
    await typeCode(guest, code);
    await push(button(guest, "Play as Quinn"));
    await push(button(host, "Done"));
    await setOut(host, guest);
    await leaveToTitle(guest);

    await typeCode(guest, code);
    await expectOnline(guest);
    await expect(button(guest, "End turn")).toBeEnabled();
    expect(Object.keys(await storedIn(guest))).toEqual(["table-1"]);
    await inSeats(host);
    await expect(people(host)).toHaveCount(2);
  });

  test("a guest's socket opens while the table's code downloads, and is opened again only if it is lost", async ({
    profile,
    server,
    expectedErrors,
  }) => {
    expectedErrors.push(UNREACHABLE);
    const link = await makeTable(await profile(DESKTOP));
    for (const isLost of [false, true]) {
      const guest = await profile(PHONE);
      let sockets = 0;
      guest.on("websocket", () => sockets++);
      const held = new Promise<Route>((hold) => void guest.route("**/*-part-tables-*.wasm", hold, { times: 1 }));
      await guest.goto(link, { waitUntil: "commit" });
      await expect.poll(() => sockets).toBe(1);
      if (isLost) await server.kill().then(() => server.start());
      await (await held).continue();
      await expect(guest.getByRole("dialog", { name: "Take a seat" })).toBeVisible();
      expect(sockets).toBe(isLost ? 2 : 1);
    }
  });

  test("a player who has been waited for too long is away until they press", async ({ profile }) => {
    const [host, guest] = [await profile(DESKTOP), await profile(PHONE)];
    await guest.clock.install();
    await join(guest, await makeTable(host), "Play as Quinn");
    await setOut(host, guest);
    await expect(async () => {
      await guest.clock.runFor(10_000);
      await expect(host.getByTestId("onlook")).toContainText("is away", { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 40_000 });
    await guest.getByTestId("turn-order").tap();
    await expect(host.getByTestId("onlook")).not.toContainText("is away");
  });
});
