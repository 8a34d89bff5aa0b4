// A form sent into a dead network ends on the browser's error page, which takes the place of what
// was typed and of a list that works offline. So a form leaves only once the server has answered.
import { request } from "./api.js";

// The laptop's own browser has no network between itself and Skatwerk.
const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
// Silence, or a proxy without its server. Any other status is Skatwerk's, which speaks for itself.
const NOBODY_THERE = [0, 502, 504];

/** @param {HTMLElement} notice */
export function holdFormsWhileUnreachable(notice) {
  if (THIS_COMPUTER.includes(location.hostname)) return;
  let isAsking = false;
  let mayLeave = false;

  /** @param {SubmitEvent} event */
  async function askFirst(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = event.submitter;
    if (mayLeave || form.getAttribute("method") !== "post") return;
    // The page's other listeners get their turn when the form really leaves.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isAsking) return;

    isAsking = notice.hidden = true;
    button?.classList.add("asking");
    const { status } = await request("GET", "/healthz");
    button?.classList.remove("asking");
    isAsking = false;
    if (NOBODY_THERE.includes(status)) {
      notice.hidden = false;
      return;
    }

    mayLeave = true;
    // The stand-in for requestSubmit knows no submitter, and its hidden button is gone by now.
    if (button && !button.hidden) button.click();
    else form.requestSubmit();
    mayLeave = false;
  }

  addEventListener("submit", askFirst, true);
  // It lies over the page, and a table goes on entering games without the network.
  addEventListener("click", () => (notice.hidden = true));
}
