// Reveals the prize-giving, one rank for each key or click.
import { byId } from "../dom.js";
import { keepSettings, runScreen, settings } from "./screen.js";
import { stepFrom, stepsOf, TITLE } from "./steps.js";

// A presenter's remote sends the page keys or the arrows.
/** @type {Record<string, number>} */
const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, Enter: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Backspace: -1 };

const rankingChoice = /** @type {HTMLSelectElement} */ (byId("ranking"));
const placesChoice = /** @type {HTMLSelectElement} */ (byId("places"));

/** @type {(within: Element, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
const sections = () => all(byId("slides"), "[data-ranking]");
const keyOf = (/** @type {HTMLElement} */ section) => section.dataset.ranking ?? "";
const rankOf = (/** @type {HTMLElement} */ group) => Number(group.dataset.rank);

/** @param {HTMLElement} group */
function isReadOut(group) {
  const places = settings.get("places");
  return places === "honoured" ? "honoured" in group.dataset : rankOf(group) <= (Number(places) || Infinity);
}

/** @param {number} by 1 or −1, or 0 to draw the same step again */
function go(by) {
  const rankings = sections().map((section) => ({ key: keyOf(section), ranks: all(section, "[data-rank]").filter(isReadOut).map(rankOf) }));
  const from = { ranking: settings.get("ranking") ?? "", rank: Number(settings.get("rank")) || TITLE };
  const step = stepFrom(stepsOf(rankings), from, by);
  rankingChoice.hidden = rankings.length < 2;
  if (!step) return;
  if (by) keepSettings({ ranking: step.ranking, rank: step.rank === TITLE ? "" : step.rank });
  rankingChoice.replaceChildren(...sections().map((section) => new Option(section.dataset.title, keyOf(section))));
  rankingChoice.value = step.ranking;
  for (const section of sections()) {
    section.hidden = keyOf(section) !== step.ranking;
    if (!section.hidden) reveal(section, step.rank);
  }
}

/**
 * Shows a rank in large letters, above as many of the earlier ones as fit.
 * @param {HTMLElement} section
 * @param {number} rank
 */
function reveal(section, rank) {
  const [curtain, box] = all(section, ".curtain, .ranks");
  curtain.hidden = rank !== TITLE;
  box.hidden = rank === TITLE;
  const groups = all(box, "[data-rank]");
  for (const group of groups) {
    group.hidden = rankOf(group) < rank || !isReadOut(group);
    group.classList.toggle("newest", rankOf(group) === rank);
  }
  const [newest, ...earlier] = groups.filter((group) => !group.hidden);
  if (!newest) return;
  newest.style.removeProperty("--scale");
  newest.style.setProperty("--scale", String(Math.min(1, box.clientHeight / newest.offsetHeight)));
  const bottom = box.getBoundingClientRect().bottom;
  for (const group of earlier.filter((each) => each.getBoundingClientRect().bottom > bottom)) group.hidden = true;
}

addEventListener("keydown", (event) => {
  const control = /** @type {Element} */ (event.target).closest("select, button, a");
  const isForControl = control && (control.matches("select") || [" ", "Enter"].includes(event.key));
  if (!KEYS[event.key] || isForControl || event.altKey) return;
  event.preventDefault();
  // A key that is held down would race to the winner.
  if (!event.repeat) go(KEYS[event.key]);
});
byId("projector").addEventListener("click", () => go(1));
for (const [id, by] of Object.entries({ back: -1, forward: 1 })) {
  byId(id).addEventListener("click", ({ detail: byPointer }) => {
    if (byPointer) byId(id).blur();
    go(by);
  });
}
rankingChoice.addEventListener("change", () => choose(rankingChoice, { ranking: rankingChoice.value, rank: "" }));
placesChoice.addEventListener("change", () => choose(placesChoice, { places: placesChoice.value }));

/**
 * @param {HTMLSelectElement} choice gives the keys back to the show
 * @param {Record<string, string>} changes
 */
function choose(choice, changes) {
  keepSettings(changes);
  choice.blur();
  go(0);
}

placesChoice.value = settings.get("places") ?? "";
runScreen(() => go(0));
go(0);
