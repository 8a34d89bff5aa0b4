// The hint button of someone who plays alone against computers.
import { reasonOf, request } from "../api.js";
import { byId, fill } from "../dom.js";
import { button } from "./controls.js";
import { cardName } from "./deck.js";
import { showRefusal, speak } from "./messages.js";

// The longer Hard takes, the more people are asking: give the server room.
const FIRST_PAUSE_MS = 400;
const SLOWER = 1.5;
const LONGEST_PAUSE_MS = 3000;
let asked = {};

const momentOf = ({ deal }) => `${deal.number}.${deal.moves}`;
const hintFor = (scene) => (asked.moment === momentOf(scene) ? asked : null);

export function hintButton(game, scene, redraw) {
  if (!scene.myTurn || !scene.snapshot.hints) return "";
  const hint = hintFor(scene);
  if (hint?.action) return "";
  const label = hint ? gettext("Thinking…") : gettext("Hint");
  return button("hint", label, () => hint || ask(game, scene, redraw), { ariaBusy: Boolean(hint) });
}

/** The viewer's decision, with the hint as its prompt and a mark on the cards that it names. */
export function withHint(game, scene, turn) {
  const action = hintFor(scene)?.action;
  if (!action) return turn;
  const cards = action.split(".").filter((part) => scene.view.cards.includes(part));
  const marks = { ...turn.hand?.marks, ...Object.fromEntries(cards.map((card) => [card, gettext("Hint")])) };
  return { ...turn, prompt: sentence(game, scene.view, action), hand: { ...turn.hand, marks } };
}

async function ask(game, scene, redraw) {
  const table = byId("card-table");
  const hint = (asked = { moment: momentOf(scene) });
  const wanted = { deal: scene.deal.number, moves: scene.deal.moves };
  redraw();
  let pause = FIRST_PAUSE_MS;
  while (table.dataset.moment === hint.moment) {
    const answer = await request("POST", table.dataset.hint, wanted);
    if (table.dataset.moment !== hint.moment || answer.status === 409) return;
    if (!answer.ok) {
      asked = {};
      showRefusal(reasonOf(answer));
      return redraw();
    }
    if ((hint.action = answer.body.action)) {
      speak(sentence(game, scene.view, hint.action));
      return redraw();
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
    pause = Math.min(pause * SLOWER, LONGEST_PAUSE_MS);
  }
}

function sentence(game, view, action) {
  const advice = view.cards.includes(action) ? cardName(action) : game.advice(view, action);
  return fill(gettext("Hint: %(advice)s"), { advice });
}
