// What the dungeon shows and sounds, where only a browser can tell.
import type { Page } from "@playwright/test";
import { board, holdPlayback, playUntil, targets } from "../support/board.js";
import { button, expect, expectSaved, importFixture, settled, test } from "../support/index.js";

/** Counts the sources that have been started and never told to stop: the ambience's, since a cue's all are. */
async function listen(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const endless = new Set<AudioScheduledSourceNode>();
    const node = AudioScheduledSourceNode.prototype;
    for (const [method, note] of [["start", "add"], ["stop", "delete"]] as const) {
      node[method] = new Proxy(Reflect.get(node, method), {
        apply(native, source: AudioScheduledSourceNode, times: [number?]) {
          endless[note](source);
          native.apply(source, times);
        },
      });
    }
    Object.assign(window, { endless });
  });
  return () => page.evaluate(() => (Reflect.get(window, "endless") as Set<unknown>).size);
}

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("ambience waits for a move, stops in a hidden tab, and has its own volume @desktop", async ({ page }) => {
  const sounding = await listen(page);
  await importFixture(page, "second/exits");
  expect(await sounding()).toBe(0);
  await board(page).locator(".reach").first().click();
  await expect.poll(sounding).toBeGreaterThan(0);

  await setHidden(page, true);
  await expect.poll(sounding).toBe(0);
  await setHidden(page, false);
  await expect.poll(sounding).toBeGreaterThan(0);

  await button(page, "Menu").click();
  await page.getByRole("button", { name: /^Settings/ }).click();
  await page.getByRole("group", { name: "Ambience" }).getByText("Off").click();
  await expect.poll(sounding).toBe(0);
  await expect(page.getByRole("group", { name: "Sound" }).getByLabel("On")).toBeChecked();
});

test("a story line lies clear of the dungeon, and a reload does not repeat it @phone", async ({ page }) => {
  await importFixture(page, "second/exits");
  const story = page.getByTestId("story");
  const act = page.locator("dialog[open] [data-default]");
  while (!(await story.isVisible())) {
    const steps = (await act.isVisible()) ? [act] : [button(page, "Hint"), button(page, "Play hint")];
    for (const step of steps) await step.dispatchEvent("click");
    await settled(page);
  }
  const [line, dungeon] = [await story.boundingBox(), await board(page).boundingBox()];
  expect(line!.y).toBeGreaterThanOrEqual(dungeon!.y + dungeon!.height - 1);

  await expectSaved(page);
  await page.reload();
  await expect(board(page)).toBeVisible();
  await settled(page);
  await expect(story).toHaveCount(0);
});

test("a preview is one line, with the sums a tap away @phone", async ({ page }) => {
  await importFixture(page, "second/mark");
  await targets(page).tap();
  const preview = page.getByTestId("preview");
  await expect(button(preview, "See the sums")).toHaveAccessibleDescription(/\d+% · \d damage/);
  expect((await preview.boundingBox())!.height).toBeLessThan(60);
  await button(preview, "See the sums").tap();
  await expect(page.getByRole("dialog").getByText(/against AC/)).toBeInViewport({ ratio: 1 });
});

test("an item is readied from the pack, and a tap on its target uses it @phone", async ({ page }) => {
  await importFixture(page, "mid-fight");
  await button(page, "Pack").tap();
  await page.getByRole("button", { name: /^Use Fire Flask/ }).tap();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByTestId("log")).not.toContainText("(Fire Flask)");
  await targets(page).first().tap();
  await expect(page.getByTestId("log")).toContainText("(Fire Flask)");
});

test("the whole of a villain is in sight @phone", async ({ page }) => {
  await importFixture(page, "second/villain");
  await expect(page.locator(".token--villain .figure")).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator(".token--active")).toBeInViewport({ ratio: 0.99 });
});

test("a blow is drawn in its card's form and element, and a click skips it @desktop", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await importFixture(page, "second/mark");
  await page.getByRole("button", { name: /^Sun Lance/ }).click();
  await expect(button(page, "Use")).toBeVisible();
  await holdPlayback(page);
  await button(page, "Use").click();
  const bolt = page.locator('.blow--bolt[data-element="light"]');
  await playUntil(bolt);
  await board(page).dispatchEvent("click");
  await expect(bolt).toHaveCount(0);
});
