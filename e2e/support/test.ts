import { test as base, expect } from "@playwright/test";
import { setPainted } from "./paint.js";

/** The tests in these folders look at no pixel. */
const UNPAINTED = /e2e.(offline|saves|share)./;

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
      if (UNPAINTED.test(file)) await context.addInitScript(setPainted, false);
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
