import {
  button,
  expect,
  expectSaved,
  expectScreen,
  importFixture,
  openTitle,
  settled,
  test,
} from "../support/index.js";
import {
  downloadFrom,
  fillSlots,
  fixtureText,
  leaveToTitle,
  offerFile,
  retreat,
  slotCard,
  storedIn,
  storedSave,
  takeStep,
  tamper,
} from "../support/saves.js";

test("a slot's card shows party, progress and last played, and takes a name in any script @phone", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-04T18:30Z");
  await openTitle(page);
  await fillSlots(page, ["study", "campaign-complete"]);
  const card = slotCard(page, 1);
  await expect(card).toContainText("Quinn, level 1");
  await expect(card).toContainText(/\d of 8 adventures won/);
  await expect(card).toContainText("Last played 4 Mar 2027, 18:30");
  await expect(page.getByText("has not promised to keep its storage")).toBeVisible();
  const other = await storedSave(page, "slot-2");

  await button(card, "Rename").press("Enter");
  await page.getByLabel("Name", { exact: true }).fill("x".repeat(500));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/\d+ characters/);
  const name = "<b>龍</b> مغامرة 🐉";
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await expect(card.getByRole("heading")).toHaveText(name);
  await expectSaved(page);
  await page.reload();
  await button(page, "Saves").click();
  await expect(card.getByRole("heading")).toHaveText(name);
  expect(await storedSave(page, "slot-2")).toBe(other);
});

test("an iPhone is told, once it has a save, that the Home Screen starts with none @phone", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: false }));
  const advice = page.getByText(/Home Screen.*no saves.*export it from Saves here, then import it there/);
  await openTitle(page);
  await expect(advice).toHaveCount(0);
  await fillSlots(page, ["study"]);
  await expect(page.getByRole("dialog").locator(advice)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("status").locator(advice)).toBeVisible();
  await button(page, "Got it").press("Enter");
  await page.reload();
  await expect(button(page, "Continue")).toBeVisible();
  await expect(advice).toHaveCount(0);
});

test.describe("@desktop", () => {
  test("persistent storage is asked for, and once granted no export is urged", async ({ page }) => {
    await page.addInitScript(() => (StorageManager.prototype.persist = () => Promise.resolve(true)));
    await openTitle(page);
    await fillSlots(page, ["study"]);
    await expect(page.getByText("Games are kept in this browser")).toBeVisible();
  });

  test("the tutorial survives a reload, takes no slot, and is not dropped unasked", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["study"]);
    const before = await storedIn(page);
    await page.keyboard.press("Escape");
    await button(page, "Tutorial").click();
    await expectScreen(page, "board");
    await page.reload();
    await expectScreen(page, "board");
    await expect(page.getByTestId("save-status")).toHaveText("");
    expect(await storedIn(page)).toEqual(before);

    await page.goto("./#daily");
    await button(page.getByRole("dialog", { name: "Leave the tutorial?" }), "Leave").press("Enter");
    await expect(page.getByRole("dialog", { name: "Daily dungeon" })).toBeVisible();
  });

  test("Continue opens what was played last, even a seeded game after the clock was set back", async ({ page }) => {
    await page.clock.setFixedTime("2027-03-04T18:30Z");
    await importFixture(page, "study");
    await button(page, "Exit to title").click();
    await page.clock.setFixedTime("2026-01-01T00:00Z");
    await button(page, "Seeded game").click();
    await button(page, "Start").press("Enter");
    await expectScreen(page, "board");
    await expectSaved(page);
    await leaveToTitle(page);
    await page.reload();
    await expect(button(page, "Continue")).toHaveAccessibleDescription(/Seeded game/);
    await button(page, "Continue").click();
    await expectScreen(page, "board");

    await retreat(page);
    await button(page, "Return to the title").press("Enter");
    await button(page, "Continue").press("Enter");
    await expectScreen(page, "study");
  });

  const DAMAGE = {
    "cut short": (record: { save: string }) => ({ ...record, save: record.save.slice(0, 300) }),
    "replaced by something else": () => "static on the line",
  };
  for (const [how, damage] of Object.entries(DAMAGE)) {
    test(`a record ${how} offers the previous copy, and is itself kept`, async ({ page }) => {
      await openTitle(page);
      await fillSlots(page, ["mid-fight", "study"]);
      const previous = await storedSave(page);
      await button(slotCard(page, 1), "Play").click();
      await expectScreen(page, "board");
      await takeStep(page);
      await expectSaved(page);
      const records = await storedIn(page);
      const damaged = damage(records["slot-1"]!);
      const damagedText = typeof damaged === "string" ? damaged : damaged.save;
      await tamper(page, "slot-1", damaged);

      await page.reload();
      const card = slotCard(page, 1);
      await expect(card.getByRole("alert")).toContainText(/damaged.*previous copy/);
      expect(await downloadFrom(button(card, "Export"))).toBe(damagedText);
      await button(card, "Restore previous copy").click();
      await expect(button(card, "Play")).toBeVisible();
      await expectSaved(page);
      expect(await storedSave(page)).toBe(previous);
      expect((await storedIn(page))["slot-2"]).toEqual(records["slot-2"]);

      await page.reload();
      await button(page, "Saves").click();
      expect(await downloadFrom(button(card, "Download the damaged copy"))).toBe(damagedText);
      await button(card, "Play").click();
      await expectScreen(page, "board");
    });
  }

  test("a save from a newer release is refused and never overwritten", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["study", "study", "study", "study", "study"]);
    const save = JSON.stringify({ ...JSON.parse(fixtureText("study")), version: 99 });
    const record = { revision: "future:1", playedAt: Date.now() + 1000, save };
    await tamper(page, "slot-1", record);
    await page.reload();
    await button(page, "Continue").click();
    await expect(slotCard(page, 1).getByRole("alert")).toContainText("newer");
    await expect(button(slotCard(page, 1), "Play")).toHaveCount(0);
    expect(await downloadFrom(button(slotCard(page, 1), "Export"))).toBe(save);

    await offerFile(page, fixtureText("solo"));
    await expect(button(page, "Replace").first()).toBeDisabled();
    expect((await storedIn(page))["slot-1"]).toEqual(record);
  });

  test("with every slot full, replacing and deleting name what would go", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["study", "solo", "study", "study", "study"]);
    const name = await slotCard(page, 2).getByRole("heading").innerText();
    const before = await storedIn(page);
    await page.keyboard.press("Escape");
    await button(page, "New game").click();
    await button(page, "Start").click();
    const replace = button(page.getByRole("dialog", { name: "All slots are full" }), "Replace").nth(1);
    const confirmation = page.getByRole("dialog", { name: /this game\?/ });
    await replace.press("Enter");
    await expect(confirmation).toContainText(new RegExp(`“${name}”, with \\w+ \\(level \\d\\)\\.`));
    await settled(page);
    await button(confirmation, "Keep it").press("Enter");
    await settled(page);
    expect(await storedIn(page)).toEqual(before);

    await replace.press("Enter");
    await button(confirmation, "Replace").press("Enter");
    await expectScreen(page, "study");
    await expectSaved(page);
    const after = await storedIn(page);
    expect(after["slot-2"]?.save).not.toBe(before["slot-2"]?.save);
    expect({ ...after, "slot-2": null }).toEqual({ ...before, "slot-2": null });

    await button(page, "Exit to title").click();
    await button(page, "Saves").click();
    await button(slotCard(page, 3), "Delete").press("Enter");
    await expect(confirmation).toContainText(await slotCard(page, 3).locator("h3").innerText());
    await button(confirmation, "Delete").press("Enter");
    await expect(slotCard(page, 3)).toHaveText("Slot 3 is free");
    await expectSaved(page);
    expect(Object.keys(await storedIn(page))).toEqual(["slot-1", "slot-2", "slot-4", "slot-5"]);
  });
});
