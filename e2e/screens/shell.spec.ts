import type { Page } from "@playwright/test";
import { button, expect, importFixture, openTitle, settled, test } from "../support/index.js";
import { startCampaign } from "../support/study.js";

test("the title is painted before the game arrives, and nothing shifts when it does", async ({ page }) => {
  let allow = () => {};
  const allowed = new Promise<void>((resolve) => (allow = resolve));
  await page.route("**/*.wasm", (route) => allowed.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#title-art")).toBeVisible();
  await page.evaluate(() => document.fonts.load("1em Cinzel"));
  const logo = page.getByRole("heading", { name: "Emberdeep" });
  const before = await logo.boundingBox();
  allow();
  await settled(page);
  expect(await logo.boundingBox()).toEqual(before);
});

test("sound plays until it is muted, and the settings are remembered @desktop", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const root = page.locator("html");
  await openTitle(page);
  await button(page, "Mute").click();
  await expect(root).toHaveAttribute("data-sounded", "yes");
  await expect(root).toHaveAttribute("data-motion", "full");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Fast" }).check();
  await page.getByRole("radio", { name: "Reduced" }).check();

  await page.reload();
  await button(page, "Settings").click();
  await expect(page.getByRole("group", { name: "Sound" }).getByRole("radio", { name: "Off" })).toBeChecked();
  await expect(root).toHaveAttribute("data-speed", "fast");
  await expect(root).toHaveAttribute("data-motion", "reduced");
  await expect(root).not.toHaveAttribute("data-sounded");
});

test("a press resumes interrupted audio, and replaces audio that stays frozen @desktop", async ({ page }) => {
  await page.addInitScript(() => {
    const { audio } = Object.assign(window, { audio: { made: 0, resumed: 0 } });
    window.AudioContext = class extends AudioContext {
      readonly isFrozen = ++audio.made === 1;
      override get currentTime() {
        return this.isFrozen ? 0 : Date.now() / 1000;
      }
      override resume() {
        audio.resumed++;
        return this.isFrozen ? Promise.reject(new Error("Interrupted")) : super.resume();
      }
    };
  });
  const counts = (): Promise<{ made: number; resumed: number }> => page.evaluate(() => Reflect.get(window, "audio"));
  await page.clock.setFixedTime(0);
  await openTitle(page);
  await button(page, "New game").click();
  const { resumed } = await counts();
  await page.keyboard.press("Tab");
  expect(await counts()).toEqual({ made: 1, resumed: resumed + 1 });
  for (const time of [2000, 4000]) {
    await page.clock.setFixedTime(time);
    await page.keyboard.press("Tab");
    expect((await counts()).made).toBe(2);
  }
});

test("Help's search takes ordinary typing, and Escape clears it before it closes Help @desktop", async ({ page }) => {
  await openTitle(page);
  await button(page, "Help").click();
  await page.getByRole("radio", { name: "Cards" }).check();
  const search = page.getByRole("searchbox");
  await search.fill("martyr’s");
  await expect(button(page, "Martyr's Gift")).toBeVisible();
  await search.fill("flanking opposite");
  await expect(page.getByText(/^Flanking: /), "it finds rules too").toBeVisible();
  await search.fill("net weighted");
  await button(page, "Weighted Net").click();
  await expect(page.getByTestId("treasure-card"), "it says what its conditions do").toContainText(/Rooted: \w+/);
  await page.keyboard.press("Escape");

  await search.press("Escape");
  await expect(search).toHaveValue("");
  await expect(page.getByText("Treasures")).toBeVisible();
  await search.press("Escape");
  await expect(button(page, "Help")).toBeFocused();
});

/** Translates the page into capitals as Chrome would, swapping text nodes for `<font>`s now and as new text shows. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const swapText = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const [index, text] of texts.entries()) {
        if (!text.data.trim() || text.parentElement?.closest("font, script, style")) continue;
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        if (index % 2 === 0) text.replaceWith(font);
        else text.before(font);
        text.remove();
      }
    };
    swapText();
    setInterval(swapText, 50);
  });
}

test("a translated page keeps up with the game @desktop", async ({ page }) => {
  await startCampaign(page);
  await button(page, "Attribute Upgrade").click();
  await translate(page);
  const status = page.locator(".station__status");
  await expect(status).toHaveText("ONE POINT BUYS +1.");
  for (const spent of [1, 2]) {
    await button(page, "Increase Vitality").click();
    await expect(status).toHaveText(`QUINN SPENDS ${spent}. NO REFUNDS.`);
    await expect(page.getByTestId("max-health")).toHaveText(String(8 + spent));
  }

  await page.evaluate(() => sessionStorage.clear());
  await importFixture(page, "treasure");
  await translate(page);
  const xp = page.getByTestId("party-xp");
  const before = Number(await xp.textContent());
  await page.locator("[data-monster].token--target").first().click();
  await expect(xp).toHaveText(String(before + 1));
});

test("text that comes and goes does so on a translated page @desktop", async ({ page }) => {
  await openTitle(page);
  await button(page, "New game").click();
  await translate(page);
  const places = page.locator(".hero-choice__place");
  await button(page, "Quinn").click();
  await expect(places).toHaveText(["", "1", "", "", ""]);
  await button(page, "Quinn").click();
  await expect(places).toHaveText(["2", "1", "", "", ""]);
});

test("under forced colours a dialog is opaque, and a choice shows by its edge @desktop", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openTitle(page);
  await button(page, "Settings").click();
  await expect(page.locator(".dialog__panel")).toHaveCSS("background-color", /^rgb\(/);
  await expect(page.locator("button", { hasText: "Saves" })).toHaveCSS("background-color", /^rgb\(/);
  const option = (name: string) => page.locator("label", { hasText: name });
  await expect(option("Normal")).toHaveCSS("outline-width", "4px");
  await expect(option("Fast")).toHaveCSS("outline-width", "1px");
});

test("settings keep their stored keys, and follow another tab @desktop", async ({ page, context }) => {
  await openTitle(page);
  await button(page, "Mute").click();
  await expect.poll(() => page.evaluate(() => ({ ...localStorage }))).toEqual({ "emberdeep.sound": "off" });
  const other = await context.newPage();
  await openTitle(other);
  await other.evaluate(() => localStorage.setItem("emberdeep.speed", "slow"));
  await expect(page.locator("html")).toHaveAttribute("data-speed", "slow");
});
