import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** This list replaces Playwright's own, so it repeats what a test could notice of that. */
const DISABLED_FEATURES = [
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning"],
  ...["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
  ...["PreconnectToSearch", "AvoidCorsURLLoaderRestartOnRedirect"],
  // Every new window would load its address bar's menus, as pages: a quarter of the work of a short test.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
];

/**
 * How to launch Chromium: the CHROMIUM setting, else the one on PATH, else Playwright's own.
 * @param {string[]} flags
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function chromiumLaunchOptions(...flags) {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
    .find((path) => existsSync(path));
  const args = [`--disable-features=${DISABLED_FEATURES.join()}`, ...flags];
  return { executablePath: process.env.CHROMIUM || onPath, args };
}
