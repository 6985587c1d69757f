// On a static host, with no table server.
import { button, expectSaved, expectScreen, openTitle } from "../support/game.js";
import { expect, test } from "../support/index.js";
import { fillSlots } from "../support/saves.js";
import { startCampaign } from "../support/study.js";
import { autoplay, inSeats, push } from "./players.js";

test("a companion plays its turn, is kept with the save, and can be taken back @phone", async ({ page }) => {
  await startCampaign(page);
  await inSeats(page, "Hand Quinn to the bot", "Done");
  await expectSaved(page);
  await page.reload();
  await push(button(page, "Begin adventure"));
  await expect(page.getByTestId("turn")).toHaveAttribute("data-hero", "vistra");
  await expect(button(page, "End turn")).toBeEnabled();
  await expect(button(page, "Undo")).toBeDisabled();

  await inSeats(page, "Play as Quinn", "Hand Vistra to the bot", "Done");
  await expect(page.getByTestId("turn")).toHaveAttribute("data-hero", "quinn");
  await autoplay(page, "fights");
  await expect(page.locator("main")).toHaveAttribute("data-screen", /victory|defeat/, { timeout: 50_000 });
});

test("what needs a server says so, and asks for nothing @desktop", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => /api\/|-online-/.test(request.url()) && asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await openTitle(page);
  await button(page, "Play together").click();
  await expect(page.getByRole("alert")).toContainText("needs a table server");
  await push(button(page, "OK"));
  await expectScreen(page, "title");
  await fillSlots(page, ["study"]);
  await push(button(page, "Keep online"));
  await expect(page.getByRole("alert")).toContainText("needs a table server");
  expect(asked).toEqual([]);
});
