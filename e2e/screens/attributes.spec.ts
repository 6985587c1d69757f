import type { Page } from "@playwright/test";
import { button, expect, expectSaved, expectScreen, importFixture, openTitle, test } from "../support/index.js";
import { startCampaign } from "../support/study.js";

const ATTRIBUTES = [
  "Strength", "Agility", "Vitality", "Endurance", "Perception", "Reaction",
  "Resistance", "Willpower", "Intelligence", "Wisdom", "Control", "Focus",
];

async function expectFigures(page: Page, figures: Record<string, number>): Promise<void> {
  for (const [id, value] of Object.entries(figures)) await expect(page.getByTestId(id), id).toHaveText(String(value));
}

async function openNewUpgrade(page: Page): Promise<void> {
  await startCampaign(page);
  await button(page, "Attribute Upgrade").click();
}

test("points are previewed, refused when too few, and spent on Confirm", async ({ page }) => {
  await openNewUpgrade(page);
  for (const name of ATTRIBUTES) {
    await expectFigures(page, { [`attribute-${name.toLowerCase()}`]: name === "Focus" ? 12 : 10 });
    await expect(button(page, `Increase ${name}`)).toBeEnabled();
    await expect(button(page, `Decrease ${name}`)).toBeDisabled();
  }
  await expectFigures(page, { "points-left": 2, "max-health": 8, "health-regen": 0.5, "mana-regen": 1 });
  await expect(button(page, "Confirm")).toBeDisabled();
  const mana = Number(await page.getByTestId("max-mana").textContent());
  await expect(page.getByRole("dialog")).toHaveScreenshot("attributes-01-opened.png");

  await button(page, "Increase Wisdom").click();
  await expectFigures(page, { "points-left": 1, "attribute-wisdom": 11, "max-mana": mana + 1 });
  await button(page, "Decrease Wisdom").click();
  await button(page, "Increase Willpower").click();
  await button(page, "Increase Vitality").click();
  const figures = { "max-health": 9, "max-mana": mana, "health-regen": 1, "mana-regen": 1.5 };
  const upgraded = { "points-left": 0, "attribute-vitality": 11, ...figures };
  await expectFigures(page, upgraded);
  for (const name of ATTRIBUTES) await expect(button(page, `Increase ${name}`)).toBeDisabled();
  await button(page, "Quinn").click();
  await expect(page.getByRole("dialog")).toHaveScreenshot("attributes-02-no-points-left.png");

  await button(page, "Increase Endurance").click({ force: true });
  await expect(page.locator(".toast")).toContainText(/points/i);
  await button(page, "Confirm").click();
  await expect(button(page, "Decrease Vitality")).toBeDisabled();
  await expectFigures(page, { ...upgraded, "attribute-endurance": 10 });
});

test("closing without Confirm asks first, and each hero has their own points", async ({ page }) => {
  await openNewUpgrade(page);
  await button(page, "Increase Vitality").click();
  await button(page, "Vistra").click();
  await expectFigures(page, { "points-left": 2, "attribute-vitality": 10, "attribute-strength": 12, "max-health": 10 });
  await button(page, "Close").click();
  await expect(page.getByRole("dialog", { name: "Spend these points?" })).toContainText("Quinn spends 1");
  await button(page, "Keep choosing").click();
  await page.goBack();
  await button(page, "Discard").click();
  await button(page, "Attribute Upgrade").click();
  await expectFigures(page, { "points-left": 2, "attribute-vitality": 10, "max-health": 8 });

  await button(page, "Increase Vitality").click();
  await page.keyboard.press("Escape");
  await button(page, "Spend").click();
  await button(page, "Attribute Upgrade").click();
  await expectFigures(page, { "points-left": 1, "attribute-vitality": 11, "max-health": 9 });
});

test("an attribute stops at the cap with points to spare @phone", async ({ page }) => {
  await importFixture(page, "study-rich");
  await button(page, "Attribute Upgrade").click();
  const read = async (id: string) => Number(await page.getByTestId(id).textContent());
  const [points, health] = [await read("points-left"), await read("max-health")];
  const room = 15 - (await read("attribute-vitality"));
  for (let bought = 0; bought < room; bought++) await button(page, "Increase Vitality").click();
  await expectFigures(page, { "attribute-vitality": 15, "points-left": points - room, "max-health": health + room });
  await expect(button(page, "Increase Vitality")).toBeDisabled();
  await expect(button(page, "Increase Vitality")).toHaveAccessibleDescription(/15/);
  await expect(button(page, "Increase Endurance")).toBeEnabled();
  await button(page, "Confirm").click();
  await expectSaved(page);
  await expect(page.getByRole("dialog")).toHaveScreenshot("attributes-03-cap.png");
});

test("an upgrade survives closing and reopening the browser @phone", async ({
  playwright, launchOptions, baseURL, viewport, isMobile, hasTouch,
}, info) => {
  const launch = () =>
    playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
      ...launchOptions,
      ...{ baseURL, viewport, isMobile, hasTouch },
      reducedMotion: "reduce",
    });

  const first = await launch();
  const before = await first.newPage();
  await openNewUpgrade(before);
  await button(before, "Increase Vitality").click();
  await button(before, "Confirm").click();
  await expect(button(before, "Confirm")).toBeDisabled();
  await expectSaved(before);
  await first.close();

  const second = await launch();
  const after = await second.newPage();
  await openTitle(after);
  await button(after, "Continue").click();
  await expectScreen(after, "study");
  await button(after, "Attribute Upgrade").click();
  await expectFigures(after, { "points-left": 1, "attribute-vitality": 11, "max-health": 9, "health-regen": 1 });
  await expect(after.getByRole("dialog")).toHaveScreenshot("attributes-04-reopened.png");
  await second.close();
});

test("a phone on its side shows several attributes beside the figures @phone", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openNewUpgrade(page);
  await expect(page.locator(".attribute").nth(2)).toBeInViewport({ ratio: 1 });
  await button(page, "Increase Focus").click();
  await expect(page.getByTestId("points-left")).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId("mana-regen")).toBeInViewport({ ratio: 1 });
});
