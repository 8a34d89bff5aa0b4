// Watten at the shared card table. The hooks are described in ../table.js.
import { element, fill } from "../../dom.js";
import { button, row } from "../controls.js";
import { suitName, suitSign } from "../deck.js";
import { startTable } from "../table.js";
import { choicePanel, columns, faceDown } from "../partners.js";
import * as report from "./report.js";
import { CALLS, DECKS, MARKS, rankName, schlagWords, trumpWords } from "./words.js";

const TURNS = {
  schlag: (scene) => ({
    prompt: gettext("Name the Schlag"),
    controls: [choicePanel(scene, "ranks", scene.view.legal, rankName)],
  }),
  trump: (scene) => ({
    prompt: fill(gettext("%(schlag)s: name trumps"), { schlag: schlagWords(scene.view.schlag) }),
    controls: [choicePanel(scene, "suits", scene.view.legal, (suit) => [suitSign(suit), suitName(suit)])],
  }),
  raise: (scene) => ({
    prompt: gettext("Do you raise?"),
    controls: calls(scene, {
      pass: fill(gettext("stay at %(value)s"), scene.view),
      raise: fill(gettext("raise to %(value)s"), { value: scene.view.value + 1 }),
    }),
  }),
  answer: (scene) => ({
    prompt: `${scene.nameAt(scene.view.calls.at(-1).seat)}: ${CALLS.raise}`,
    controls: calls(scene, {
      accept: fill(gettext("play for %(value)s"), { value: scene.view.value + 1 }),
      concede: fill(gettext("concede %(value)s"), scene.view),
    }),
  }),
  play: () => ({}),
};

/** The first is what the clock would choose too. */
function calls(scene, meanings) {
  const buttons = Object.entries(meanings).map(([action, meaning], index) =>
    button(action, [CALLS[action], element("small", {}, meaning)], () => scene.act(action), {
      className: index ? "large" : "large primary",
    }),
  );
  return [row("bidding calls", ...buttons)];
}

function hand(scene) {
  const { cards, marks } = scene.view;
  return { faceDown: faceDown(scene), marks: Object.fromEntries(cards.map((card, at) => [card, MARKS[marks[at]]])) };
}

const advice = ({ phase }, action) => CALLS[action] ?? (phase === "schlag" ? schlagWords : trumpWords)(action);

startTable({
  ...report,
  decks: DECKS,
  clockwise: true,
  turn: (scene) => TURNS[scene.view.phase](scene),
  advice,
  hand,
  columns,
});
