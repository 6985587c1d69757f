// Installs the offline copy, and tells the game, by events on the window, when a newer release is ready.

const WORKER = new URL("service-worker.js", document.baseURI).href;

async function register(workers: ServiceWorkerContainer): Promise<void> {
  // Until ours is installed, the page may be under the worker of another site in a parent folder.
  const isOurs = (): boolean => workers.controller?.scriptURL === WORKER;
  let installed = isOurs();
  let accepted = false;
  const registration = await workers.register(WORKER, { updateViaCache: "none" });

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
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (installed) dispatchEvent(new Event("emberdeep-update-taken"));
    installed = isOurs();
  });

  // A check that fails for want of a network is simply made again at the next chance.
  const checkHost = (): void => void registration.update().catch(() => undefined);
  if (installed) checkHost();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || checkHost());
}

export function workOffline(): void {
  // Service workers need a secure context; without one the game runs online only.
  if ("serviceWorker" in navigator) register(navigator.serviceWorker).catch(() => undefined);
}
