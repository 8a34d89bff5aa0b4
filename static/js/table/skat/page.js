// Skat at the shared card table. The hooks are described in ../table.js.
import { button } from "../controls.js";
import { confirmGivingUp } from "../menu.js";
import { startTable } from "../table.js";
import { advice } from "./advice.js";
import { auctionTurn } from "./auction.js";
import { declarerTurn } from "./declaring.js";
import { exchangeTurn, pushTurn } from "./pushing.js";
import { headline, news, result, seat, verdict } from "./report.js";
import { DECKS } from "./words.js";

const TURNS = { auction: auctionTurn, skat: declarerTurn, discard: declarerTurn, grand_hand: declarerTurn, push: pushTurn, exchange: exchangeTurn };
const turn = (scene, redraw) => TURNS[scene.view.phase]?.(scene, redraw) ?? {};

function giveUp(scene) {
  if (!scene.allows("give_up")) return null;
  const { seat: own, declarer, given_up } = scene.view;
  const partner = scene.snapshot.seats.find(({ position }) => ![null, own, declarer].includes(position));
  const warning =
    own === declarer || given_up.length || partner.computer
      ? gettext("The game ends at once, and the rest is counted against you.")
      : gettext("The game ends only if the other defender gives up too.");
  return { action: "give_up", warning };
}

function interjections(scene) {
  const buttons = Object.entries({ kontra: "Kontra", re: "Re" })
    .filter(([action]) => scene.allows(action))
    .map(([action, word]) => button(action, word, () => scene.act(action)));
  if (scene.view.given_up.length && scene.allows("give_up") && scene.view.seat !== scene.view.declarer) {
    buttons.push(button("give_up", gettext("Give up too"), () => confirmGivingUp(scene, giveUp(scene))));
  }
  return buttons;
}

function columns({ snapshot: { scoring } }) {
  const points = { title: gettext("Points"), field: "points", ranks: scoring !== "seeger_fabian" };
  return scoring === "bierlachs" ? [points] : [points, { title: "Seeger-Fabian", field: "total", ranks: !points.ranks }];
}

startTable({
  decks: DECKS,
  clockwise: true,
  headline,
  seat,
  openCards: ({ view }) => ({ position: view.declarer, cards: view.open_cards }),
  stock: ({ view }) => (["auction", "skat", "grand_hand", "push"].includes(view.phase) ? 2 : 0),
  turn,
  advice,
  interjections,
  giveUp,
  news,
  result,
  verdict,
  columns,
});
