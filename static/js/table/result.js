// The breakdown after a deal, and the end of the match.
import { byId, element, fill } from "../dom.js";
import { clockFace } from "./clock.js";
import { button, row, update } from "./controls.js";
import { cardRow } from "./deck.js";
import { speak } from "./messages.js";
import { roundsToCome } from "./rounds.js";
import { ranked, scoreTable } from "./scores.js";
import { sound } from "./sound.js";

let announced = null;

export function drawResult(game, scene) {
  const panel = byId("table-result");
  const finished = scene.settled && scene.snapshot.state === "finished";
  panel.hidden = !scene.over && !finished;
  if (panel.hidden) return panel.replaceChildren();

  const result = scene.over ? game.result(scene) : null;
  const verdict = finished ? (game.verdict?.(scene) ?? matchVerdict(game, scene)) : "";
  update(panel, [
    verdict && element("h2", { className: "verdict" }, verdict),
    result ? breakdown(result, finished ? "h3" : "h2") : "",
    scoreTable(game, scene),
    ...roundsToCome(scene).map((line) => element("p", { className: "strong" }, line)),
    finished ? playAgain() : goOn(scene),
  ]);
  if (result && announced !== scene.deal.number) {
    announced = scene.deal.number;
    [result.title, ...(result.spoken ?? result.lines), result.entry, verdict].forEach(speak);
    if (result.good !== null) sound(result.good ? "won" : "lost");
  }
}

function breakdown({ title, table, lines, entry, cards = [], caption, link }, heading) {
  return row(
    "breakdown",
    cards.length ? element("figure", {}, cardRow(cards), element("figcaption", {}, caption)) : "",
    element(heading, {}, title),
    table ?? "",
    ...lines.map((line) => element("p", {}, line)),
    entry ? element("p", { className: "entry" }, entry) : "",
    link ?? "",
  );
}

function matchVerdict(game, scene) {
  const names = ranked(game, scene).filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (names.length === scene.snapshot.seats.length) return gettext("The match is drawn");
  const sentence = ngettext("%(names)s wins the match", "%(names)s win the match", names.length);
  return fill(sentence, { names: new Intl.ListFormat(document.documentElement.lang).format(names) });
}

function playAgain() {
  const rematch = byId("rematch");
  if (rematch) return button("rematch", gettext("Rematch"), () => rematch.submit(), { className: "go-on primary large" });
  const href = byId("card-table").dataset.again;
  return href ? element("a", { className: "go-on button primary large", href }, gettext("Play again")) : "";
}

function goOn(scene) {
  if (!scene.playing) return element("p", { className: "go-on muted" }, byId("table-prompt").textContent);
  if (scene.snapshot.you === null || scene.deal.ready) {
    return element("p", { className: "go-on muted" }, gettext("Waiting for the next deal…"), " ", clockFace());
  }
  return button("ready", [gettext("Next game"), clockFace()], scene.ready, { className: "go-on primary large" });
}
