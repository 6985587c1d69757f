// Installs the offline copy, and tells the game (src/session/notices.rs) when a newer release is ready.

/** Lets the first screen's pictures and fonts download before the rest of the site. */
const HEAD_START_MS = 1000;

async function register(workers: ServiceWorkerContainer): Promise<void> {
  let controller = workers.controller;
  let accepted = false;
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });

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
    if (registration.waiting && controller) registration.waiting.postMessage("take-over");
    else location.reload();
  });
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controller) dispatchEvent(new Event("emberdeep-update-taken"));
    controller = workers.controller;
  });

  // A check that fails for want of a network is simply made again at the next chance.
  const checkHost = (): void => void registration.update().catch(() => undefined);
  if (controller) checkHost();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || checkHost());
}

export function workOffline(): void {
  // Service workers need a secure context; without one the game runs online only.
  if (!("serviceWorker" in navigator)) return;
  setTimeout(() => register(navigator.serviceWorker).catch(() => undefined), HEAD_START_MS);
}
