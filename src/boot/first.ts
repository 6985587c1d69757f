// The page's first script, which any browser can run: starts the download, or says why the game cannot run.

/** Filled in by scripts/site/assemble.js. */
declare const BUILD: { wasm: string; browsers: string };

declare global {
  interface Window {
    /** The wasm, for main.ts. Missing if the game cannot run. */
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

/** Lockdown Mode and its like remove WebAssembly, and a content security policy can forbid it. */
function runsWasm(): boolean {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0])));
  } catch {
    return false;
  }
}

function explain(title: string, advice: string): void {
  document.addEventListener("DOMContentLoaded", function () {
    document.body.innerHTML =
      '<main style="padding: 2em; background: #1a1a2e; color: #fff; font: 18px/1.5 sans-serif; text-align: center">' +
      `<h1 style="margin-bottom: 1em">${title}</h1>` +
      `<p role="alert">${advice} Any saves in this browser are untouched.</p></main>`;
  });
}

if (!isRecent()) {
  explain(
    "This browser is too old for Emberdeep",
    `The game needs ${BUILD.browsers}, or a later version. Update this browser, or use another.`,
  );
} else if (!runsWasm()) {
  explain(
    "WebAssembly is turned off",
    "Emberdeep needs WebAssembly, which Lockdown Mode and other strict security settings turn off. " +
      "Make an exception for this site and reload, or use another browser.",
  );
} else {
  // Not a preload link, which Safari does not match to the later fetch: it would download the file twice.
  window.emberdeepWasm = fetch(BUILD.wasm);
  // The loader reports a failure, once it runs.
  window.emberdeepWasm.catch(() => undefined);
}

export {};
