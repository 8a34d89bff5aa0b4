// Picking the two cards that go into the skat.
export const CARDS_TO_LAY_AWAY = 2;

/**
 * @param {{ skat: string[] }} view
 * @param {string[]} away
 * @param {(changes: { away: string[] }) => void} change
 */
export function layAway(view, away, change) {
  const toggled = (/** @type {string} */ card) => (away.includes(card) ? away.filter((other) => other !== card) : [...away, card]);
  return {
    picked: away,
    pick: (/** @type {string} */ card) => change({ away: toggled(card).slice(-CARDS_TO_LAY_AWAY) }),
    marks: Object.fromEntries(view.skat.map((card) => [card, "Skat"])),
  };
}
