// Elites and second waves, in the first fight of an Expedition.
import { board } from "../support/board.js";
import { button, expect, expectSaved, expectScreen, settled, test } from "../support/index.js";

test("a room shows its elite and its second wave, which counts down and lasts a reload @phone", async ({ page }) => {
  await page.goto("./#expedition=fox&rank=0&party=vistra-keyleth-quinn&edition=3");
  await button(page, "Start").click();
  await expectScreen(page, "route");
  await settled(page);
  await page.locator("main [data-default]").press("Enter");
  await page.getByRole("button", { name: /^Fight 1/ }).first().click();
  await settled(page);
  await page.locator("main [data-default]").press("Enter");
  await expectScreen(page, "board");
  await settled(page);

  const arrival = page.getByTestId("arrival").first();
  await expect(arrival).toBeInViewport();
  await expect(arrival).toHaveText("6");
  await expect(board(page).locator(".token--elite .condition--elite")).toHaveCount(1);
  await button(page, "End turn").tap();
  await expect(arrival).toHaveText("5");
  await expectSaved(page);
  await page.reload();
  await expect(arrival).toHaveText("5");
});
