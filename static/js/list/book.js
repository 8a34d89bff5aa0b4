// The list as this phone knows it: the server's state, with the unsent changes laid over it.
import { steadyNow } from "../steady-time.js";

export class Book {
  #outbox;
  /** The revisions that the server gave to changes from here, by their ids. */
  #confirmed = new Map();
  /** When the server last showed another game as the last one than this phone did. */
  lastChangedAt = 0;
  /** @type {(kind: string) => number[]} The numbers of rounds that were started here and wait. */
  waitingRounds = () => [];
  /** @type {() => boolean} Whether the games so far end the list before its last turn. */
  isDecided = () => false;

  constructor(state, outbox) {
    this.state = state;
    this.#outbox = outbox;
    outbox.addEventListener("stored", ({ detail: { id, number, revision, hand, summary } }) => {
      this.#confirmed.set(id, revision);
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

  /**
   * Returns what tells the revision of a game as it shows now. Ask when sending: a change that
   * waits gets its revision later, and the next one must not meet it as a conflict.
   * @param {number} number
   * @returns {() => number | undefined}
   */
  seen(number) {
    const stored = this.state.lines[number]?.revision;
    const waiting = this.#outbox.changes.filter((change) => change.number === number);
    return () => waiting.reduce((revision, { id }) => this.#confirmed.get(id) ?? revision, stored);
  }

  /** Only a line that came with the server's sheet has an id. */
  get isAheadOfSheet() {
    return Object.values(this.lines).some((line) => !("id" in line || line.held));
  }

  get hasStalledChanges() {
    return this.#outbox.changes.length > 0 && Boolean(this.#outbox.stalled || this.#outbox.refusal);
  }

  /** The server's, unless a waiting game changes where the same dealer deals again. */
  get turns() {
    const redeals = this.#redeals;
    if (redeals.join() === (this.state.redeals ?? []).join()) return this.state.turns;
    const turns = [];
    for (const turn of this.#deals) {
      do turns.push(turn);
      while (redeals.includes(turns.length));
    }
    return turns;
  }

  get #deals() {
    return this.state.turns.filter((_, before) => !this.state.redeals?.includes(before));
  }

  get #redeals() {
    return Object.entries(this.lines).filter(([, line]) => line.hand?.redeal).map(([number]) => Number(number));
  }

  /** Bock is counted in games, and a Ramsch round in deals. */
  #placeOf(kind, number) {
    return kind === "bock" ? number : number - this.#redeals.filter((each) => each < number).length;
  }

  #marked(kind) {
    const stored = kind === "bock" ? this.state.bockGames : this.state.ramschDeals;
    return new Set([...(stored ?? []), ...this.waitingRounds(kind)]);
  }

  isIn(kind, number) {
    return this.#marked(kind).has(this.#placeOf(kind, number));
  }

  leftOf(kind, number) {
    const place = this.#placeOf(kind, number);
    return [...this.#marked(kind)].filter((each) => each >= place).length;
  }

  /** Where one more round would lie. */
  nextRound(kind) {
    const [turns, marked] = [kind === "bock" ? this.turns : this.#deals, this.#marked(kind)];
    const from = this.#placeOf(kind, this.lastNumber + 1);
    const free = turns.map((_, index) => index + 1).filter((place) => place >= from && !marked.has(place));
    return free.length ? free.slice(0, turns[free[0] - 1][2]) : [];
  }

  /** The hands in order, each with its place, and with these `changes` by place. Null removes one. */
  handsWith(changes = []) {
    const stored = Object.entries(this.lines).map(([number, { hand }]) => [Number(number), hand]);
    return [...new Map([...stored, ...changes])].filter(([, hand]) => hand).sort(([one], [other]) => one - other);
  }

  get lastNumber() {
    const filled = Object.entries(this.lines).filter(([, line]) => line.hand);
    return Math.max(0, ...filled.map(([number]) => Number(number)));
  }

  /** The game to enter now: the one after the last, then any that was left out. */
  get nextNumber() {
    const { lines, lastNumber } = this;
    const turns = this.isDecided() ? this.turns.slice(0, lastNumber) : this.turns;
    if (lastNumber < turns.length) return lastNumber + 1;
    return turns.findIndex((_, index) => !lines[index + 1]?.hand) + 1 || null;
  }

  turn(number) {
    const [dealer, playing] = this.turns[number - 1];
    const names = Object.fromEntries(this.#seatedAt(number).map(({ seat, name }) => [seat, name]));
    return { number, dealer, playing, names, bock: this.isIn("bock", number) };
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
