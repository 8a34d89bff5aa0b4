import { element } from "../dom.js";

export const figure = (number) => `${number ?? 0}`.replace("-", "−");

/** The seats, best first by the column that ranks. */
export function ranked(game, scene) {
  const { field } = game.columns(scene).find(({ ranks }) => ranks);
  const seats = [...scene.snapshot.seats].sort((one, other) => other[field] - one[field]);
  return seats.map((seat) => ({ ...seat, rank: 1 + seats.findIndex((best) => best[field] === seat[field]) }));
}

export function scoreTable(game, scene) {
  if (game.scoreboard) return game.scoreboard(scene);
  const columns = game.columns(scene);
  const heads = columns.map(({ title }) => element("th", { scope: "col", className: "number" }, title));
  const lines = ranked(game, scene).map((seat) =>
    element(
      "tr",
      { className: seat.seat === scene.snapshot.you ? "own" : "" },
      element("th", { scope: "row" }, seat.name),
      ...columns.map(({ field, ranks }) =>
        element("td", { className: ranks ? "number strong" : "number" }, figure(seat[field])),
      ),
    ),
  );
  return element(
    "table",
    { className: "table-scores" },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, gettext("Name")), ...heads)),
    element("tbody", {}, ...lines),
  );
}
