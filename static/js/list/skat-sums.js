// What the hands on this phone add up to. Every figure is looked up in the engine's tables.
import { byId } from "../dom.js";

/** @typedef {Record<string, any>} Hand */
/** @typedef {Record<string, number>} Tally */

/**
 * The key of a hand's game in the table of values.
 * @param {Hand} hand
 */
export const gameKey = ({ game, name }) => (game === "own" ? `own:${name}` : game);

/**
 * The seats under which a hand is written, its entry, and which kind of line that is.
 * @param {Hand} hand
 * @param {any} values
 * @returns {{ seats: number[], entry: number, kind: string }}
 */
export function lineOf(hand, values) {
  const on = (/** @type {string[]} */ names) => names.filter((name) => hand[name]).join();
  const { factor } = values.doubled[on(values.doublings)];
  if (hand.declarer) {
    const game = values.games[gameKey(hand)];
    const row = game?.rows[hand.matadors ?? 0]?.[on(values.levels)];
    // A game that waits from before the rules changed: the server will refuse it.
    if (!row) return { seats: [], entry: 0, kind: "minus" };
    const entry = hand.bid > row.won ? game.overbid[hand.bid] : row[hand.won ? "won" : "lost"];
    return { seats: [hand.declarer], entry: entry * factor, kind: entry > 0 ? "won" : "lost" };
  }
  /** @type {number[]} */
  const figures = hand.entries ?? hand.points ?? [];
  const highest = figures.reduce((most, each) => (Math.abs(each) > Math.abs(most) ? each : most), 0);
  let entry = highest;
  if (hand.game === "ramsch") {
    const factors = values.ramschFactors[hand.pushes ?? 0];
    const cap = values.ramschCap ?? Infinity;
    entry *= factor * (hand.entries ? -factors[0] : factors[hand.no_trick?.length ?? 0]);
    entry = Math.max(-cap, Math.min(entry, cap));
  }
  const seats = figures.flatMap((each, index) => (each && each === highest ? [index + 1] : []));
  return { seats, entry, kind: entry > 0 ? "plus" : "minus" };
}

/**
 * A tally for each occupant, with the games that still wait.
 * @param {import("./book.js").Book} book
 * @param {any} values
 * @returns {Tally[]}
 */
function sumsOf(book, values) {
  const { lines, turns } = book;
  /** @type {{ seat: number, first: number, last: number | null, ruled: Tally }[]} */
  const occupants = book.state.occupants;
  return occupants.map(({ seat, first, last, ruled }) => {
    const tally = { ...ruled };
    for (let number = first; number <= Math.min(last ?? Infinity, turns.length); number++) {
      if (!lines[number]?.hand) continue;
      const [, playing, size] = turns[number - 1];
      const { seats, entry, kind } = lineOf(lines[number].hand, values);
      const [named, opponent, sittingOut] = values.shares[size][kind];
      const share = seats.includes(seat) ? named : playing.includes(seat) ? opponent : sittingOut;
      for (const figure of Object.keys(tally)) tally[figure] += share[figure][0] * entry + share[figure][1];
    }
    return tally;
  });
}

/**
 * Whether the games have brought a seat to the limit of a Bierlachs.
 * @param {import("./book.js").Book} book
 * @param {any} values
 */
export function isAtTheLimit(book, values) {
  if (!values.limit) return false;
  /** @type {Record<number, number>} */
  const bySeat = {};
  for (const [index, { points }] of sumsOf(book, values).entries()) {
    const { seat, ruled } = book.state.occupants[index];
    bySeat[seat] = (bySeat[seat] ?? 0) + points - ruled.points;
  }
  return Math.min(...Object.values(bySeat)) <= -values.limit;
}

/**
 * Writes the games that have not reached the server's sheet into its totals.
 * @param {import("./book.js").Book} book
 * @param {any} values
 */
export function showTotals(book, values) {
  const sheet = byId("sheet");
  const isAhead = book.isAheadOfSheet;
  if (book.state.isPaper || !(isAhead || sheet.classList.contains("ahead"))) return;
  sheet.classList.toggle("ahead", isAhead);
  sheet.classList.toggle("stalled", book.hasStalledChanges);
  const sums = sumsOf(book, values);
  for (const cell of sheet.querySelectorAll("[data-figure]")) {
    const [index, figure] = String(cell.getAttribute("data-figure")).split(" ");
    cell.textContent = String(sums[Number(index)][figure]).replace("-", "−");
  }
}
