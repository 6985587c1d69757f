const PAUSE_MS = 1000;

const isBusy = (): boolean => document.querySelector("main")?.ariaBusy === "true";

/** Resolves once the player has pressed nothing for a second and is waiting for nothing. */
export function playerIdle(): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => (isBusy() ? wait() : resolve(listening.abort())), PAUSE_MS);
    };
    const options = { capture: true, signal: listening.signal };
    for (const press of ["click", "keydown"]) addEventListener(press, wait, options);
    wait();
  });
}
