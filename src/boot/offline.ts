// Installs the offline copy, and tells the game, by events on the window, when a newer release is ready.

const WORKER = new URL("service-worker.js", document.baseURI).href;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 600_000;

/** Resolves after `millis`, or sooner if the network returns or the player does. */
function nextChance(millis: number): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const go = (): void => resolve(listening.abort());
    setTimeout(go, millis);
    addEventListener("online", go, listening);
    document.addEventListener("visibilitychange", go, listening);
  });
}

/** Fails unless there is then an offline copy, of this release or an earlier one. */
async function install(workers: ServiceWorkerContainer): Promise<ServiceWorkerRegistration> {
  const registration = await workers.register(WORKER, { updateViaCache: "none" });
  const first = registration.active ? null : registration.installing;
  while (first?.state === "installing") await new Promise((changed) => (first.onstatechange = changed));
  if (first?.state === "redundant") throw new Error("A file of the offline copy did not arrive.");
  return registration;
}

async function keepTrying<T>(attempt: () => Promise<T>, wait = FIRST_RETRY_MS): Promise<T> {
  try {
    return await attempt();
  } catch {
    await nextChance(wait);
    return keepTrying(attempt, Math.min(wait * 2, LONGEST_RETRY_MS));
  }
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  // Until ours is installed, the page may be under the worker of another site in a parent folder.
  const isOurs = (): boolean => workers.controller?.scriptURL === WORKER;
  let installed = isOurs();
  let accepted = false;
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (installed) dispatchEvent(new Event("emberdeep-update-taken"));
    installed = isOurs();
  });
  const registration = await keepTrying(() => install(workers));

  const checkWaiting = (): void => {
    if (!registration.waiting || !registration.active) return;
    // With no game running there is nobody to ask, and nothing to interrupt.
    if (document.querySelector(".crash")) registration.waiting.postMessage("take-over");
    else dispatchEvent(new Event("emberdeep-update-ready"));
  };
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", checkWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  checkWaiting();

  addEventListener("emberdeep-update-accepted", () => {
    accepted = true;
    if (registration.waiting && installed) registration.waiting.postMessage("take-over");
    else location.reload();
  });

  // A check that fails for want of a network is simply made again at the next chance.
  const checkHost = (): void => void registration.update().catch(() => undefined);
  if (installed) checkHost();
  addEventListener("online", checkHost);
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || checkHost());
}

export function workOffline(): void {
  // Service workers need a secure context; without one the game runs online only.
  if ("serviceWorker" in navigator) register(navigator.serviceWorker).catch(() => undefined);
}
