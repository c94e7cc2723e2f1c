// How the scripts among the benchmarks report.

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Prints a figure. One that is over its limit makes the run fail.
 * @type {(what: string, value: number, unit: string, limit?: number) => void} */
export function report(what, value, unit, limit = Infinity) {
  const target = limit === Infinity ? "" : `  (${value <= limit ? "within" : "OVER"} the limit of ${limit})`;
  console.log(`${what.padEnd(52)}${value.toFixed(2).padStart(9)} ${unit}${target}`);
  if (!(value <= limit)) process.exitCode = 1;
}
