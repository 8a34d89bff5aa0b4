// How a deal of Jass stands: at the seats, above the table, and for screen readers.
import { element, fill } from "../../dom.js";
import { row } from "../controls.js";
import { cardName, cardRow } from "../deck.js";
import { boardTeam, teamsOf, teamTable, viewTeam, withPartner } from "../partners.js";
import { slate } from "./slate.js";
import { modeName, modeSign, withFactor } from "./words.js";

const FOREHAND = 0;
const TRICK = 4;

export function progress({ deal, snapshot }) {
  const { target } = snapshot.board;
  return target && fill(gettext("Game %(number)s · to %(target)s"), { number: deal.number, target });
}

export function headline({ view }) {
  if (!view.mode) return [view.pushed ? gettext("Pushed") : gettext("Naming trumps")];
  return [modeSign(view.mode), withFactor(modeName(view.mode), view.factor)];
}

/** With what has been seen of the deal in play. */
export function score({ snapshot, view }, seat) {
  const inPlay = view && !view.result ? view.points[viewTeam(seat.position)] : 0;
  return snapshot.board.scores[boardTeam(seat)] + inPlay;
}

export function seat(scene, position) {
  const { view } = scene;
  const leads = Boolean(view.mode) && position === view.chooser;
  const hasWeis = seenWeis(scene).some((weis) => weis.seat === position);
  const shown = [hasWeis && "Weis", view.stoeck === position && "Stöck"].filter(Boolean).join(", ");
  const role = leads ? gettext("named trumps") : position === FOREHAND && !view.mode ? gettext("Forehand") : "";
  return { role: withPartner(scene, position, shown || role), leads, says: scene.over ? "" : lastWord(scene, position) };
}

function lastWord({ view, gathered, onTable }, position) {
  const isStoeck = ({ card }) => card === `${view.mode}K` || card === `${view.mode}Q`;
  const second = [...gathered, ...onTable].filter(isStoeck)[1];
  if (position === view.stoeck && onTable.includes(second)) return "Stöck!";
  if (gathered.length || onTable.length > 1) return "";
  if (view.mode && position === view.chooser) return modeName(view.mode);
  return view.pushed && position === FOREHAND ? gettext("I push") : "";
}

const seenWeis = ({ view, gathered }) => (gathered.length ? view.weis : []);

/** One for each player who has any. */
function weisFigures(scene) {
  const all = seenWeis(scene);
  return [...new Set(all.map(({ seat }) => seat))].map((seat) => {
    const own = all.filter((weis) => weis.seat === seat);
    const points = own.reduce((sum, weis) => sum + weis.points, 0);
    const name = element("span", { className: "team-name" }, scene.nameAt(seat));
    const caption = element("figcaption", {}, name, element("strong", {}, `Weis\u00a0${points}`));
    return element("figure", { className: "weis" }, row("melds", ...own.map(({ cards }) => cardRow(cards))), caption);
  });
}

/** The Weis lie open during the second trick, and after that among the scores. */
export const shown = (scene) => (scene.gathered.length === TRICK ? weisFigures(scene) : []);

export function scoreboard(scene) {
  const weis = scene.view && !scene.over ? weisFigures(scene) : [];
  return row("stack tight", slate(scene), weis.length ? row("shown-again", ...weis) : "");
}

export function news(scene, before) {
  const { view } = scene;
  const said = (position, words) => `${scene.nameAt(position)}: ${words}`;
  const newWeis = before?.weis.length ? [] : view.weis;
  return [
    view.pushed && !before?.pushed && said(FOREHAND, gettext("I push")),
    view.mode && !before?.mode && said(view.chooser, modeName(view.mode)),
    ...newWeis.map((weis) => said(weis.seat, `Weis ${weis.points} (${weis.cards.map(cardName).join(", ")})`)),
    view.stoeck !== (before?.stoeck ?? null) && said(view.stoeck, "Stöck"),
  ].filter(Boolean);
}

export function result(scene) {
  const { view, deal } = scene;
  const { shares, factor, winner } = view.result;
  const parts = { stoeck: "Stöck", weis: "Weis", tricks: gettext("Tricks"), match: "Match" };
  const lines = Object.entries(parts)
    .filter(([part]) => shares.some((share) => share[part]))
    .map(([part, title]) => [title, (team) => shares[team.view][part] || "–"]);
  const [own, other] = teamsOf(scene).map((team) => team.view);
  const good = winner === null ? shares[own].total > shares[other].total : winner === own;
  return {
    title: fill(gettext("%(mode)s, named by %(name)s"), { mode: modeName(view.mode), name: scene.nameAt(view.chooser) }),
    table: teamTable(scene, [...lines, [withFactor(gettext("Total"), factor), (team) => shares[team.view].total]]),
    // The first two lines are the sums that the table shows.
    lines: deal.result_lines.slice(2),
    spoken: deal.result_lines,
    good: view.seat === null ? null : good,
  };
}
