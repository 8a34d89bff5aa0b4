// The list as this phone knows it: the server's state, with the unsent changes laid over it.
import { steadyNow } from "../steady-time.js";

export class Book {
  #outbox;
  /** When the server last showed another game as the last one than this phone did. */
  lastChangedAt = 0;

  constructor(state, outbox) {
    this.state = state;
    this.#outbox = outbox;
    outbox.addEventListener("stored", ({ detail: { number, revision, hand, summary } }) => {
      this.#keepIfNewer(this.state, number, { revision, hand, summary });
    });
  }

  /** An answer may have been under way while a newer hand was stored. */
  update(state) {
    const before = this.#lastGame;
    for (const [number, line] of Object.entries(this.state.lines)) this.#keepIfNewer(state, number, line);
    this.state = state;
    if (this.#lastGame !== before) this.lastChangedAt = steadyNow();
  }

  get lines() {
    const lines = { ...this.state.lines };
    for (const { number, hand, summary } of this.#outbox.changes) {
      lines[number] = { revision: lines[number]?.revision, hand, summary };
    }
    return lines;
  }

  get lastNumber() {
    const filled = Object.entries(this.lines).filter(([, line]) => line.hand);
    return Math.max(0, ...filled.map(([number]) => Number(number)));
  }

  /** The game to enter now: the one after the last, then any that was left out. */
  get nextNumber() {
    const { turns } = this.state;
    const { lines, lastNumber } = this;
    if (lastNumber < turns.length) return lastNumber + 1;
    return turns.findIndex((_, index) => !lines[index + 1]?.hand) + 1 || null;
  }

  turn(number) {
    const [dealer, playing] = this.state.turns[number - 1];
    const names = Object.fromEntries(this.#seatedAt(number).map(({ seat, name }) => [seat, name]));
    return { number, dealer, playing, names, bock: this.state.bockGames.includes(number) };
  }

  /** Goes with every change, so that the server can refuse one that was meant for other people. */
  playersAt(number) {
    return this.#seatedAt(number).map(({ person }) => person);
  }

  #seatedAt(number) {
    return this.state.occupants.filter(({ first, last }) => first <= number && number <= (last ?? Infinity));
  }

  /** The revision of a game that waits here does not count: it may be our own arriving. */
  get #lastGame() {
    const { lastNumber } = this;
    const waits = this.#outbox.changes.some(({ number }) => number === lastNumber);
    return `${lastNumber} ${waits || this.state.lines[lastNumber]?.revision}`;
  }

  #keepIfNewer(state, number, line) {
    if (line.revision > (state.lines[number]?.revision ?? 0)) state.lines[number] = line;
  }
}
