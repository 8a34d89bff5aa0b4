// What the hands on a Watten list come to, so that a phone can object before it sends one, also
// without a network. The server has the last word: tests/js/list/watten-cases.json holds this
// and `skatcore.watten` to the same answers.
import { fill } from "../dom.js";

/** @typedef {{ team?: number, points?: number, scores?: number[], comeback?: boolean }} Line */
/** @typedef {[place: number, line: Line][]} Lines In order. An inserted one lies between two numbers. */
/** @typedef {{ target: number, games: number }} Round */

const PLAIN_VALUE = 2;

/**
 * Each line with the index of its game, and that game's scores before and after it.
 * @param {Lines} lines
 * @param {Round} round
 */
function follow(lines, { target }) {
  let [game, running] = [0, [0, 0]];
  return lines.map(([place, line]) => {
    const gained = running.map((score, index) => score + (line.team === index + 1 ? (line.points ?? 0) : 0));
    const after = (line.scores ?? gained).map((score) => Math.min(score, target));
    const step = { place, line, game, before: running, after };
    [game, running] = after.includes(target) ? [game + 1, [0, 0]] : [game, after];
    return step;
  });
}

/**
 * @param {Lines} lines
 * @param {Round} round
 */
export function scoresOf(lines, round) {
  const steps = follow(lines, round);
  return steps.filter(({ game }, at) => steps[at + 1]?.game !== game).map(({ after }) => after.join(" : "));
}

/**
 * Whether a change parts hands of one game, or joins those of two.
 * @param {Lines} before
 * @param {Lines} after
 * @param {Round} round
 */
export function regroups(before, after, round) {
  const [was, is] = [[before, after], [after, before]].map(([lines, others]) => {
    const places = new Map(others);
    const kept = follow(lines, round).filter(({ place }) => places.has(place));
    return kept.map(({ game }, at) => game === kept[at + 1]?.game).join();
  });
  return was !== is;
}

/**
 * Why the server would refuse these lines after a change at `changed`, or "".
 * @param {Lines} lines
 * @param {number} changed
 * @param {Round} round
 */
export function refusalOf(lines, changed, round) {
  for (const step of follow(lines, round).filter(({ place }) => place >= changed)) {
    const cause = faultIn(step, round);
    if (!cause) continue;
    if (step.place === changed) return cause;
    return fill(gettext("Game %(number)s, already on the list, would no longer fit: %(cause)s"), { number: step.place, cause });
  }
  return "";
}

/**
 * @param {{ line: Line, game: number, before: number[] }} step
 * @param {Round} round
 */
function faultIn({ line: { points = 0, scores, comeback }, game, before }, { target, games }) {
  const tight = target - PLAIN_VALUE;
  if (game >= games) return gettext("All games of this list have been played.");
  if (!scores) return points > PLAIN_VALUE && Math.min(...before) >= tight ? gettext("With both teams tight, a hand is worth 2.") : "";
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  if (before.some(Boolean)) return gettext("This game was begun hand by hand. Finish it that way.");
  if (high < target) return fill(gettext("Neither pair has reached %(target)s."), { target });
  if (low >= target) return fill(gettext("Only one pair can reach %(target)s."), { target });
  if (high >= 2 * target) return fill(gettext("A game to %(target)s cannot end on %(score)s."), { target, score: high });
  if (low === 1) return gettext("No pair can end on 1: a hand is worth at least 2.");
  if (!comeback || low >= tight) return "";
  return fill(gettext("Zurückschneidern means that the losers were tight, but they have %(score)s."), { score: low });
}
