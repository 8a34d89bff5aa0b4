// Two against two. The view counts teams from forehand, and the board from seat 1.
import { element } from "../dom.js";
import { button, row } from "./controls.js";

export const boardTeam = ({ seat }) => (seat - 1) % 2;
export const viewTeam = (position) => position % 2;

/** The viewer's team first, with its index in the `board` and in the `view`. */
export function teamsOf({ snapshot }) {
  const first = boardTeam({ seat: snapshot.you ?? 1 });
  return [first, 1 - first].map((board) => {
    const seats = snapshot.seats.filter((seat) => boardTeam(seat) === board);
    return { board, view: viewTeam(seats[0].position), names: seats.map(({ name }) => name) };
  });
}

/** The viewer's partner is always marked, whatever else there is to say of that seat. */
export function withPartner({ view }, position, role) {
  return [view.seat === (position + 2) % 4 && gettext("Partner"), role].filter(Boolean).join(" · ");
}

export const teamLabel = ({ names }) => names.map((name) => element("span", { className: "team-name" }, name));

/** Each line is its title and a function that gives a team's cell. The last one is the sum. */
export function teamTable(scene, lines) {
  const teams = teamsOf(scene);
  const heads = teams.map((team) => element("th", { scope: "col", className: "number" }, ...teamLabel(team)));
  const rows = lines.map(([title, cellOf]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, title),
      ...teams.map((team) => element("td", { className: "number" }, cellOf(team))),
    ),
  );
  return element(
    "table",
    { className: "table-scores team-scores" },
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element("tbody", {}, ...rows),
  );
}

/** A panel of announcements, each made with one tap. */
export function choicePanel(scene, className, actions, labelOf) {
  const buttons = actions.map((action) => button(action, labelOf(action), () => scene.act(action)));
  return row(`announcing card ${className}`, ...buttons);
}

/** How many of the viewer's cards may not be looked at yet. */
export const faceDown = ({ view }) => (view.seat === null ? 0 : view.card_counts[view.seat] - view.cards.length);

export const columns = () => [{ field: "total", ranks: true }];
