// Draws a Scene.
import { byId, element, fill } from "../dom.js";
import { keepingFocus, row, update } from "./controls.js";
import { cardRow, face } from "./deck.js";
import { drawHand, liftHint } from "./hand.js";
import { hintButton, withHint } from "./hint.js";
import { speak } from "./messages.js";
import { drawResult } from "./result.js";
import { isBock } from "./rounds.js";
import { drawSeats } from "./seats.js";
import { sound } from "./sound.js";
import { drawTrick } from "./trick.js";

// Classes of the felt, by what lies on it. Not every supported browser has :has().
const LAYOUTS = {
  "four-seats": '.table-seat[data-place="top"]',
  "four-play": '.table-seat[data-place="top"]:not(.idle)',
  "cards-open": ".open-cards:not([hidden])",
  choosing: ".table-controls > *",
  "choosing-game": ".table-controls > .card",
};
let calledTurn = null;

export function drawStage(game, scene, redraw) {
  const { snapshot, deal, view } = scene;
  const hand = view && game.hand?.(scene);
  const turn = scene.myTurn ? withHint(game, scene, { hand, ...game.turn(scene, redraw) }) : { hand };
  const prompt = turn.prompt ?? situation(scene);
  const open = view && !scene.over ? game.openCards?.(scene) : null;
  const table = byId("card-table");
  table.dataset.state = snapshot.state;
  table.dataset.moment = deal ? `${deal.number}.${deal.moves}` : "";
  table.ariaBusy = !scene.settled || scene.sending;
  table.classList.toggle("my-turn", scene.myTurn);

  keepingFocus(() => {
    byId("table-progress").textContent = deal ? (game.progress?.(scene) ?? progress(scene)) + (isBock(scene) ? " · Bock" : "") : "";
    byId("table-headline").replaceChildren(...(view ? game.headline(scene) : []));
    byId("table-last-trick").disabled = !scene.lastTrick.length;
    drawSeats(game, scene, open);
    drawOpenCards(scene, open);
    drawStock((view && game.stock?.(scene)) || 0);
    update(byId("table-shown"), (view && !scene.over && game.shown?.(scene)) || []);
    drawTrick(scene);
    drawHand(scene, redraw, turn.hand ?? {});
    byId("table-prompt").textContent = liftHint() ?? prompt;
    update(byId("table-controls"), turn.controls ?? []);
    const interjections = (scene.playing && game.interjections?.(scene, redraw)) || [];
    update(byId("table-interjections"), [...interjections, hintButton(game, scene, redraw)]);
    drawResult(game, scene);
    markLayout(table.querySelector(".felt"));
  });

  if (scene.myTurn && calledTurn !== table.dataset.moment) {
    calledTurn = table.dataset.moment;
    speak(prompt);
    sound("turn");
  }
}

function markLayout(felt) {
  for (const [name, selector] of Object.entries(LAYOUTS)) felt.classList.toggle(name, Boolean(felt.querySelector(selector)));
}

function progress({ deal, snapshot: { board } }) {
  if (board.limit) return fill(gettext("Game %(number)s · to %(limit)s"), { number: deal.number, limit: board.limit });
  if (!deal.of) return fill(gettext("Game %(number)s"), deal);
  return fill(gettext("Game %(number)s of %(games)s"), { number: deal.number, games: deal.of });
}

function situation(scene) {
  const { state } = scene.snapshot;
  if (state === "waiting") return gettext("Waiting for all players to sit down.");
  if (state === "paused") return gettext("The table is paused until everyone is back.");
  if (state === "closed") return gettext("This table no longer plays online.");
  if (scene.myTurn) return gettext("Your turn");
  if (scene.toAct === null || scene.toAct === scene.view.seat) return "";
  return fill(gettext("%(name)s’s turn"), { name: scene.nameAt(scene.toAct) });
}

function drawStock(count) {
  update(byId("table-stock"), Array.from({ length: count }, () => row("playing-card", face("back"))));
}

function drawOpenCards(scene, open) {
  const figure = byId("table-open-cards");
  figure.hidden = !open?.cards.length || open.position === scene.view.seat;
  if (figure.hidden) return;
  const caption = fill(gettext("%(name)s’s open cards"), { name: scene.nameAt(open.position) });
  figure.dataset.place = scene.placeAt(open.position);
  update(figure, [cardRow(open.cards), element("figcaption", {}, caption)]);
}
