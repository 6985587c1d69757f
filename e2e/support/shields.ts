import type { Locator, Page } from "@playwright/test";
import { expect } from "./index.js";

/** Makes the next press count as the second of a double, however slow the machine. Gives the way to end that. */
export async function holdShields(page: Page): Promise<() => Promise<void>> {
  await page.clock.setFixedTime(0);
  const style = await page.addStyleTag({ content: ".tap-shield, .key-shield { animation-play-state: paused }" });
  return async () => {
    await style.evaluate((it) => it.parentNode?.removeChild(it));
    await expect(page.locator(".tap-shield, .key-shield")).toHaveCount(0);
  };
}

export async function centreOf(target: Locator): Promise<[number, number]> {
  const box = await target.boundingBox();
  if (!box) throw new Error("not on screen");
  return [box.x + box.width / 2, box.y + box.height / 2];
}
