// The rows that the benchmark prints.

/** @typedef {(value: number) => string} Unit */
/** @type {Unit} */ export const whole = (value) => Math.round(value).toLocaleString("en");
/** @type {Unit} */ export const ms = (value) => `${whole(value)} ms`;
/** @type {Unit} */ export const kb = (value) => `${whole(value / 1e3)} KB`;
/** @type {Unit} */ export const mb = (value) => `${(value / 1e6).toFixed(1)} MB`;
/** @type {Unit} */ export const times = (value) => `${value.toFixed(2)}×`;

/**
 * @param {string} figure
 * @param {string} goal
 * @param {string} measured
 * @param {boolean} [met]
 * @param {string} [before] the earlier release's figure
 * @param {number} [ratio]
 */
export function row(figure, goal, measured, met, before = "", ratio) {
  const verdict = met === undefined ? "" : met ? "yes" : "**no**";
  console.log(`| ${[figure, before, measured, ratio ? times(ratio) : "", goal, verdict].join(" | ")} |`);
}

/** @type {(figure: string, beforeMs: number, nowMs: number, goal?: number) => void} */
export function against(figure, beforeMs, nowMs, goal) {
  const met = goal === undefined ? undefined : nowMs <= goal * beforeMs;
  row(figure, goal ? `${goal}×` : "", ms(nowMs), met, ms(beforeMs), nowMs / beforeMs);
}
