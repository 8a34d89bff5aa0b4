// One team's card points are typed, and the other's follow.
import { ask, byId, fill } from "../dom.js";
import { Count } from "./jass-count.js";

export class Pad {
  #root = byId("pad");
  #total = Number(this.#root.dataset.total);
  #count;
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
      const key = event.key === "Enter" && this.#count.points ? { book: true } : typed;
      if (!key) return;
      event.preventDefault();
      this.#press(key);
    });
  }

  load(hand) {
    this.#loaded = hand;
    this.#count = new Count(this.#total, hand);
  }

  show({ names }) {
    const { team, typed, match, points } = this.#count;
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

  get #words() {
    const { team, typed, match, points } = this.#count;
    if (!team) return gettext("Who has counted?");
    if (!typed) return gettext("Type their card points.");
    if (!points) return fill(gettext("A deal has %(total)s points, not %(typed)s."), { total: this.#total, typed });
    return points.join(" : ") + (match ? ", Match" : "");
  }

  #press({ team, digit, erase, match, book }) {
    const count = this.#count;
    if (book) return count.points && this.#book();
    if (team) count.choose(Number(team));
    else if (!count.team) return;
    else if (match) count.toggleMatch();
    else if (erase) count.erase();
    else count.type(digit);
    this.#onTouch();
  }

  async #book() {
    const count = this.#count;
    if (count.teamWithAll && !count.match && byId("match-dialog")) {
      byId("match-team").textContent = this.#root.querySelector(`[data-team="${count.teamWithAll}"] span`).textContent;
      const answer = await ask(byId("match-dialog"));
      if (!answer) return;
      if (answer === "match") count.toggleMatch();
    }
    // What has no key, such as trumps, stays as it is.
    this.#onHand({ ...this.#loaded, points: count.points, match: count.match }, this.#words);
  }
}
