// Prints what a first visit to the release site in dist/ downloads.
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../chromium.js";
import { firstVisitFiles, totalBytes } from "./visits.js";

const browser = await chromium.launch(chromiumLaunchOptions());
const files = await firstVisitFiles(browser, process.env.DIST ?? "dist").finally(() => browser.close());
console.log(`A first visit to a playable board is ${totalBytes(files)} bytes, gzipped, in ${files.size} files.`);
