// The projector's page: follows the tournament live, with controls that fade when left alone.
import { byId } from "../dom.js";
import { keepSettings, runScreen, settings } from "./screen.js";
import { Show } from "./show.js";

const ZOOM_STEP = 1.15;
const MOST_STEPS = 5;

const show = new Show();
const sizeStep = () => Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Number(settings.get("size")) || 0));

function choose(name, value) {
  keepSettings({ [name]: value });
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
};
for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
byId("only").addEventListener("change", ({ target }) => {
  choose("only", target.value);
  target.blur();
});

// A presenter's clicker sends the page keys.
const KEYS = { ArrowLeft: "back", PageUp: "back", ArrowRight: "forward", PageDown: "forward" };
addEventListener("keydown", ({ key, target }) => target !== byId("only") && actions[KEYS[key]]?.());

runScreen(() => show.update());
applySettings();
