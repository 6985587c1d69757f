/**
 * The nearest-rank percentile.
 * @param {number[]} values
 * @param {number} percent
 * @returns {number}
 */
export function percentile(values, percent) {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

/**
 * The median of each figure over several runs.
 * @template {Record<string, number>} Figures
 * @param {Figures[]} runs
 * @returns {Figures}
 */
export function medians(runs) {
  const median = (/** @type {string} */ name) => percentile(runs.map((run) => run[name] ?? NaN), 50);
  return /** @type {Figures} */ (Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, median(name)])));
}
