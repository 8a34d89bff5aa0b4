// One tap for a hand: who scored, and how much. The server knows when a game is over.
import { ask, byId, fill } from "../dom.js";

export class Pad {
  #root = byId("pad");
  #loaded;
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
    this.#loaded = hand;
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

  async #press({ team, points, more, whole }) {
    if (more) this.#root.classList.add("all");
    if (!points && !whole) return;
    this.#onTouch();
    if (points) {
      const summary = fill(gettext("%(points)s for %(team)s"), { points, team: byId(`team-${team}`).textContent });
      return this.#onHand({ team: Number(team), points: Number(points) }, summary);
    }
    const fields = [byId("score-1"), byId("score-2")];
    for (const [index, field] of fields.entries()) field.value = this.#loaded?.scores?.[index] ?? "";
    byId("comeback").checked = Boolean(this.#loaded?.comeback);
    if (!(await ask(byId("scores-dialog")))) return;
    const scores = fields.map((field) => field.valueAsNumber);
    this.#onHand({ scores, comeback: byId("comeback").checked }, scores.join(" : "));
  }
}
