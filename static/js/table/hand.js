// The viewer's own cards. A click plays; a finger, which may miss, first lifts and then plays.
import { byId, element, fill } from "../dom.js";
import { button } from "./controls.js";
import { cardName, currentDeck, face } from "./deck.js";
import { speak } from "./messages.js";
import { dealCard } from "./trick.js";

const fan = byId("table-hand");
let lifted = null;
let pointer = null;
let drawnDeck = null;
fan.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
fan.addEventListener("keydown", () => (pointer = null));

export const cardInHand = (card) => fan.querySelector(`[name="${card}"]`);
export const liftHint = () => lifted && fill(gettext("%(card)s? Tap again"), { card: cardName(lifted) });

/** With `pick`, cards that are not `barred` are chosen instead of played. `marks` are words to show on single cards. */
export function drawHand(scene, redraw, { cards = scene.view?.cards ?? [], pick, picked = [], barred = [], marks = {}, faceDown = 0 }) {
  if (drawnDeck !== currentDeck()) fan.replaceChildren();
  drawnDeck = currentDeck();
  for (const held of [...fan.children]) if (!cards.includes(held.name)) held.remove();

  const toPlay = scene.myTurn && cards.some((card) => scene.allows(card));
  if (!toPlay) lifted = null;
  fan.classList.toggle("unused", (scene.view?.seat ?? null) === null);
  fan.style.setProperty("--count", cards.length + faceDown);
  fan.append(...Array.from({ length: faceDown }, (_, index) => cardBack(index - (faceDown - 1) / 2)));
  cards.forEach((card, index) => {
    const known = cardInHand(card);
    const held = known ?? button(card, face(card), null, { className: "playing-card" });
    if (fan.children[index] !== held) fan.insertBefore(held, fan.children[index] ?? null);
    if (!known && scene.snapshot.pace_ms) dealCard(held, index);
    const legal = pick ? !barred.includes(card) : toPlay && scene.allows(card);
    held.style.setProperty("--offset", index - (cards.length - 1) / 2);
    held.classList.toggle("legal", legal);
    held.classList.toggle("barred", (toPlay || Boolean(pick)) && !legal);
    held.classList.toggle("lifted", card === lifted || picked.includes(card));
    held.dataset.mark = marks[card] ?? "";
    held.ariaLabel = marks[card] ? `${cardName(card)} (${marks[card]})` : cardName(card);
    held.ariaDisabled = !legal;
    held.ariaPressed = pick ? picked.includes(card) : null;
    held.tabIndex = legal ? 0 : -1;
    held.onclick = pick ? () => legal && pick(card) : toPlay ? () => play(scene, card, redraw) : null;
  });
}

function cardBack(offset) {
  const back = element("button", { className: "playing-card", tabIndex: -1, ariaDisabled: true, ariaLabel: gettext("Face down") }, face("back"));
  back.style.setProperty("--offset", offset);
  return back;
}

/** A barred card is sent too: the server's refusal says why it cannot be played. */
function play(scene, card, redraw) {
  if (pointer !== "touch" || lifted === card || !scene.allows(card)) return scene.act(card);
  lifted = card;
  speak(liftHint());
  redraw();
}
