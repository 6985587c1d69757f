// The page's first script, which any browser can run: starts the download, or says that the browser is too old.

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { wasm: string; browsers: string };

declare global {
  interface Window {
    /** The main wasm, for main.ts. Missing if the browser is too old. */
    emberdeepWasm?: Promise<Response>;
  }
}

/** Of all that the game uses, these came last to Chrome, Firefox and Safari in turn. */
function isRecent(): boolean {
  return (
    "CSS" in window &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))") &&
    "CompressionStream" in window
  );
}

function explain(): void {
  document.body.innerHTML =
    '<main style="padding: 2em; background: #1a1a2e; color: #fff; font: 18px/1.5 sans-serif; text-align: center">' +
    '<h1 style="margin-bottom: 1em">This browser is too old for Emberdeep</h1>' +
    `<p role="alert">The game needs ${BUILD.browsers}, or a later version. ` +
    "Update this browser, or use another. Any saves in it are untouched.</p></main>";
}

if (isRecent()) {
  // Not a preload link, which Safari does not match to the later fetch: it would download the file twice.
  window.emberdeepWasm = fetch(BUILD.wasm);
  // The loader reports a failure, once it runs.
  window.emberdeepWasm.catch(() => undefined);
} else {
  document.addEventListener("DOMContentLoaded", explain);
}

export {};
