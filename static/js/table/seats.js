// The people round the table: who they are, what they have said, and whose turn it is.
import { byId, element, fill } from "../dom.js";
import { clockFace } from "./clock.js";
import { row, update } from "./controls.js";
import { face } from "./deck.js";
import { figure } from "./scores.js";

const seats = byId("table-seats");

export const plateAt = (place) => seats.querySelector(`[data-place="${place}"] .plate`);

export function drawSeats(game, scene, open) {
  const { field } = game.columns(scene).find(({ ranks }) => ranks);
  const all = scene.snapshot.seats;
  if (seats.children.length !== all.length) seats.replaceChildren(...all.map(() => row("table-seat")));
  all.forEach((seat, index) => {
    const place = seats.children[index];
    const plays = scene.view !== null && seat.position !== null;
    const { role, says, leads } = plays ? game.seat(scene, seat.position) : {};
    const acts = plays && seat.position === scene.toAct;
    place.dataset.place = scene.placeOf(seat);
    place.classList.toggle("acts", acts);
    place.classList.toggle("leads", Boolean(leads));
    place.classList.toggle("idle", !plays);
    const details = [scene.view && !plays ? gettext("sits out") : role, presence(scene, seat)];
    update(place, [
      plays && seat.seat !== scene.snapshot.you ? heldCards(scene, seat.position, open) : row("held"),
      row(
        "plate",
        element("strong", { className: "name" }, seat.name || gettext("Free seat")),
        element("span", { className: "score" }, figure(game.score?.(scene, seat) ?? seat[field])),
        ...details.filter(Boolean).map((text) => element("span", { className: "detail" }, text)),
        acts ? clockFace() : "",
        plays ? pile(scene.tricksTaken(seat.position)) : "",
      ),
      says ? element("p", { className: "says" }, says) : "",
    ]);
  });
}

function presence(scene, seat) {
  if (seat.substituted) return gettext("computer plays");
  if (seat.computer || !seat.name) return "";
  if (seat.stood_in && !seat.connected) return gettext("away, computer plays");
  if (!seat.connected) return gettext("away");
  return seat.stood_in ? gettext("computer stood in") : "";
}

function heldCards(scene, position, open) {
  if (open?.cards.length && open.position === position) return row("held");
  return row("held", ...Array.from({ length: scene.cardsHeld(position) }, () => face("back")));
}

function pile(count) {
  if (!count) return "";
  const label = fill(ngettext("%(count)s trick", "%(count)s tricks", count), { count });
  return element("span", { className: "pile", role: "img", ariaLabel: label, title: label }, `${count}`);
}
