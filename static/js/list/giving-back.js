// After a restore, hands in the kept list before anything else is sent.
import { request } from "../api.js";

/** @typedef {{ status: number, body: Record<string, any> }} Refusal */

const RETRY_MS = 5000;

/** Dispatches "change", and "done" when the page must be loaded anew. */
export class GivingBack extends EventTarget {
  #kept;
  #outbox;
  #token;
  #epoch;
  #busy = false;
  #anyPlayers = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Refusal | null} */
  refusal = null;

  /**
   * @param {import("./kept.js").Kept} kept
   * @param {import("./outbox.js").Outbox} outbox
   * @param {{ token: string, epoch: string }} page
   */
  constructor(kept, outbox, { token, epoch }) {
    super();
    this.#kept = kept;
    this.#outbox = outbox;
    this.#token = token;
    this.#epoch = epoch;
  }

  /** Harmless on a mere suspicion: without a restore, the server changes nothing. */
  async run() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    const { copy } = this.#kept;
    const lines = Object.entries(copy.lines).map(([number, { revision, hand, players, ids }]) => {
      return { number: Number(number), revision, hand, ids, players: this.#anyPlayers ? undefined : players };
    });
    const { ok, status, body } = await this.#send(copy.epoch, lines);
    this.#busy = false;
    this.refusal = status >= 400 && status < 500 ? { status, body } : null;
    if (ok && body.revisions) this.#finish(body);
    // The desk may yet start the series, seat a player, or restore a newer copy.
    else this.#timer = setTimeout(() => this.run(), RETRY_MS);
    this.dispatchEvent(new Event("change"));
  }

  /** The table says that the games are those of the people who sit there now. */
  forThesePlayers() {
    this.#anyPlayers = true;
    return this.run();
  }

  async discard() {
    const { ok, body } = await this.#send(this.#kept.copy.epoch, []);
    if (ok && body.revisions) this.#finish(body);
  }

  /**
   * @param {string} epoch
   * @param {object[]} lines
   */
  #send(epoch, lines) {
    return request("POST", "/api/v1/lists/give-back/", { token: this.#token, epoch: epoch || null, lines });
  }

  /** @param {{ epoch: string, revisions: Record<string, number> }} answer */
  #finish({ epoch, revisions }) {
    const { copy, isApart } = this.#kept;
    if (copy.epoch !== epoch && copy.givenTo !== epoch) {
      // A revision from before the restore may now be that of another hand, which must meet as a conflict.
      /** @param {{ number: number, replaces?: number }} change */
      const rebased = (change) => {
        const isOfTheCopy = change.replaces === copy.lines[change.number]?.revision;
        return { ...change, replaces: isOfTheCopy ? revisions[change.number] : undefined };
      };
      this.#kept.markGiven(epoch);
      this.#outbox.settle((/** @type {{ number: number }[]} */ changes) => changes.map(rebased));
    }
    if (isApart || epoch !== this.#epoch) this.dispatchEvent(new Event("done"));
  }
}
