// No press acts on what the player has had no time to see.
import type { Locator, Page } from "@playwright/test";
import { defaultAction, strike, targets } from "../support/board.js";
import { button, expect, importFixture, settled, test } from "../support/index.js";
import { centreOf, holdShields } from "../support/shields.js";
import { startCampaign } from "../support/study.js";

const expectBusy = (page: Page) => expect(page.locator("main")).toHaveAttribute("aria-busy", "true");

/** Presses a control again and again, too quickly to see what each press did. */
async function drum(control: Locator, by: "finger" | "Enter", times = 2): Promise<void> {
  const page = control.page();
  await settled(page);
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const [x, y] = await centreOf(control);
  if (by === "Enter") await control.focus();
  const release = await holdShields(page);
  for (let presses = 0; presses < times; presses++) {
    await (by === "Enter" ? page.keyboard.press("Enter") : page.touchscreen.tap(x, y));
  }
  await release();
  await settled(page);
}

for (const by of ["finger", "Enter"] as const) {
  test(`a double press on Hint does not play the hint: ${by} @phone`, async ({ page }) => {
    await importFixture(page, "second/room");
    await drum(button(page, "Hint"), by);
    await expect(button(page, "Play hint")).toBeVisible();
  });

  test(`a double press on Next does not give up the next hero's pick: ${by} @phone`, async ({ page }) => {
    await importFixture(page, "second/growth");
    await button(page, "Talents").tap();
    const [learn, next] = [page.getByRole("button", { name: /^Learn / }), button(page, "Next: Vistra")];
    await learn.first().tap();
    await page.getByRole("button", { name: /^Forget / }).first().tap();
    const replace = page.getByRole("button", { name: /^Replace / }).first();
    await expect(next.or(replace)).toBeVisible();
    if (await replace.isVisible()) await replace.tap();
    await drum(next, by);
    await expect(learn).toHaveCount(3);
  });

  test(`a double press on Sell sells one card: ${by} @phone`, async ({ page }) => {
    await importFixture(page, "second/study");
    await button(page, "Shop").tap();
    const sell = page.getByRole("button", { name: /^Sell / });
    await sell.first().scrollIntoViewIfNeeded();
    const before = await sell.count();
    await drum(sell.first(), by);
    await expect(sell).toHaveCount(before - 1);
  });

  test(`a control that stays the same takes every press: ${by} @phone`, async ({ page }) => {
    await startCampaign(page);
    await button(page, "Attribute Upgrade").tap();
    await drum(button(page, "Increase Vitality"), by);
    await expect(page.getByTestId("attribute-vitality")).toHaveText("12");
  });
}

test("a control that slides under the finger is not pressed, and the page says so @phone", async ({ page }) => {
  await startCampaign(page);
  await button(page, "Attribute Upgrade").tap();
  await settled(page);
  const [first, second] = [button(page, "Increase Vitality"), button(page, "Increase Endurance")];
  const [[x, y], [toX, toY]] = [await centreOf(first), await centreOf(second)];
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const release = await holdShields(page);
  await page.locator(".dialog__panel").evaluate((panel, by) => {
    panel.addEventListener("click", () => (panel.style.translate = by));
  }, `${x - toX}px ${y - toY}px`);
  await page.touchscreen.tap(x, y);
  await expectBusy(page);
  await page.touchscreen.tap(x, y);
  await release();
  await expect(page.getByTestId("points-left")).toHaveText("1");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a prompt takes no tap, anywhere, until the taps stop @phone", async ({ page }) => {
    await importFixture(page, "treasure");
    await strike(targets(page).first());
    const release = await holdShields(page);
    await expect(defaultAction(page)).toBeFocused({ timeout: 20_000 });
    // The sheet rises from below the screen, where a tap would land on nothing.
    await expect(defaultAction(page)).toBeInViewport({ ratio: 0.9 });
    const shield = page.locator(".tap-shield");
    for (let taps = 0; taps < 3; taps++) {
      const before = await shield.elementHandle();
      await page.touchscreen.tap(...(await centreOf(defaultAction(page))));
      await expectBusy(page);
      expect(await shield.evaluate((now, before) => now !== before, before), "the wait begins again").toBe(true);
    }
    await release();
    await settled(page);
    await expect(page.getByTestId("treasure-card")).toBeVisible();
    await page.touchscreen.tap(...(await centreOf(defaultAction(page))));
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
