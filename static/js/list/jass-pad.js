// One team's card points are typed, and the other's follow.
import { byId, fill } from "../dom.js";

export class Pad {
  #root = byId("pad");
  #total = Number(this.#root.dataset.total);
  #choice;
  #loaded;
  #onTouch;
  #onHand;

  constructor(_values, { onTouch, onHand }) {
    this.#onTouch = onTouch;
    this.#onHand = onHand;
    this.load(null);
    this.#root.addEventListener("click", ({ target }) => {
      const button = target.closest(".keys button");
      if (button) this.#press(button.dataset);
    });
    this.#root.addEventListener("keydown", (event) => {
      const typed = /^\d$/.test(event.key) ? { digit: event.key } : { Backspace: { erase: true } }[event.key];
      const key = event.key === "Enter" && this.#points ? { book: true } : typed;
      if (!key) return;
      event.preventDefault();
      this.#press(key);
    });
  }

  load(hand) {
    this.#loaded = hand;
    const team = hand && (hand.points[1] > hand.points[0] ? 2 : 1);
    this.#choice = { team, typed: hand ? String(hand.points[team - 1]) : "", match: Boolean(hand?.match) };
  }

  show({ names }) {
    const { team, typed, match } = this.#choice;
    const points = this.#points;
    for (const [index, button] of this.#root.querySelectorAll("[data-team]").entries()) {
      button.ariaPressed = team === index + 1;
      button.firstChild.textContent = `${names[index + 1]} / ${names[index + 3]}`;
      button.lastChild.textContent = points?.[index] ?? ((team === index + 1 && typed) || "–");
    }
    for (const button of this.#root.querySelectorAll(".digits button")) button.disabled = !team;
    this.#root.querySelector("[data-match]").ariaPressed = match;
    byId("book").disabled = !points;
    byId("calculation").classList.toggle("waiting", !typed);
    byId("calculation").textContent = this.#words;
  }

  get #points() {
    const { team, typed } = this.#choice;
    if (!typed || Number(typed) > this.#total) return null;
    const pair = [Number(typed), this.#total - Number(typed)];
    return team === 1 ? pair : pair.reverse();
  }

  get #words() {
    const { team, typed, match } = this.#choice;
    if (!team) return gettext("Who has counted?");
    if (!typed) return gettext("Type their card points.");
    if (!this.#points) return fill(gettext("A deal has %(total)s points, not %(typed)s."), { total: this.#total, typed });
    return this.#points.join(" : ") + (match ? ", Match" : "");
  }

  #press({ team, digit, erase, match, book }) {
    const choice = this.#choice;
    // What has no key, such as trumps, stays as it is.
    const hand = { ...this.#loaded, points: this.#points, match: choice.match };
    if (book) return hand.points && this.#onHand(hand, this.#words);
    if (team) choice.team = Number(team);
    else if (!choice.team) return;
    else if (match) Object.assign(choice, { match: !choice.match, typed: choice.match ? "" : String(this.#total) });
    else Object.assign(choice, { match: false, typed: erase ? choice.typed.slice(0, -1) : (choice.typed + digit).slice(0, 3) });
    this.#onTouch();
  }
}
