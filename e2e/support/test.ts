import { test as base, expect } from "@playwright/test";
import { setPainted } from "./paint.js";

/** Only these specs look at pixels. PAINT=1 paints the others too, to watch them. */
const PAINTED = /(012-treasure|016-level-up|attributes|tours)\.spec/;

interface Fixtures {
  /** Console errors that a test causes on purpose. Any other error fails it. */
  expectedErrors: RegExp[];
  /** Whether the page may install its service worker. Off saves each test from caching the whole site. */
  installable: boolean;
}

export const test = base.extend<Fixtures>({
  installable: [false, { option: true }],
  expectedErrors: [
    async ({ context, installable }, use, { file }) => {
      if (!PAINTED.test(file) && !process.env.PAINT) await context.addInitScript(setPainted, false);
      if (!installable) {
        await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
      }
      const errors: string[] = [];
      context.on("weberror", (thrown) => errors.push(String(thrown.error())));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      const expected: RegExp[] = [];
      await use(expected);
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      expect(unexpected, "console errors").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
