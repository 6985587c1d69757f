// Where the time goes. It is read from a trace as the page's own processor time, which a busy machine barely changes.

/**
 * @typedef {object} Span
 * @property {string} name
 * @property {number} pid
 * @property {number} tid
 * @property {number} ts when it began, in microseconds
 * @property {number} dur
 * @property {number} tdur its processor time, in microseconds
 * @property {{ data?: { type?: string } }} args
 */
/** @typedef {Record<keyof typeof KINDS | "other" | "all", number>} Profile milliseconds */

const KINDS = {
  script: /^(EventDispatch|FunctionCall|RunMicrotasks|FireAnimationFrame|TimerFire|EvaluateScript|v8\.|V8\.|M..orGC)/,
  style: /^(UpdateLayoutTree|ParseAuthorStyleSheet|ParseHTML)$/,
  layout: /^Layout$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/**
 * What the page's main thread did during `action`, in order.
 * @param {import("./phone.js").Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<Span[]>}
 */
export async function traced(page, action) {
  const browser = /** @type {import("./phone.js").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await action();
  /** @type {Span[]} */
  const spans = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const { pid, tid } = spans.find(isClick) ?? {};
  const own = spans.filter((span) => span.pid === pid && span.tid === tid && span.tdur !== undefined);
  return own.sort((a, b) => a.ts - b.ts || b.dur - a.dur);
}

/** @param {Span} span */
function isClick({ name, args }) {
  return name === "EventDispatch" && args.data?.type === "click";
}

/**
 * The spans of each tap: from the task that saw the finger lift to the one that painted the next frame.
 * @param {Span[]} spans
 * @returns {Span[][]}
 */
export function byTap(spans) {
  const taskAt = (/** @type {Span | undefined} */ span) =>
    span && spans.findLast(({ name, ts }) => name === "RunTask" && ts <= span.ts);
  return spans.filter(isClick).map((click) => {
    const first = taskAt(spans.findLast(({ args, ts }) => args.data?.type === "pointerup" && ts <= click.ts));
    const frame = spans.find(({ name, ts }) => name === "FireAnimationFrame" && ts > click.ts);
    const last = taskAt(frame);
    if (!first || !last) throw new Error("A tap is missing from the trace.");
    return spans.filter(({ ts }) => ts >= first.ts && ts < last.ts + last.dur);
  });
}

/**
 * Each moment is counted once, for the innermost span of a known kind.
 * @param {Span[]} spans
 * @returns {Profile}
 */
export function profileOf(spans) {
  const profile = { script: 0, style: 0, layout: 0, paint: 0, other: 0, all: 0 };
  const kinds = /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS));
  /** @type {{ end: number, kind: keyof Profile }[]} */
  let open = [];
  for (const { name, ts, dur, tdur } of spans) {
    open = open.filter(({ end }) => end > ts);
    const outer = open.at(-1)?.kind;
    const kind = kinds.find((it) => KINDS[it].test(name)) ?? outer ?? "other";
    profile[kind] += tdur / 1000;
    if (outer) profile[outer] -= tdur / 1000;
    else profile.all += tdur / 1000;
    open.push({ end: ts + dur, kind });
  }
  return profile;
}
