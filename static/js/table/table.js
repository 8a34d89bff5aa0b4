// The card table that all games share. It knows no rule: the server's snapshots say what is legal.
//
// A game's page.js calls `startTable` with what is its own. Each function is given the Scene:
//   decks, clockwise            see deck.js; the direction of play
//   headline(scene)             what is being played
//   seat(scene, position)       { role, says, leads }: what stands at a player's place
//   turn(scene, redraw)         { prompt, controls, hand } for the viewer's decision; {} to play a card
//   advice(view, action)        a hint that is not a card, in words
//   news(scene, earlierView)    sentences for screen readers about all but the cards played
//   result(scene)               { title, table, lines, spoken, entry, cards, caption, good, link } at the end
//   columns(scene)              the score columns, as { title, field, ranks }
// and, where the game has them:
//   hand(scene)                 { marks, faceDown } of the viewer's cards, in and out of turn
//   openCards(scene)            { position, cards } shown to all, or null
//   shown(scene)                what players show for a while, as nodes
//   stock(scene)                how many cards lie face down in the middle
//   interjections(scene, redraw)  buttons that may be pressed out of turn
//   giveUp(scene)               { action, warning }, or null
//   verdict(scene)              how the match has ended, where that is not with a winner, or null
//   progress(scene), score(scene, seat), scoreboard(scene)   in place of "Game 3 of 12" and the columns
import { keepAwake } from "../awake.js";
import { byId } from "../dom.js";
import { connect } from "../socket.js";
import { joinCompany, withCompany } from "./company/company.js";
import { Courier } from "./courier.js";
import { offerDecks } from "./deck.js";
import { Director } from "./director.js";
import { setUpMenu } from "./menu.js";
import { showRefusal } from "./messages.js";
import { playsOf } from "./scene.js";

export function startTable(game) {
  const director = new Director(game, send);
  offerDecks(game.decks, () => director.redraw());
  setUpMenu(game, () => director.scene);

  const tellCompany = joinCompany((message) => socket.send(message));
  const socket = connect(withCompany(byId("card-table").dataset.socket), (message) => {
    if (message.event === "table") show(message);
    if (message.event === "refused") {
      courier.refused();
      showRefusal(message.reason);
    }
    tellCompany(message);
  });
  const courier = new Courier(socket);
  keepAwake();

  function show(snapshot) {
    const { deal } = snapshot;
    const move = courier.undelivered(deal, deal ? playsOf(deal.view).map(({ card }) => card) : []);
    director.receive(snapshot, Boolean(move) && send(move));
  }

  function send(message) {
    const sent = courier.send(message);
    showRefusal(sent ? "" : gettext("The server cannot be reached. Please try again."));
    return sent;
  }
}
