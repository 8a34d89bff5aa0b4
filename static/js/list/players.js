// Notices when the players of this list are no longer those whom this phone last showed.
import { byId, element, fill } from "../dom.js";

/** @typedef {{ seat: number, first: number, last: number | null, person: number, name: string }} Occupant */

export class Players extends EventTarget {
  #book;
  #key;
  /** @type {string} */
  #known;

  /** @param {{ state: { key: string, atDesk: boolean, occupants: Occupant[] } }} book */
  constructor(book) {
    super();
    this.#book = book;
    this.#key = `skatwerk.players.${book.state.key}`;
    // The desk makes such changes itself, and is told only of those made while its page is open.
    this.#known = (!book.state.atDesk && localStorage.getItem(this.#key)) || this.#seated;
    localStorage.setItem(this.#key, this.#known);
    byId("players-confirm").addEventListener("click", () => {
      this.#known = this.#seated;
      localStorage.setItem(this.#key, this.#known);
      this.dispatchEvent(new Event("confirmed"));
    });
  }

  get haveChanged() {
    return this.#known !== this.#seated;
  }

  show() {
    byId("players-changed").hidden = !this.haveChanged;
    byId("players-now").replaceChildren(...this.#book.state.occupants.map((who) => element("li", {}, describe(who))));
  }

  get #seated() {
    return JSON.stringify(this.#book.state.occupants.map(({ seat, first, last, person }) => [seat, first, last, person]));
  }
}

/** @param {Occupant} occupant */
function describe({ name, first, last }) {
  if (last !== null) return fill(gettext("%(name)s, until game %(last)s"), { name, last });
  return first > 1 ? fill(gettext("%(name)s, from game %(first)s"), { name, first }) : name;
}
