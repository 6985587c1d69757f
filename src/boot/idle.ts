const PAUSE_MS = 1000;
/** Long enough for a press that is on its way to be heard. */
const BREATH_MS = 20;

let lastPress = 0;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const isBusy = (): boolean => document.querySelector("main")?.ariaBusy === "true";

for (const press of ["pointerdown", "click", "keydown"]) {
  addEventListener(press, () => (lastPress = performance.now()), { capture: true, passive: true });
}

/** Resolves once the player has pressed nothing for a second and is waiting for nothing. */
export async function pause(least = BREATH_MS): Promise<void> {
  await sleep(least);
  for (;;) {
    const left = isBusy() ? PAUSE_MS : lastPress + PAUSE_MS - performance.now();
    if (left <= 0) return;
    await sleep(left);
  }
}

/** The same, but that second begins now. */
export const playerIdle = (): Promise<void> => pause(PAUSE_MS);
