// What the site owes to old browsers, strict hosts and other people's work.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectScreen, importFixture, openTitle } from "../support/index.js";
import { installed, test } from "./host.js";

test("a browser that is too old is told so, and downloads no wasm @phone", async ({ page, host }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "CompressionStream"));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs Chrome 111, Safari 16.4 or Firefox 121");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
});

test("with WebAssembly turned off, the page says so @phone", async ({ page, host }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Lockdown Mode");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
});

test("in another site's frame, the game is offered in a tab of its own @phone", async ({ page, host }) => {
  const frame = `<link rel="icon" href="data:,"><iframe src="${host.url}#daily" width="370" height="600"></iframe>`;
  writeFileSync(join(host.site, "portal.html"), frame);
  const offer = page.frameLocator("iframe").getByRole("link", { name: "Open in its own tab" });
  await page.goto("portal.html");
  await expect(page.frameLocator("iframe").getByRole("dialog")).toBeVisible();
  await expect(offer, "the host's own frame is safe").toHaveCount(0);

  await page.goto(`${host.url.replace("127.0.0.1", "localhost")}portal.html`);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), offer.click()]);
  await expect(tab.getByRole("dialog", { name: "Daily dungeon" })).toBeVisible();
  await expect(tab.getByRole("link", { name: "Open in its own tab" })).toHaveCount(0);
});

test("links name the address that the host gives as the game's @desktop", async ({ page, context, host }) => {
  const path = join(host.site, "index.html");
  const canonical = '<link rel="canonical" href="https://emberdeep.example/play/">';
  writeFileSync(path, readFileSync(path, "utf8").replace("</head>", `${canonical}</head>`));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#seed=moth&adventure=gnawed-cellars&difficulty=easy");
  await button(page, "Copy link").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("https://emberdeep.example/play/#seed=moth");
  await expect(page).toHaveURL(host.url);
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

  test("the game runs under the manual's content security policy, offline too @desktop", async ({ page, host }) => {
    const [, policy = ""] = /Content-Security-Policy: ([^`]*)/.exec(readFileSync("docs/hosting.md", "utf8")) ?? [];
    expect(policy).toContain("default-src");
    const sent = policy.replace(/\s+/g, " ").trim();
    Object.assign(host.headers, { "Content-Security-Policy": sent, "X-Frame-Options": "DENY" });
    // Whatever the policy blocks logs an error, which fails the test.
    await importFixture(page, "villain");
    await installed(page);
    const kept = await page.reload();
    expect(kept?.fromServiceWorker()).toBe(true);
    expect(kept?.headers()).toMatchObject({ "content-security-policy": sent, "x-frame-options": "DENY" });
    await expectScreen(page, "board");
  });
});
