/** The smallest value that this share of the values do not exceed. @param {number[]} values @param {number} share */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** @param {number} ms */
export const milliseconds = (ms) => `${Math.round(ms)} ms`;

/** @param {number} value @param {number} peer */
export const ratio = (value, peer) => `${(value / peer).toFixed(2)}×`;
