// Serves one whole build from one cache. A new build waits until it is complete and a page asks for it.

/** Filled in by scripts/site/assemble.js: the build's stamp, and each file's SHA-256. */
declare const BUILD: { id: string; files: Record<string, string> };
declare const self: ServiceWorkerGlobalScope;

/** Two copies of the game may share a host, and so its caches. */
const FAMILY = `emberdeep ${self.registration.scope} `;
const CACHE = FAMILY + BUILD.id;
const PAGE = "index.html";
const JOIN = "join.html";
const PICTURE = "app-icons/180.png";
const QUIET_MS = 300;

/** Keeps the host's headers, which hold its security policy and say who may frame the game. */
function copyOfPage(page: string, from: Response): Response {
  const headers = new Headers(from.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(page, { headers });
}

async function fetchPage(): Promise<Response> {
  // Some hosts serve the page under only one of its addresses.
  for (const address of ["./", PAGE]) {
    const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
    const page = await response?.text();
    // A copy, since a navigation cannot be answered with a response that was redirected.
    if (response && page?.includes(BUILD.id)) return copyOfPage(page, response);
  }
  throw new Error("The host does not have the page of this build.");
}

/** The browser's own copy will do if it is this build's. */
function fetchExactly(path: string, digest: string): Promise<Response> {
  const integrity = `sha256-${digest}`;
  return fetch(path, { integrity, cache: "force-cache" }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

async function install(): Promise<void> {
  const responses = new Map<string, Response>();
  await Promise.all(
    Object.entries(BUILD.files).map(async ([path, digest]) => {
      responses.set(path, await (path === PAGE ? fetchPage() : fetchExactly(path, digest)));
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all([...responses].map(([path, response]) => cache.put(path, response)));
}

let refilling: Promise<void> | undefined;

/** A browser may empty the cache and leave the worker. If this fails, the next miss tries again. */
function refill(): Promise<void> {
  return (refilling ??= install()
    .catch(() => undefined)
    .finally(() => (refilling = undefined)));
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/**
 * A request that reaches the old worker as Chromium stops it starts it again, and the update then stalls. The press on
 * Update can itself cause one, for the tab's icon, so that is let pass first.
 */
async function takeOver(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  await self.skipWaiting();
}

function cached(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE });
}

/** Hundreds of small pictures come in two files, which is far quicker to copy. */
function bundleOf(path: string): string | undefined {
  if (path.startsWith("icons/")) return "icons.json";
  return /^art\/.*\.svg$/.test(path) ? "drawings.json" : undefined;
}

const bundles = new Map<string, Promise<Record<string, string> | undefined>>();

async function unbundled(bundle: string, path: string): Promise<Response | undefined> {
  const reading = bundles.get(bundle) ?? cached(bundle).then((file) => file?.json());
  bundles.set(bundle, reading);
  const all: Record<string, string> | undefined = await reading;
  if (!all) bundles.delete(bundle);
  const svg = all?.[path];
  return svg ? new Response(svg, { headers: { "Content-Type": "image/svg+xml" } }) : undefined;
}

async function respond(event: FetchEvent, path: string): Promise<Response> {
  const bundle = bundleOf(path);
  const kept = await (bundle ? unbundled(bundle, path) : cached(path));
  if (!kept && path in BUILD.files) event.waitUntil(refill());
  return kept ?? fetch(event.request);
}

/** A table's link gets the host's own release, which is the one that its server plays with. */
async function join(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => Response.error());
  return fresh.ok || fresh.type === "opaqueredirect" ? fresh : ((await cached(PAGE)) ?? fresh);
}

/** What the server pushes when a player's turn comes. */
interface Summons {
  title?: string;
  body?: string;
  table?: string;
}

async function summon(data: PushMessageData | null): Promise<void> {
  // A push that shows nothing costs the site its leave to push.
  const read = async (): Promise<Summons | null> => data?.json();
  const { title = "Emberdeep", body = "It is your turn.", table } = (await read().catch(() => null)) ?? {};
  await self.registration.showNotification(title, { body, tag: table, data: table, icon: PICTURE });
}

async function returnTo(table: unknown): Promise<void> {
  const fragment = typeof table === "string" ? `#return=${encodeURIComponent(table)}` : "";
  const [open] = await self.clients.matchAll({ type: "window" });
  if (!open) return void (await self.clients.openWindow(`./${fragment}`));
  await open.focus();
  await open.navigate(open.url.replace(/#.*|$/, fragment));
}

self.addEventListener("push", (event) => event.waitUntil(summon(event.data)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification.data));
});
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOver());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = self.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (path === JOIN) event.respondWith(join(request));
  else if (path in BUILD.files || bundleOf(path)) event.respondWith(respond(event, path));
});

export {};
