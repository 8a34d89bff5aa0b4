// The score in chalk: a Z for each team. The server says how many strokes stand on each line.
import { element } from "../../dom.js";
import { row } from "../controls.js";
import { teamLabel, teamsOf } from "../partners.js";

const SVG = "http://www.w3.org/2000/svg";
// Each line of the Z runs from one point to another. Strokes keep clear of its corners by `margin`.
const LINES = {
  hundreds: { from: [4, 12], to: [120, 12], margin: 5 },
  fifties: { from: [4, 76], to: [120, 12], margin: 34 },
  twenties: { from: [4, 76], to: [120, 76], margin: 5 },
};
const WIDEST_STEP = 6;
const HALF_STROKE = 8;
const BUNDLE = 5;

export function slate(scene) {
  const { scores, slates } = scene.snapshot.board;
  const halves = teamsOf(scene).map((team) =>
    element(
      "figure",
      {},
      element("figcaption", {}, element("span", {}, ...teamLabel(team)), element("strong", {}, scores[team.board])),
      chalked(slates[team.board]),
    ),
  );
  return row("slate", ...halves);
}

function chalked(counts) {
  const marks = Object.entries(LINES).map(([name, line]) => shape("path", { class: name, d: strokes(counts[name], line) }));
  const lines = Object.values(LINES).map(({ from, to }) => `M${from}L${to}`);
  return shape(
    "svg",
    { viewBox: "0 0 146 88", "aria-hidden": true },
    shape("path", { class: "zed", d: lines.join("") }),
    ...marks,
    shape("text", { x: 144, y: 52 }, counts.rest || ""),
  );
}

/** Every fifth stroke crosses the four before it. Many strokes move closer together. */
function strokes(count, { from, to, margin }) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const step = Math.min(WIDEST_STEP, (length - 2 * margin) / Math.max(count, 1));
  const point = (place, aside) => {
    const along = margin + place * step;
    return [from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside].map((each) => each.toFixed(1));
  };
  const stroke = (_, at) =>
    (at + 1) % BUNDLE
      ? `M${point(at + 0.1, -HALF_STROKE)}L${point(at - 0.1, HALF_STROKE)}`
      : `M${point(at - 4.4, 0.7 * HALF_STROKE)}L${point(at - 0.6, -0.7 * HALF_STROKE)}`;
  return Array.from({ length: count }, stroke).join("");
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
