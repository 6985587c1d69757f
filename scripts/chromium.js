import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * How to launch Chromium: the CHROMIUM setting, else the one on PATH, else Playwright's own.
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function chromiumLaunchOptions() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
    .find((path) => existsSync(path));
  return { executablePath: process.env.CHROMIUM || onPath };
}
