// The page of last resort. It needs nothing from the game: not its wasm, nor its styles.

const STYLE = `
  .crash { box-sizing: border-box; height: 100%; overflow: auto; display: grid; place-content: safe center; gap: 1rem;
    padding: 1.5rem; background: linear-gradient(#1a1a2e, #2d1b4e); color: #e0e0ff; text-align: center;
    font: 1rem/1.5 Delving, system-ui, sans-serif; position: fixed; inset: 0 }
  .crash > * { margin: 0; max-width: 28rem; overflow-wrap: anywhere }
  .crash h1 { font: 700 1.6rem/1.2 Cinzel, Georgia, serif; color: #fff }
  .crash button, .crash a { padding: .7rem 1rem; border: 2px solid #8a4fff; border-radius: 12px; font: inherit;
    color: #fff; background: none; text-decoration: none; cursor: pointer }
  .crash button:first-of-type { background: #6a3de8; font-weight: 700 }`;

const CAUSES = {
  load: ["Emberdeep could not start", "The game did not load. Check your connection, then retry."],
  part: ["Emberdeep is not all here", "A part of the game did not arrive. Check your connection, then retry."],
  panic: ["Emberdeep has stopped", "Something went wrong inside the game. Reload, then choose Continue."],
} as const;

let page: HTMLElement | undefined;

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ""): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

function offer(label: string, fileName: string, save: string): void {
  const link = element("a", label);
  link.href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  link.download = `emberdeep-${fileName}.json`;
  page?.append(link);
}

/** Reads the records that src/storage/database.rs writes. */
function offerStoredSaves(): void {
  const opening = indexedDB.open("emberdeep");
  // Without this, looking would leave an empty database that the game could not use.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  opening.onerror = (event) => event.preventDefault();
  opening.onsuccess = () => {
    const reading = opening.result.transaction("saves").objectStore("saves").openCursor();
    reading.onsuccess = () => {
      const cursor = reading.result;
      if (!cursor) return opening.result.close();
      const save: unknown = cursor.value?.save;
      const key = String(cursor.key);
      if (typeof save === "string") offer(`Download the save: ${key.replace("-", " ")}`, key, save);
      if (key === "profile" && typeof cursor.value === "string") {
        const archive = { format: "emberdeep-everything", version: 1, profile: cursor.value.split("\n"), slots: [] };
        offer("Download your ranks and results", key, JSON.stringify(archive));
      }
      cursor.continue();
    };
  };
}

interface Remedies {
  /** The open game, if it is ahead of the stored one. */
  unwritten?: string;
  /** Starts the game again in the page as it was, since a reload without a network would lose the page too. */
  retry?: () => void;
}

function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(element("button", label), { onclick });
}

export function showCrash(cause: keyof typeof CAUSES, { unwritten, retry }: Remedies = {}): void {
  if (page) return;
  const [title, advice] = CAUSES[cause];
  const message = element("p", `${advice} Your saves are untouched.`);
  message.setAttribute("role", "alert");
  const before = [...document.body.childNodes];
  const restore = (): void => {
    page = undefined;
    document.body.replaceChildren(...before);
    retry?.();
  };
  const buttons = [...(retry ? [button("Retry", restore)] : []), button("Reload", () => location.reload())];
  page = element("main");
  page.className = "crash";
  page.append(element("h1", title), message, ...buttons);
  document.body.replaceChildren(element("style", STYLE), page);
  buttons[0]?.focus();
  if (unwritten) offer("Download the game in progress", "in-progress", unwritten);
  try {
    offerStoredSaves();
    // Reopening the same screen unasked could crash again at every reload.
    if (cause === "panic") sessionStorage.clear();
  } catch {
    // The browser withholds storage, so there is nothing stored to offer or to clear.
  }
}
