// Before a Schieberamsch: taking the skat or pushing it on, and laying two cards away.
import { fill } from "../../dom.js";
import { button, row } from "../controls.js";
import { CARDS_TO_LAY_AWAY, layAway } from "./laying-away.js";

/**
 * @typedef {object} Scene
 * @property {{ number: number, moves: number }} deal
 * @property {{ cards: string[], legal: string[], skat: string[], pushed: number[] }} view
 * @property {(action: string) => void} act
 */

/** @type {{ moment: string, away: string[] }} */
let draft = { moment: "", away: [] };

/** @param {Scene} scene */
export function pushTurn(scene) {
  const take = button("take", gettext("Take the skat"), () => scene.act("take"), { className: "large primary" });
  const push = button("push", gettext("Push it on"), () => scene.act("push"), { className: "large" });
  const prompt = fill(gettext("Pushing makes it × %(factor)s"), { factor: 2 ** (scene.view.pushed.length + 1) });
  return { prompt, controls: [row("bidding", take, push)] };
}

/**
 * @param {Scene} scene
 * @param {() => void} redraw
 */
export function exchangeTurn(scene, redraw) {
  const moment = `${scene.deal.number}.${scene.deal.moves}`;
  if (draft.moment !== moment) draft = { moment, away: [] };
  const change = (/** @type {{ away: string[] }} */ changes) => {
    Object.assign(draft, changes);
    redraw();
  };
  const { view } = scene;
  const barred = view.cards.filter((card) => !view.legal.some((pair) => pair.includes(card)));
  const send = () => scene.act([...draft.away].sort().join("."));
  const disabled = draft.away.length < CARDS_TO_LAY_AWAY;
  return {
    prompt: gettext("Choose two cards, but no jack"),
    controls: [row("bidding", button("lay-away", gettext("Lay away"), send, { className: "large primary", disabled }))],
    hand: { ...layAway(view, draft.away, change), barred },
  };
}
