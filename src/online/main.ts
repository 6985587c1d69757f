// All that needs a server. The page fetches this script only when it is wanted (src/table/net.rs).
import { serverAddress } from "./server.js";

export { copySoon, switchCopy, visitCopy } from "./copy.js";
export { connect, dialAhead } from "./socket.js";

/** Asks the player's leave, and gives the subscription to Web Push as JSON. */
export async function subscribe(): Promise<string> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Notifications are not allowed.");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = await (await fetch(serverAddress("api/push-key"))).text();
  const ask = (): Promise<PushSubscription> => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  // One that was made for another key stands in the way.
  const subscription = await ask().catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask();
  });
  const { endpoint, keys } = subscription.toJSON();
  return JSON.stringify({ endpoint, ...keys });
}

async function takeNewOfflineCopy(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await (await workers.ready).update().then(() => workers.ready);
  const arriving = registration.installing;
  while (arriving?.state === "installing") {
    await new Promise((changed) => arriving.addEventListener("statechange", changed, { once: true }));
  }
  if (!registration.waiting) return;
  registration.waiting.postMessage("take-over");
  await new Promise((changed) => workers.addEventListener("controllerchange", changed));
}

/** Reloads into whatever release the host now has. */
export async function update(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (workers?.controller) await takeNewOfflineCopy(workers).catch(() => undefined);
  location.reload();
}
