// The projector's page: follows the tournament live, with controls that fade when left alone.
import { keepAwake } from "../awake.js";
import { byId } from "../dom.js";
import { followRegions } from "../regions.js";
import { Show } from "./show.js";

const REST_MS = 3000;
const ZOOM_STEP = 1.15;
const MOST_STEPS = 5;

const show = new Show();
// In the address, so that they outlast a reload and each of two projectors has its own.
const settings = new URLSearchParams(location.hash.slice(1));
const sizeStep = () => Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Number(settings.get("size")) || 0));

function choose(name, value) {
  settings.set(name, value);
  history.replaceState(null, "", `#${settings}`);
  applySettings();
}

function applySettings() {
  show.only = byId("only").value = settings.get("only") ?? "";
  show.zoom = ZOOM_STEP ** sizeStep();
  show.update();
}

const actions = {
  back: () => show.turn(-1, { byHand: true }),
  forward: () => show.turn(1, { byHand: true }),
  pause: () => byId("pause").setAttribute("aria-pressed", (show.paused = !show.paused)),
  smaller: () => choose("size", sizeStep() - 1),
  larger: () => choose("size", sizeStep() + 1),
  "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};
for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("only").addEventListener("change", ({ target }) => {
  choose("only", target.value);
  target.blur();
});

// A presenter's clicker sends the page keys.
const KEYS = { ArrowLeft: "back", PageUp: "back", ArrowRight: "forward", PageDown: "forward" };
addEventListener("keydown", ({ key, target }) => target !== byId("only") && actions[KEYS[key]]?.());

let restTimer;
function stir() {
  document.body.classList.remove("resting");
  clearTimeout(restTimer);
  restTimer = setTimeout(() => document.body.classList.add("resting"), REST_MS);
}
addEventListener("pointermove", stir);
addEventListener("pointerdown", stir);
addEventListener("focusin", stir);
stir();

keepAwake();

addEventListener("resize", () => show.update());
followRegions(byId("projector").dataset.socket, () => show.update());
applySettings();
