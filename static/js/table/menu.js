// The menu, the last trick, and the keys that open them.
import { ask, byId, element, fill } from "../dom.js";
import { row } from "./controls.js";
import { namedCard } from "./deck.js";
import { roundButtons, roundsToCome } from "./rounds.js";
import { scoreTable } from "./scores.js";
import { soundIsOn, switchSound } from "./sound.js";

export function setUpMenu(game, currentScene) {
  byId("table-sound").checked = soundIsOn();
  byId("table-sound").onchange = ({ target }) => switchSound(target.checked);
  byId("table-full-screen").hidden = !document.fullscreenEnabled;
  document.addEventListener("fullscreenchange", () => {
    byId("table-full-screen").ariaPressed = Boolean(document.fullscreenElement);
  });
  byId("table-open-menu").onclick = () => openMenu(game, currentScene);
  byId("table-last-trick").onclick = () => showLastTrick(currentScene());

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.matches("input, textarea, select:not(.felt *)") || document.querySelector("dialog[open]")) return;
    const opener = { escape: "table-open-menu", l: "table-last-trick" }[event.key.toLowerCase()];
    if (!opener) return;
    // Otherwise the same Esc would close the menu again.
    event.preventDefault();
    byId(opener).click();
  });
}

async function openMenu(game, currentScene) {
  const scene = currentScene();
  const givingUp = scene?.playing && game.giveUp?.(scene);
  byId("table-give-up").hidden = !givingUp;
  const toCome = scene ? roundsToCome(scene).map((line) => element("p", {}, line)) : [];
  byId("table-rounds").replaceChildren(...toCome, ...roundButtons(scene));
  const choice = await ask(byId("table-menu"));
  if (choice === "scores" && scene) showSheet(gettext("Scores"), scoreTable(game, currentScene()));
  if (choice === "give-up") confirmGivingUp(scene, givingUp);
  if (choice === "full-screen") {
    await (document.fullscreenElement ? document.exitFullscreen() : byId("card-table").requestFullscreen());
  }
}

export async function confirmGivingUp(scene, { action, warning }) {
  byId("table-confirm-text").textContent = warning;
  if (await ask(byId("table-confirm"))) scene.act(action);
}

function showLastTrick(scene) {
  const { lastTrick } = scene;
  const { takes } = lastTrick.at(-1);
  const cards = lastTrick.map(({ card, position }) =>
    element(
      "figure",
      { className: position === takes ? "strong" : "" },
      namedCard(card),
      element("figcaption", {}, scene.nameAt(position)),
    ),
  );
  const title = fill(gettext("Last trick: to %(name)s"), { name: scene.nameAt(takes) });
  showSheet(title, row("last-trick", ...cards));
}

function showSheet(title, body) {
  byId("table-sheet-title").textContent = title;
  byId("table-sheet-body").replaceChildren(body);
  byId("table-sheet").showModal();
}
