// What the page does and shows so that a restore of the server costs this list no game.
import { reasonOf } from "../api.js";
import { byId, element, fill } from "../dom.js";
import { carriedIn, carryingLink } from "./carry.js";
import { GivingBack } from "./giving-back.js";
import { Kept } from "./kept.js";

export class Safekeeping {
  #book;
  #kept;
  #givingBack;
  #isRestored = false;

  /**
   * @param {import("./book.js").Book} book
   * @param {import("./outbox.js").Outbox} outbox
   */
  constructor(book, outbox) {
    const { key, epoch } = book.state;
    const token = byId("giving-back").dataset.token ?? "";
    this.#book = book;
    this.#kept = new Kept({ key, epoch });
    this.#givingBack = new GivingBack(this.#kept, outbox, { token, epoch });
    this.#givingBack.addEventListener("change", () => this.#show());
    this.#givingBack.addEventListener("done", () => location.reload());
    outbox.mayHaveLost = () => this.#kept.isApart;
    outbox.addEventListener("stored", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      this.note({ [detail.number]: detail });
    });
    byId("giving-back-players").addEventListener("click", () => this.#givingBack.forThesePlayers());
    byId("giving-back-discard").addEventListener("click", () => {
      if (confirm(gettext("Games that only this phone has will be lost. Go on?"))) this.#givingBack.discard();
    });
    this.#offerCarrying(token, outbox);
    this.#unpack(token, outbox);
    if (this.#kept.isApart) {
      book.state.lines = this.#kept.copy.lines;
      this.restored();
    }
    this.note();
  }

  get isUnderWay() {
    return this.#isRestored;
  }

  note(lines = this.#book.state.lines) {
    this.#kept.note(lines, (number) => this.#book.playersAt(number));
  }

  restored() {
    if (!this.#isRestored || !this.#givingBack.refusal) this.#givingBack.run();
    this.#isRestored = true;
    this.#show();
  }

  /** The link may be revoked, or a second laptop may just not know the session. */
  turnedAway() {
    byId("carry").hidden = false;
    this.#givingBack.run();
  }

  #show() {
    const { refusal } = this.#givingBack;
    const isUnknown = refusal?.status === 404;
    byId("giving-back").hidden = !this.#isRestored && (!refusal || isUnknown);
    byId("giving-back-refused").hidden = !refusal;
    if (!refusal) return;
    byId("giving-back-reason").textContent = isUnknown ? gettext("The server does not know this list.") : reasonOf(refusal);
    byId("giving-back-players").hidden = !refusal.body.players;
    byId("giving-back-discard").hidden = isUnknown;
    const games = Object.entries(this.#kept.copy.lines).filter(([, { hand }]) => hand);
    const texts = games.map(([number, { summary }]) => fill(gettext("Game %(number)s: %(summary)s"), { number, summary }));
    byId("giving-back-games").replaceChildren(...texts.map((text) => element("li", {}, text)));
  }

  /**
   * @param {string} token
   * @param {import("./outbox.js").Outbox} outbox
   */
  #offerCarrying(token, outbox) {
    const offer = () => (byId("carry").hidden = byId("offline").hidden && byId("revoked").hidden);
    new MutationObserver(offer).observe(byId("offline"), { attributeFilter: ["hidden"] });
    const address = /** @type {HTMLInputElement} */ (byId("carry-address"));
    address.addEventListener("input", () => address.setCustomValidity(""));
    byId("carry-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const link = carryingLink(address.value, location, { token, copy: this.#kept.copy, changes: outbox.changes });
      // In a new tab: after a typing error, this page could not be loaded again.
      if (link) open(link, "_blank", "noopener");
      else address.setCustomValidity(gettext("This is not an address."));
      address.reportValidity();
    });
  }

  /**
   * @param {string} token
   * @param {import("./outbox.js").Outbox} outbox
   */
  #unpack(token, outbox) {
    const luggage = carriedIn(location.hash, token);
    if (!luggage) return;
    this.#kept.takeOver(luggage.copy);
    outbox.settle((/** @type {{ id: string }[]} */ own) => {
      return [...luggage.changes.filter(({ id }) => !own.some((each) => each.id === id)), ...own];
    });
    history.replaceState(null, "", location.pathname);
  }
}
