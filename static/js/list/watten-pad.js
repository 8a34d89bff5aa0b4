// One tap for a hand: who scored, and how much.
import { ask, byId, fill } from "../dom.js";
import { refusalOf, regroups, scoresOf } from "./watten-games.js";

export class Pad {
  #root = byId("pad");
  #round = { target: Number(this.#root.dataset.target), games: Number(this.#root.dataset.games) };
  #fields = [byId("score-1"), byId("score-2")];
  #onTouch;
  #onHand;

  constructor(_values, { onTouch, onHand }) {
    this.#onTouch = onTouch;
    this.#onHand = onHand;
    this.#root.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      // The second half of a double tap would enter the hand twice.
      if (button && event.detail < 2) this.#press(button.dataset);
    });
  }

  load(hand) {
    for (const [index, field] of this.#fields.entries()) field.value = hand?.scores?.[index] ?? "";
    byId("comeback").checked = Boolean(hand?.comeback);
    for (const button of this.#root.querySelectorAll("[data-points]")) {
      const { team, points } = button.dataset;
      button.ariaPressed = (Number(team) === hand?.team && Number(points) === hand.points) || null;
    }
    this.#root.querySelector("[data-whole]").ariaPressed = Boolean(hand?.scores) || null;
    this.#root.classList.toggle("all", Boolean(this.#root.querySelector("[data-rare][aria-pressed]")));
  }

  show({ names }) {
    for (const label of document.querySelectorAll("[data-name-of]")) {
      const team = Number(label.dataset.nameOf);
      label.textContent = `${names[team]} / ${names[team + 2]}`;
    }
  }

  /** Resolves to a `refusal`, or to what is sent with the change, or to null if it is called off. */
  async vet(before, after, place) {
    const refusal = refusalOf(after, place, this.#round);
    if (refusal) return { refusal };
    if (!regroups(before, after, this.#round)) return { regroup: false };
    byId("regroup-before").textContent = scoresOf(before, this.#round).join(" · ");
    byId("regroup-after").textContent = scoresOf(after, this.#round).join(" · ");
    return (await ask(byId("regroup-dialog"))) ? { regroup: true } : null;
  }

  async #press({ team, points, more, whole }) {
    if (more) this.#root.classList.add("all");
    if (!points && !whole) return;
    this.#onTouch();
    if (points) {
      const summary = fill(gettext("%(points)s for %(team)s"), { points, team: byId(`team-${team}`).textContent });
      return this.#onHand({ team: Number(team), points: Number(points) }, summary);
    }
    if (!(await ask(byId("scores-dialog")))) return;
    const scores = this.#fields.map((field) => field.valueAsNumber);
    this.#onHand({ scores, comeback: byId("comeback").checked }, scores.join(" : "));
  }
}
