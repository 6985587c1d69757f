// Fails if a first visit to the release site in dist/ downloads more than its budget.
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../chromium.js";
import { BYTE_BUDGET, firstVisitFiles, totalBytes } from "./visits.js";

const browser = await chromium.launch(chromiumLaunchOptions());
const files = await firstVisitFiles(browser, "dist").finally(() => browser.close());
const total = totalBytes(files);

console.log(`A first visit to a drawn board is ${total} bytes in ${files.size} files; the budget is ${BYTE_BUDGET}.`);
if (total > BYTE_BUDGET) {
  console.table(Object.fromEntries([...files].sort(([, a], [, b]) => b - a).slice(0, 12)));
  process.exitCode = 1;
}
