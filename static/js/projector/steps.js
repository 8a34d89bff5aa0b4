// The steps of a prize-giving: each ranking's title, then its ranks from the last to the first.

/**
 * @typedef {{ranking: string, rank: number}} Step
 * @typedef {{key: string, ranks: number[]}} Ranking its ranks, the best first
 */

/** The rank of a ranking's first step, at which nobody shows yet. */
export const TITLE = Infinity;

/**
 * @param {Ranking[]} rankings
 * @returns {Step[]}
 */
export function stepsOf(rankings) {
  return rankings.flatMap(({ key, ranks }) => [TITLE, ...[...ranks].reverse()].map((rank) => ({ ranking: key, rank })));
}

/**
 * The step `by` further on. Where a correction has removed `from`, no better rank is given away.
 * @param {Step[]} steps
 * @param {Step} from
 * @param {number} by
 * @returns {Step | undefined}
 */
export function stepFrom(steps, from, by) {
  const reached = steps.map(({ ranking, rank }) => ranking === from.ranking && rank >= from.rank);
  const index = Math.max(0, reached.lastIndexOf(true)) + by;
  return steps[Math.max(0, Math.min(steps.length - 1, index))];
}
