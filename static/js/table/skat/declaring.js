// The declarer's choices: skat or Hand, the two cards to lay away, the game and its announcements.
// Which games are open, their values and the order of the cards all come with the offers.
import { element, fill } from "../../dom.js";
import { button, row } from "../controls.js";
import { CARDS_TO_LAY_AWAY, layAway } from "./laying-away.js";
import { contractName, gameName, GAMES, gameSign, inDeckWords, LEVELS } from "./words.js";

let draft = {};

export function declarerTurn(scene, redraw) {
  const { view } = scene;
  const moment = `${scene.deal.number}.${view.phase}`;
  if (draft.moment !== moment) draft = { moment, hand: false, code: null, away: [] };
  const change = (changes) => {
    Object.assign(draft, changes);
    redraw();
  };
  if (view.phase === "skat" && !draft.hand) return skatOrHand(scene, change);
  if (view.phase === "grand_hand" && !draft.hand) return grandHandOrPass(scene, change);

  const offer = view.offers.find(({ code }) => code === draft.code);
  const layingAway = view.phase === "discard";
  const cardsMissing = layingAway && draft.away.length < CARDS_TO_LAY_AWAY;
  const label = offer ? fill(gettext("Play %(game)s"), { game: contractName(offer.contract) }) : gettext("Play");
  const declare = () => scene.act([offer.code, ...[...draft.away].sort()].join("."));
  const toggles = levels(view.offers, offer, change);
  // The panel grows upwards, so with the calculation on top no button moves under the finger.
  const panel = row(
    "declaring card",
    calculation(scene, offer),
    view.phase === "grand_hand" ? "" : games(view.offers, offer, change),
    layingAway ? "" : row("levels", ...toggles),
    row(
      "declare",
      ...(layingAway ? toggles : [button("back", gettext("Back"), () => change({ hand: false, code: null }))]),
      button("declare", label, declare, { className: "primary", disabled: !offer || cardsMissing }),
    ),
  );
  const hand = { cards: offer?.cards ?? view.cards, ...(layingAway && layAway(view, draft.away, change)) };
  return { prompt: prompt(offer, cardsMissing), controls: [panel], hand };
}

function prompt(offer, cardsMissing) {
  if (cardsMissing) return gettext("Choose two cards to lay away");
  return offer ? gettext("Announce your game") : gettext("Choose your game");
}

function skatOrHand(scene, change) {
  const take = button("take", gettext("Take the skat"), () => scene.act("take"), { className: "large primary" });
  const hand = button("hand", gettext("Play Hand"), () => change({ hand: true }), { className: "large" });
  return {
    prompt: fill(gettext("The game is yours at %(bid)s"), scene.view),
    controls: [row("bidding", take, hand)],
  };
}

function grandHandOrPass(scene, change) {
  const pass = button("pass", gettext("Pass (weg)"), () => scene.act("pass"), { className: "large primary" });
  const grand = button("hand", "Grand Hand", () => change({ hand: true, code: scene.view.offers[0].code }), { className: "large" });
  return { prompt: gettext("Grand Hand in place of the Ramsch?"), controls: [row("bidding", grand, pass)] };
}

function games(offers, chosen, change) {
  const buttons = GAMES.map((game) => {
    const each = offers.find(({ contract }) => contract.game === game);
    if (!each) return button(game, gameName(game), null, { disabled: true });
    const pressed = game === chosen?.contract.game;
    const { contract, valuation, overbid } = pressed ? chosen : each;
    const value = element(overbid ? "s" : "span", { className: "value" }, `${valuation.counted}`);
    // A high bid leaves only the open Null, and nobody must lay their cards down unawares.
    const name = game === "null" && contract.ouvert ? "Null ouvert" : gameName(game);
    const label = [gameSign(game), element("span", { className: "name" }, name), value];
    return button(game, label, () => change({ code: each.code }), { ariaPressed: pressed });
  });
  return row("games", ...buttons);
}

/** A game's offers rise level by level, so a toggle moves to the nearest one that differs in it. */
function levels(offers, chosen, change) {
  const ladder = offers.filter(({ contract }) => contract.game === chosen?.contract.game);
  const offered = Object.entries(LEVELS).filter(([level]) => offers.some(({ contract }) => contract[level]));
  return offered.map(([level, word]) => {
    const on = Boolean(chosen?.contract[level]);
    const next = ladder.filter(({ contract }) => contract[level] !== on).at(on ? -1 : 0);
    return button(level, word, () => change({ code: next.code }), { ariaPressed: on, disabled: !next });
  });
}

function calculation({ deal, view }, offer) {
  const line = (className, text) => element("p", { className }, text);
  if (!offer) return row("calculation", line("muted", fill(gettext("Your game must be worth %(bid)s."), view)));
  const { calculation: counted } = deal.offers.find(({ action }) => action === offer.code);
  const warning = fill(gettext("Overbid: worth less than your bid of %(bid)s."), view);
  const lines = row("calculation", line("", inDeckWords(counted)), offer.overbid ? line("overbid", warning) : "");
  return Object.assign(lines, { id: "table-calculation" });
}
