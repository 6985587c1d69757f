import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions } from "./scripts/chromium.js";

const port = process.env.PORT ?? "8181";
const dist = process.env.DIST ?? "dist";

export default defineConfig({
  testDir: "e2e",
  snapshotPathTemplate: "e2e/screenshots/{projectName}/{arg}{ext}",
  // Text is drawn differently elsewhere, so other systems run the assertions only.
  ignoreSnapshots: process.platform !== "linux",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends much of its time waiting, so each core can have a browser.
  workers: Number(process.env.WORKERS ?? (process.env.CI ? 2 : 1)),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000, toHaveScreenshot: { maxDiffPixelRatio: 0.002 } },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    // A test is over before optimizing its wasm has paid.
    launchOptions: chromiumLaunchOptions("--js-flags=--liftoff-only"),
    actionTimeout: 15_000,
    locale: "en-GB",
    timezoneId: "UTC",
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@desktop/,
      // What a phone's browser leaves of 844 px.
      use: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
    },
  ],
  webServer: {
    command: `node scripts/serve.js --dir "${dist}" --port ${port}`,
    url: `http://127.0.0.1:${port}/`,
  },
});
