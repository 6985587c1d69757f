import { clearFloor } from "../support/expedition.js";
import { button, expect, expectSaved, expectScreen, openTitle, settled, test } from "../support/index.js";
import { retreat, storedIn, storedSave } from "../support/saves.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("an Expedition is saved at each stop, ends in a summary, and can be sent as a link @phone", async ({ page }) => {
  const wayOn = page.locator("main [data-default]");
  const pressOn = async () => {
    await settled(page);
    await wayOn.press("Enter");
  };
  await openTitle(page);
  await button(page, "Expedition").click();
  await page.getByLabel("Seed", { exact: true }).fill("fox");
  await expect(page.getByRole("option", { name: /^Rank 1:/ })).toHaveAttribute("disabled");
  await button(page, "Start").click();
  await expectScreen(page, "route");
  await expectSaved(page);
  expect(Object.keys(await storedIn(page))).toEqual(["expedition"]);
  const outset = await storedSave(page, "expedition");
  await expect(page.getByRole("region", { name: "Choose a boon" }).getByRole("button")).toHaveCount(3);
  await pressOn();
  const gold = Number(await page.getByTestId("route-gold").textContent());

  for (const name of [/^Fight 1/, /^Fight 2.*Story/]) {
    await page.getByRole("button", { name }).first().click();
    await pressOn();
    await expectScreen(page, "board");
    await clearFloor(page);
    await pressOn();
  }
  await expect(page.getByTestId("route-gold")).toHaveText(String(gold + 40));
  await expect(button(page, "Talents")).toHaveAttribute("title", /^\d waiting$/);

  await page.getByRole("button", { name: /^Story.*open now$/ }).first().click();
  await pressOn();
  await expect(page.locator(".waynote--here")).toBeFocused();
  await pressOn();
  const sequel = await page.getByTestId("sequel").innerText();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByTestId("sequel")).toHaveText(sequel);

  await page.getByRole("button", { name: /^(Hard f|F)ight.*open now$/ }).first().click();
  await pressOn();
  await expectScreen(page, "board");
  await retreat(page);
  await expect(page.getByTestId("expedition-score")).toHaveText("150");
  await button(page, "Copy result").click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain("Retreated in act 1, score 150");
  await pressOn();
  await expectScreen(page, "title");
  await expect(button(page, "Continue")).toHaveCount(0);
  await button(page, "Codex").click();
  await expect(page.getByRole("dialog", { name: "Codex" })).toContainText(/Unlocks 1 of 18.*Rooms 3 of \d+/);
  await page.keyboard.press("Escape");

  await page.goto(shared.split("\n").at(-1) ?? "");
  await expect(page.getByText("Shared with you.")).toBeVisible();
  const record = page.getByRole("list", { name: "Your best Expeditions" });
  await record.getByText("150 points").click();
  await expect(record).toContainText(/\d{4}-\d\d-\d\d · Seed fox/);
  await button(record, "Play again").click();
  await expectScreen(page, "route");
  await expectSaved(page);
  expect(await storedSave(page, "expedition")).toBe(outset);
});

test("a card sold before the first stop is paid for, and the run loads again @phone", async ({ page }) => {
  await openTitle(page);
  await button(page, "Expedition").click();
  await button(page, "Start").click();
  await expect(page.getByTestId("route-gold")).toHaveText("40");
  await button(page, "Packs").click();
  await page.getByRole("button", { name: /Potion of Healing/ }).click();
  await button(page, "Sell for 6 gold").click();
  await button(page, "Sell it").click();
  await button(page, "Done").click();
  await expectSaved(page);

  await page.reload();
  await expectScreen(page, "route");
  await expect(page.getByTestId("route-gold")).toHaveText("46");
});
