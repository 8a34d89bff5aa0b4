// Takes the last game off the list, and puts it back.
import { steadyNow } from "../steady-time.js";
import { ask, byId, fill } from "../dom.js";

/** @typedef {{ number: number, hand: object, summary: string, players: number[] }} Undone */

// Time enough for a finger that was already on its way to the button.
const JUST_NOW_MS = 10_000;

export class Undo {
  #book;
  #send;
  /** @type {Undone[]} The latest comes last. */
  #undone = [];

  /**
   * @param {import("./book.js").Book} book
   * @param {(change: object) => boolean} send False if the change was not taken.
   */
  constructor(book, send) {
    this.#book = book;
    this.#send = send;
  }

  /** @param {boolean} offered */
  show(offered) {
    const { lastNumber, lines } = this.#book;
    // Once the list has gone on, the undone games have lost their places.
    if (this.#undone.some(({ number }) => lines[number]?.hand)) this.#undone = [];
    byId("undo").hidden = !offered || !lastNumber || Boolean(lines[lastNumber].held);
    byId("undo").textContent = fill(gettext("Undo game %(number)s"), { number: lastNumber });
    byId("undone").hidden = !offered || !this.#undone.length;
    byId("undone-hand").textContent = fill(gettext("Undone: game %(number)s, %(summary)s"), this.#undone.at(-1) ?? {});
  }

  async undo() {
    const { lastNumber: number, lines, lastChangedAt } = this.#book;
    const { hand, summary } = lines[number];
    const seen = this.#book.seen(number);
    const players = this.#book.playersAt(number);
    if (steadyNow() - lastChangedAt < JUST_NOW_MS) {
      byId("undo-hand").textContent = fill(gettext("Game %(number)s: %(summary)s"), { number, summary });
      byId("undo-confirm").textContent = byId("undo").textContent;
      if (!(await ask(byId("undo-dialog")))) return;
    }
    const undone = [...this.#undone, { number, hand, summary, players }];
    if (!this.#send({ number, hand: null, replaces: seen(), players })) return;
    this.#undone = undone;
    this.show(true);
  }

  restore() {
    const rest = [...this.#undone];
    const last = rest.pop();
    if (!last || !this.#send({ ...last, replaces: this.#book.lines[last.number]?.revision })) return;
    this.#undone = rest;
    this.show(true);
  }
}
