// Keeps the parts of a page marked `data-region` up to date. A part that has not changed is
// left alone, with whatever is typed, ticked or unfolded in it.
import { connect } from "./socket.js";

const shown = new Map();
// A form that came back refused differs from the first fresh one, though nothing has changed.
const REFUSED = Symbol();

export function followRegions(socketPath, onRefreshed) {
  for (const region of document.querySelectorAll("[data-region]")) {
    shown.set(region.id, region.querySelector(".errorlist") ? REFUSED : source(region));
  }
  const refresh = oneAtATime(async () => {
    const response = await fetch(location.href);
    if (response.ok) swapRegions(await response.text());
    onRefreshed?.();
  });
  // The standings come in pieces of HTML. A number stands for that piece of the last message.
  let known = [];
  connect(socketPath, ({ pieces }) => {
    if (!pieces) return refresh();
    known = pieces.map((piece) => (typeof piece === "number" ? known[piece] : piece));
    swapRegions(known.join(""));
  });
}

export function swapRegions(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const fresh of page.querySelectorAll("[data-region]")) {
    const old = document.getElementById(fresh.id);
    if (!old) continue;
    const before = shown.get(fresh.id);
    shown.set(fresh.id, source(fresh));
    if (before === REFUSED || before === source(fresh)) continue;
    const focused = old.contains(document.activeElement) && document.activeElement.id;
    const kept = [...old.querySelectorAll("details[id][open], input[id]:checked")];
    old.replaceWith(fresh);
    window.htmx?.process(fresh);
    for (const { id, localName } of kept) {
      const twin = document.getElementById(id);
      if (twin) twin[localName === "details" ? "open" : "checked"] = true;
    }
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

/** Calls made while `work` runs lead to one more run, not one each. A failed run is tried again. */
export function oneAtATime(work) {
  let running = false;
  let wanted = false;
  return async function run() {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      try {
        await work();
      } catch (error) {
        if (!["TypeError", "TimeoutError"].includes(error.name)) reportError(error);
        setTimeout(run, 3000);
      }
    }
    running = false;
  };
}

// The CSRF token is masked anew in each answer, which is no change.
function source(region) {
  return region.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
}
