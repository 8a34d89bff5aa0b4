// How a deal of Skat stands, in words: at the seats, above the table, and for screen readers.
import { byId, element, fill } from "../../dom.js";
import { contractName, gameSign, inDeckWords } from "./words.js";

export const POSITIONS = [gettext("Forehand"), gettext("Middlehand"), gettext("Rearhand")];
export const callWord = (action) => ({ hold: gettext("Yes"), pass: gettext("Pass") })[action] ?? action;

export function headline({ view }) {
  if (view.phase === "grand_hand") return ["Grand Hand?"];
  if (view.ramsch) return [view.pushed.length ? `Ramsch × ${2 ** view.pushed.length}` : "Ramsch"];
  if (!view.contract) return [view.bid ? fill(gettext("Bid: %(bid)s"), view) : gettext("Bidding")];
  const words = [contractName(view.contract), view.kontra !== null && "Kontra", view.re && "Re"];
  return [gameSign(view.contract.game), words.filter(Boolean).join(", ")];
}

export function seat(scene, position) {
  const leads = position === scene.view.declarer;
  const declarer = scene.view.bid ? fill(gettext("Declarer (%(bid)s)"), scene.view) : gettext("Declarer");
  const role = leads ? declarer : POSITIONS[position];
  return { role, leads, says: scene.over ? "" : lastWord(scene, position) };
}

function lastWord({ view, gathered }, position) {
  if (view.given_up.includes(position)) return gettext("I give up");
  if (view.phase === "auction") {
    const call = view.calls.findLast(({ seat }) => seat === position);
    return call && callWord(call.action);
  }
  if (view.phase === "grand_hand") return view.declined.includes(position) ? gettext("Pass") : "";
  if (gathered.length) return "";
  if (view.pushed.includes(position)) return gettext("pushes");
  if (view.exchanged.includes(position)) return gettext("has exchanged");
  if (view.phase === "exchange" && position === view.to_act) return gettext("takes the skat");
  if (position === view.kontra) return "Kontra!";
  if (position !== view.declarer) return "";
  if (view.re) return "Re!";
  if (view.contract) return contractName(view.contract);
  return view.took_skat && position !== view.seat ? gettext("takes the skat") : "";
}

export function news(scene, before) {
  const { view } = scene;
  const said = (position, words) => `${scene.nameAt(position)}: ${words}`;
  const calls = before ? view.calls.slice(before.calls.length) : [];
  return [
    ...calls.map((call) => said(call.seat, callWord(call.action))),
    view.took_skat && before?.took_skat === false && said(view.declarer, gettext("takes the skat")),
    view.contract && !before?.contract && said(view.declarer, contractName(view.contract)),
    view.ramsch && !before?.ramsch && "Ramsch",
    ...Object.entries({ declined: gettext("Pass"), pushed: gettext("pushes"), exchanged: gettext("has exchanged") }).flatMap(
      ([list, words]) => (before ? view[list].slice(before[list].length).map((position) => said(position, words)) : []),
    ),
    view.kontra !== (before?.kontra ?? null) && said(view.kontra, "Kontra"),
    view.re && !before?.re && said(view.declarer, "Re"),
    ...view.given_up.slice(before?.given_up.length).map((position) => said(position, gettext("I give up"))),
  ].filter(Boolean);
}

export function verdict({ snapshot }) {
  const names = snapshot.seats.filter(({ seat }) => snapshot.payers.includes(seat)).map(({ name }) => name);
  if (!names.length) return null;
  const sentence = ngettext("%(names)s has reached %(limit)s and pays", "%(names)s have reached %(limit)s and pay", names.length);
  return fill(sentence, { names: new Intl.ListFormat(document.documentElement.lang).format(names), limit: snapshot.board.limit });
}

export function result(scene) {
  const { view, deal } = scene;
  // The first line is the verdict, which the title gives in the words of the chosen deck.
  const shown = { lines: deal.result_lines.slice(1).map(inDeckWords), cards: view.result.skat, caption: "Skat" };
  // In a tab of its own, so that the player stays at the table.
  const href = `${byId("card-table").dataset.deals}${deal.number}/`;
  shown.link = element("a", { className: "button quiet", href, target: "_blank" }, gettext("Review this game"));
  shown.entry = shown.lines.pop();
  if (!view.contract) return { ...shown, title: deal.result_lines[0], good: null };
  const { won } = view.result.valuation;
  const sentence = won ? gettext("%(name)s wins %(game)s") : gettext("%(name)s loses %(game)s");
  return {
    ...shown,
    title: fill(sentence, { name: scene.nameAt(view.declarer), game: contractName(view.contract) }),
    good: view.seat === null ? null : won === (view.seat === view.declarer),
  };
}
