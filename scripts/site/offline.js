import { createHash } from "node:crypto";
import { contentsUnder, writeFiles } from "./files.js";
import { bundle } from "./scripts.js";

/**
 * The kinds of file that the game asks for. One file that a host will not serve would stop the offline copy from
 * installing, so it leaves out the rest of public/, such as `_headers`, `CNAME` or `404.html`.
 */
const PLAYED =
  /^(index\.html|(icons|drawings)\.json|licenses\.txt|emberdeep-.*)$|\.(svg|png|jpg|webp|avif|woff2|webmanifest)$/;
/** Icons and drawings come bundled, the browser keeps the home screen's picture, and packed copies are the host's. */
const LEFT_OUT = /^(icons|app-icons)\/|^art\/.*\.svg$|(^|\/)[._]|\.(br|gz)$/;

/** @type {(data: string | Buffer) => string} */
const digest = (data) => createHash("sha256").update(data).digest("base64");

/**
 * Adds the service worker to a site that is otherwise complete, and stamps its page.
 * @param {string} site
 * @param {string} [worker] its source
 */
export function addOfflineCopy(site, worker = "src/service-worker/main.ts") {
  const contents = contentsUnder(site);
  const kept = Object.entries(contents).filter(([path]) => PLAYED.test(path) && !LEFT_OUT.test(path));
  const files = Object.fromEntries(kept.map(([path, data]) => [path, digest(data)]));
  const id = digest(JSON.stringify(files)).slice(0, 12);
  writeFiles(site, {
    // The page is checked by its stamp rather than its digest, since some hosts add to HTML.
    "index.html": String(contents["index.html"]).replace("</head>", `<meta name="build" content="${id}"></head>`),
    "service-worker.js": bundle(worker, { id, files }),
  });
}
