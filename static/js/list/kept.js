// The list as the server last confirmed it, kept on the phone in case the server loses it.
// An undone game is kept too, as a line without a hand: it outranks another phone's stale copy.

/** @typedef {{ revision: number, hand: object | null, summary: string, players?: number[], ids: string[] }} Line */
/** @typedef {{ epoch: string, lines: Record<string, Line>, givenTo?: string }} Copy */

const INDEX = "skatwerk.kept";
const MOST_LISTS = 12;
const MOST_IDS = 4;

export class Kept {
  #key;
  #epoch;
  /** @type {Copy | null} Stands in while the storage is full. */
  #unsaved = null;

  /** @param {{ key: string, epoch: string }} state Of the page. Each restore begins an epoch. */
  constructor({ key, epoch }) {
    this.#key = `${INDEX}.${key}`;
    this.#epoch = epoch;
    if (this.copy.givenTo === epoch) this.#save({ epoch, lines: {} });
  }

  /** @returns {Copy} Read anew each time, because another tab may hold the same list. */
  get copy() {
    return this.#unsaved ?? JSON.parse(localStorage.getItem(this.#key) ?? "null") ?? { epoch: this.#epoch, lines: {} };
  }

  /** Whether the copy and the page lie on different sides of a restore. */
  get isApart() {
    const { epoch, givenTo } = this.copy;
    return epoch !== this.#epoch || givenTo !== undefined;
  }

  /**
   * @param {Record<string, { revision: number, hand: object | null, summary: string, id?: string }>} lines
   * @param {(number: number) => number[]} playersAt
   */
  note(lines, playersAt) {
    if (this.isApart) return;
    const { copy } = this;
    for (const [number, { revision, hand, summary, id }] of Object.entries(lines)) {
      merge(copy, number, { revision, hand, summary, players: playersAt(Number(number)), ids: id ? [id] : [] });
    }
    this.#save(copy);
  }

  /** @param {Copy} carried From the page at the server's former address. */
  takeOver({ epoch, lines }) {
    const copy = { epoch, lines: this.copy.epoch === epoch ? this.copy.lines : {} };
    for (const [number, line] of Object.entries(lines)) merge(copy, number, line);
    this.#save(copy);
  }

  /** @param {string} epoch The copy stays until a page of this epoch has arrived. */
  markGiven(epoch) {
    this.#save({ ...this.copy, givenTo: epoch });
  }

  /** @param {Copy} copy */
  #save(copy) {
    /** @type {string[]} */
    const known = JSON.parse(localStorage.getItem(INDEX) ?? "[]");
    const keys = [...known.filter((key) => key !== this.#key), this.#key];
    for (const key of keys.slice(0, -MOST_LISTS)) localStorage.removeItem(key);
    try {
      localStorage.setItem(INDEX, JSON.stringify(keys.slice(-MOST_LISTS)));
      localStorage.setItem(this.#key, JSON.stringify(copy));
      this.#unsaved = null;
    } catch {
      this.#unsaved = copy;
    }
  }
}

/**
 * @param {Copy} copy
 * @param {string} number
 * @param {Line} line
 */
function merge({ lines }, number, line) {
  const known = lines[number];
  if (known && known.revision > line.revision) return;
  lines[number] = { ...line, ids: [...new Set([...(known?.ids ?? []), ...line.ids])].slice(-MOST_IDS) };
}
