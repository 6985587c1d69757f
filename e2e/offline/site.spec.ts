// What the site owes to old browsers, strict hosts and other people's work.
import { readFileSync } from "node:fs";
import { button, expect, importFixture, openTitle } from "../support/index.js";
import { installed, test } from "./host.js";

test("a browser that is too old is told so, and downloads no wasm @phone", async ({ page, host }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "CompressionStream"));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs Chrome 111, Safari 16.4 or Firefox 121");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
});

test("Credits leads to the notices of what is compiled in @desktop", async ({ page, request }) => {
  await openTitle(page);
  await button(page, "Credits").click();
  const address = await page.getByRole("link", { name: "Licences and notices" }).getAttribute("href");
  const notices = await (await request.get(address ?? "")).text();
  for (const expected of [/^leptos \d/m, /^rexie \d/m, /Apache License/, /The Rust Project/]) {
    expect(notices).toMatch(expected);
  }
  const artists = /\| (Lorc, [^|]*) \|/.exec(notices)?.[1] ?? "the artists of CREDITS.md";
  await expect(page.getByRole("dialog")).toContainText(artists);
});

test.describe(() => {
  test.use({ installable: true });

  test("the game runs under the manual's content security policy @desktop", async ({ page, host }) => {
    const [, policy = ""] = /Content-Security-Policy: ([^`]*)/.exec(readFileSync("docs/hosting.md", "utf8")) ?? [];
    expect(policy).toContain("default-src");
    host.headers["Content-Security-Policy"] = policy.replace(/\s+/g, " ").trim();
    // Whatever the policy blocks logs an error, which fails the test.
    await importFixture(page, "villain");
    await installed(page);
  });
});
