import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { chromiumLaunchOptions } from "../../scripts/chromium.js";
import { host as staticHost } from "../../scripts/static-server.js";
import { installed, release, releaseB } from "../offline/host.js";
import { button } from "../support/game.js";
import { expectAlike, expectOnline, inSeats, join, makeTable, push, setOut, step } from "./players.js";
import { DESKTOP, DIST, expect, PHONE, test, UNREACHABLE } from "./server.js";

const launch = chromiumLaunchOptions();
test.use({
  installable: true,
  launchOptions: { ...launch, args: [...(launch.args ?? []), "--host-resolver-rules=MAP hearth.test 127.0.0.1"] },
});

test("plain HTTP under a made-up name joins, shares and plays @desktop", async ({ profile, server }) => {
  const baseURL = `http://hearth.test:${server.port}/`;
  const [host, guest] = [await profile({ ...DESKTOP, baseURL }), await profile({ ...PHONE, baseURL })];
  const link = await makeTable(host);
  expect(link).toContain(`${baseURL}join.html#table=`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await join(guest, link, "Play as Quinn");
  await setOut(guest, host);
  await step(guest);
  await expectAlike(host, guest);
  await inSeats(guest, "Copy link");
  await expect(guest.getByTestId("copy-text")).toHaveText(link);
});

test("a static site plays at a server elsewhere @desktop", async ({ profile, server, baseURL }, info) => {
  // What TABLE_SERVER adds to a build.
  const site = info.outputPath("site");
  cpSync(DIST, site, { recursive: true });
  const meta = `<meta name="table-server" content="${baseURL}">`;
  const page = readFileSync(`${site}/index.html`, "utf8").replace("</head>", `${meta}</head>`);
  for (const name of ["index", "join"]) writeFileSync(`${site}/${name}.html`, page);
  const { url, server: files } = await staticHost(site);
  await server.kill();
  await server.start(DIST, "--origin", new URL(url).origin);

  const [host, guest] = [await profile({ ...DESKTOP, baseURL: url }), await profile({ ...PHONE, baseURL: url })];
  const link = await makeTable(host);
  expect(link).toContain(url);
  await join(guest, link, "Play as Quinn");
  await setOut(guest, host);
  await expectAlike(host, guest);
  files.close();
});

test("the offline copy shows a push, and leaves the server's routes alone @desktop", async ({ page, context }) => {
  await context.grantPermissions(["notifications"]);
  await makeTable(page);
  await installed(page);
  const [answer] = await Promise.all([page.waitForResponse("**/healthz"), page.evaluate(() => fetch("healthz"))]);
  expect(answer.fromServiceWorker()).toBe(false);

  const browser = await context.newCDPSession(page);
  const registrationId = await new Promise<string>((found) => {
    browser.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [it] }) => it && found(it.registrationId));
    void browser.send("ServiceWorker.enable");
  });
  const data = JSON.stringify({ title: "Your turn", body: "Quinn is up.", table: "abc" });
  await browser.send("ServiceWorker.deliverPushMessage", { origin: new URL(page.url()).origin, registrationId, data });
  const shown = () => page.evaluate(async () => {
    return (await (await navigator.serviceWorker.ready).getNotifications()).map((it) => [it.title, it.body, it.data]);
  });
  await expect.poll(shown).toEqual([["Your turn", "Quinn is up.", "abc"]]);
});

test("a page of another release updates into its seat @desktop", async ({ page, server, expectedErrors }, info) => {
  expectedErrors.push(UNREACHABLE);
  // The two builds have the same rules, so this answers the first as a server of another release would.
  let isOutdated = false;
  await page.routeWebSocket(/api\/socket/, async (socket) => {
    if (isOutdated && (await release(page)) === "A") socket.send(JSON.stringify({ shut: "other_release" }));
    else socket.connectToServer();
  });
  await makeTable(page);
  await setOut(page);
  await step(page);
  await installed(page);
  await server.kill();
  await server.start(releaseB(info.outputPath("b")));
  isOutdated = true;
  await page.reload();
  await expect.poll(() => release(page).catch(() => "A"), { timeout: 30_000 }).toBe("B");
  await expectOnline(page);
  await push(button(page, "Undo"));
  await expect(page.getByTestId("seq")).toHaveText("3");
});
