// What each page on the projector has: settings in the address, full screen, and fading controls.
import { keepAwake } from "../awake.js";
import { byId } from "../dom.js";
import { followRegions } from "../regions.js";

const REST_MS = 3000;

// In the address, so that they outlast a reload and each of two projectors has its own.
export const settings = new URLSearchParams(location.hash.slice(1));

/** @param {Record<string, string | number>} changes */
export function keepSettings(changes) {
  for (const [name, value] of Object.entries(changes)) settings.set(name, String(value));
  history.replaceState(null, "", `#${settings}`);
}

/** @param {() => void} redraw is called when the slides or the screen's size have changed. */
export function runScreen(redraw) {
  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    // Or the space bar of a presenter's remote would press it again.
    button.blur();
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  });

  let restTimer = 0;
  const stir = () => {
    document.body.classList.remove("resting");
    clearTimeout(restTimer);
    restTimer = window.setTimeout(() => document.body.classList.add("resting"), REST_MS);
  };
  for (const event of ["pointermove", "pointerdown", "focusin"]) addEventListener(event, stir);
  stir();

  keepAwake();
  addEventListener("resize", redraw);
  followRegions(byId("projector").dataset.socket, redraw);
}
