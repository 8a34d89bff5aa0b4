// Bock and Ramsch rounds that were started on this phone and wait for the server. Each names its
// first game, so it does not matter how late, how often, or in which order with the hands it goes.
import { reasonOf } from "../api.js";
import { isUnanswered, RETRY_MS } from "./outbox.js";

/** @typedef {"bock" | "ramsch"} Kind */
/** @typedef {{ kind: Kind, numbers: number[], players: number[] }} Round */

export class Rounds {
  #key;
  #book;
  #outbox;
  #onSettled;
  /** @type {Promise<void> | null} */
  #sending = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("./book.js").Book} book
   * @param {import("./outbox.js").Outbox} outbox
   * @param {(refusal: string) => void} onSettled
   */
  constructor(book, outbox, onSettled) {
    this.#key = `skatwerk.rounds.${book.state.key}`;
    this.#book = book;
    this.#outbox = outbox;
    this.#onSettled = onSettled;
    book.waitingRounds = (kind) => this.#waiting.filter((round) => round.kind === kind).flatMap(({ numbers }) => numbers);
    addEventListener("online", () => this.flush());
    this.flush();
  }

  /** @returns {Round[]} */
  get #waiting() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "[]");
  }

  /** @param {Round[]} rounds */
  #store(rounds) {
    if (rounds.length) localStorage.setItem(this.#key, JSON.stringify(rounds));
    else localStorage.removeItem(this.#key);
  }

  /** @param {Kind} kind */
  start(kind) {
    const numbers = this.#book.nextRound(kind);
    if (!numbers.length) return;
    this.#store([...this.#waiting, { kind, numbers, players: this.#book.playersAt(this.#book.lastNumber + 1) }]);
    this.flush();
  }

  /** @param {Kind} kind */
  async forget(kind) {
    this.#store(this.#waiting.filter((round) => round.kind !== kind));
    await this.#sending;
  }

  flush() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    while (this.#waiting.length) {
      const [{ kind, numbers: [first], players }] = this.#waiting;
      const answer = await this.#outbox.request("POST", `${kind}/`, { first, players });
      if (answer.ok ? !answer.body?.bock_games : isUnanswered(answer)) {
        this.#timer = setTimeout(() => this.flush(), RETRY_MS);
        return;
      }
      if (answer.ok) Object.assign(this.#book.state, { bockGames: answer.body.bock_games, ramschDeals: answer.body.ramsch_deals });
      this.#store(this.#waiting.filter((round) => round.kind !== kind || round.numbers[0] !== first));
      this.#onSettled(answer.ok ? "" : reasonOf(answer));
    }
  }
}
