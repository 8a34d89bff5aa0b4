// How a hand of Watten stands: at the seats, above the table, and for screen readers.
import { element, fill } from "../../dom.js";
import { suitName, suitSign } from "../deck.js";
import { boardTeam, teamTable, viewTeam, withPartner } from "../partners.js";
import { CALLS, schlagWords, trumpWords } from "./words.js";

const FOREHAND = 0;
const DEALER = 3;
const MASCHINE = ["HK", "S7", "E7"];

const gameName = (number) => fill(pgettext("Watten", "Game %(number)s"), { number });

/** After a game's last hand, the board is already at the next game. */
const isBetweenGames = ({ snapshot, view }) =>
  snapshot.board.games.length === snapshot.board.of || (view?.result?.winner ?? null) !== null;

export function progress(scene) {
  const { games, of, target } = scene.snapshot.board;
  const where = of > 1 ? gameName(games.length + !isBetweenGames(scene)) : fill(gettext("To %(target)s"), { target });
  return `${where} · ${fill(gettext("worth %(value)s"), scene.view)}`;
}

export function headline({ view }) {
  if (!view.schlag) return [gettext("Announcing")];
  if (!view.trump) return [schlagWords(view.schlag)];
  return [schlagWords(view.schlag), suitSign(view.trump), element("span", { className: "trump-name" }, suitName(view.trump))];
}

export function score(scene, seat) {
  const { view, snapshot } = scene;
  if (!view) return snapshot.board.scores[boardTeam(seat)];
  return (scene.over ? view.result.scores : view.scores)[viewTeam(seat.position)];
}

export function seat(scene, position) {
  const { view } = scene;
  const place = { [FOREHAND]: gettext("Forehand"), [DEALER]: gettext("Dealer") }[position];
  const role = withPartner(scene, position, view.tight[viewTeam(position)] ? gettext("tight") : place);
  return { role, says: scene.over ? "" : lastWord(scene, position) };
}

function lastWord({ view, gathered, onTable }, position) {
  if (onTable.length > 1) return "";
  const trick = gathered.length / view.card_counts.length + 1;
  const call = view.calls.findLast((each) => each.trick === trick && each.seat === position && each.word !== "pass");
  if (call) return CALLS[call.word];
  if (gathered.length) return "";
  if (position === FOREHAND && view.schlag) return schlagWords(view.schlag);
  return position === DEALER && view.trump ? suitName(view.trump) : "";
}

export function news(scene, before) {
  const { view } = scene;
  const said = (position, words) => `${scene.nameAt(position)}: ${words}`;
  return [
    view.schlag && !before?.schlag && said(FOREHAND, schlagWords(view.schlag)),
    view.trump && !before?.trump && said(DEALER, trumpWords(view.trump)),
    ...view.calls.slice(before?.calls.length).map(({ seat, word }) => said(seat, CALLS[word])),
  ].filter(Boolean);
}

export function result({ view, deal }) {
  const [title, ...lines] = deal.result_lines;
  const { team, maschine } = view.result;
  const good = view.seat === null ? null : team === viewTeam(view.seat);
  return { title, lines, good, cards: maschine === null ? [] : MASCHINE, caption: "Maschine" };
}

export function scoreboard(scene) {
  const { games, scores, of, target } = scene.snapshot.board;
  const all = isBetweenGames(scene) ? games : [...games, scores];
  const title = (index) => (of > 1 ? gameName(index + 1) : fill(gettext("To %(target)s"), { target }));
  return teamTable(scene, all.map((game, index) => [title(index), (team) => game[team.board]]));
}
