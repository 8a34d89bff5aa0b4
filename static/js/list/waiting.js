// What can be done about one game that waits on this phone: correct it, move it, or discard it.
import { ask, byId, fill } from "../dom.js";

/** @typedef {import("./book.js").Book} Book */
/** @typedef {{ id: string, number: number, summary: string, hand: { declarer?: number } | null }} Change */

const MOST_PLACES = 8;

/**
 * Resolves to true if the game is to be corrected on the pad.
 * @param {Change} change
 * @param {import("./outbox.js").Outbox} outbox
 * @param {Book} book
 */
export async function askAboutWaiting(change, outbox, book) {
  const { id, number, summary } = change;
  const { state: { writable }, turns } = book;
  const isOurs = outbox.isWithdrawable(id);
  const places = writable && isOurs ? placesFor(change, book) : [];
  byId("waiting-title").textContent = fill(gettext("Game %(number)s"), { number });
  byId("waiting-summary").textContent = summary;
  byId("waiting-correct").hidden = !writable || number > turns.length;
  byId("waiting-move").hidden = !places.length;
  const place = /** @type {HTMLSelectElement} */ (byId("waiting-place"));
  place.replaceChildren(...places);
  byId("waiting-discard").hidden = !isOurs;

  const choice = await ask(byId("waiting-dialog"));
  if (choice === "discard") {
    outbox.settle((/** @type {Change[]} */ changes) => changes.filter((each) => each.id !== id));
  } else if (choice === "move") {
    const to = Number(place.value);
    const moved = { ...change, number: to, replaces: book.lines[to]?.revision };
    outbox.settle((/** @type {Change[]} */ changes) => changes.map((each) => (each.id === id ? moved : each)));
  }
  return choice === "correct";
}

/**
 * The first empty games in which its declarer plays.
 * @param {Change} change
 * @param {Book} book
 */
function placesFor({ hand }, book) {
  const { lines, turns } = book;
  /** @type {HTMLOptionElement[]} */
  const places = [];
  for (let number = 1; number <= turns.length && places.length < MOST_PLACES; number++) {
    const { dealer, playing, names } = book.turn(number);
    if (lines[number]?.hand || (hand?.declarer && !playing.includes(hand.declarer))) continue;
    const text = fill(gettext("Game %(number)s: %(name)s deals"), { number, name: names[dealer] });
    places.push(new Option(text, String(number)));
  }
  return places;
}
