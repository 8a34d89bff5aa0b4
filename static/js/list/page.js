// The page of one list: follows it live and, for those who may write, runs the entry pad.
import { keepAwake } from "../awake.js";
import { byId } from "../dom.js";
import { oneAtATime, swapRegions } from "../regions.js";
import { connect } from "../socket.js";
import { Book } from "./book.js";
import { Entry } from "./entry.js";
import { Outbox } from "./outbox.js";
import { Safekeeping } from "./safekeeping.js";
import { settleRefusals, showUnsent } from "./unsent.js";

const readState = (page = document) => JSON.parse(page.getElementById("list-state").textContent);
const first = readState();
const outbox = new Outbox(first.key, first.api, first.epoch);
const book = new Book(first, outbox);
const safekeeping = byId("giving-back") && new Safekeeping(book, outbox);
let entry, saveCopy;
outbox.addEventListener("outdated", restored);

const refresh = oneAtATime(async () => {
  const response = await fetch(first.sheetUrl, { signal: AbortSignal.timeout?.(8000) });
  if (!response.ok) return;
  const html = await response.text();
  const state = readState(new DOMParser().parseFromString(html, "text/html"));
  if (state.key !== first.key || state.epoch !== first.epoch || safekeeping?.isUnderWay) return restored();
  swapRegions(html);
  // The pad's buttons were made for these; unsent hands survive the reload.
  if (state.layout !== first.layout) return location.reload();
  book.update(state);
  safekeeping?.note();
  entry?.show();
  saveCopy?.();
});

function restored() {
  if (safekeeping) safekeeping.restored();
  else location.reload();
}

function follow({ version }) {
  if (!version || version > book.state.version) refresh();
  outbox.listChanged();
}

/** Tries until they come: Skat's pad needs them, and the Wi-Fi may fail after the page has loaded. */
function fetchValues() {
  const fetchOnce = async () => (await fetch(first.valuesUrl)).json();
  return new Promise((resolve) => oneAtATime(() => fetchOnce().then(resolve))());
}

addEventListener("beforeinstallprompt", (offer) => {
  // The browser's own banner would cover the pad.
  offer.preventDefault();
  byId("install").hidden = false;
  byId("install").onclick = () => offer.prompt().finally(() => (byId("install").hidden = true));
});

if (byId("pad")) {
  const values = first.valuesUrl && { ...(await fetchValues()), ...first.ownValues };
  const { Pad } = await import(`./${first.game}-pad.js`);
  entry = new Entry({ book, outbox, refresh, makePad: (handlers) => new Pad(values, handlers) });
  settleRefusals(outbox, book);
  if (location.protocol === "https:") import("./offline.js").then(({ keepOffline }) => (saveCopy = keepOffline(book)));
  outbox.addEventListener("stored", () => saveCopy?.());
  outbox.addEventListener("stored", refresh);
  outbox.addEventListener("change", () => {
    showUnsent(outbox);
    entry.show();
  });
  outbox.flush();
  byId("list-actions")?.addEventListener("submit", (event) => {
    if (!["sign", "close"].includes(event.submitter.id) || !outbox.changes.length) return;
    event.preventDefault();
    event.stopPropagation();
    alert(gettext("This phone still holds games that have not been sent."));
  });
  keepAwake();
}

// A revoked link leaves the page standing, so that unsent hands stay in view.
connect(first.socketUrl, follow, () => {
  byId("revoked").hidden = false;
  safekeeping?.turnedAway();
});
