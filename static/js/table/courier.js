// Keeps a move until the table has answered, and sends it again if its socket turns out to be dead.
// A move names the moment that it was made in, so the server never counts it twice or late.

/**
 * @typedef {{ type: string, deal: number, moves?: number, action?: string }} Move
 * @typedef {{ number: number, moves: number }} Deal
 * @typedef {{ send: (message: Move) => boolean, expectAnswer: () => void, number: number, isLost: boolean }} Socket
 */

export class Courier {
  #socket;
  /** @type {{ move: Move, sentOn: number | null } | null} */
  #kept = null;

  /** @param {Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /**
   * @param {Move} move
   * @returns {boolean} Whether it is on its way: not while the page says that it has no connection.
   */
  send(move) {
    const isSent = this.#socket.send(move);
    if (!isSent && this.#socket.isLost) return false;
    this.#kept = { move, sentOn: isSent ? this.#socket.number : null };
    if (isSent) this.#socket.expectAnswer();
    return true;
  }

  refused() {
    this.#kept = null;
  }

  /**
   * @param {Deal | null} deal As a snapshot has just shown it.
   * @param {string[]} played Its cards so far.
   * @returns {Move | null} What must be sent again. If it is too late for it, the server says so.
   */
  undelivered(deal, played) {
    if (!this.#kept) return null;
    const { move, sentOn } = this.#kept;
    const isSameDeal = deal?.number === move.deal;
    if (sentOn === this.#socket.number) {
      if (!isSameDeal || deal.moves !== move.moves) this.#kept = null;
      return null;
    }
    this.#kept = null;
    return isSameDeal && played.includes(move.action ?? "") ? null : move;
  }
}
