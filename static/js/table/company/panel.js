// The panel that chat and voice share, and the players' places that both mark.
import { byId } from "../../dom.js";

const panel = byId("chat");
const opener = byId("chat-open");

export const isOpen = () => !panel.hidden;
export const placeOf = (seat) => byId("table-seats").children[seat - 1];

export const showPhrases = (shown) => (byId("chat-show-phrases").ariaPressed = shown);

export function notify(reason) {
  byId("chat-notice").hidden = !reason;
  byId("chat-notice").textContent = reason;
}

export function showPanel(open) {
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !open;
  opener.ariaExpanded = open;
  if (open) {
    // A phone's keyboard would hide the cards, so it waits to be asked for.
    const types = matchMedia("(pointer: fine)").matches && !byId("chat-form").hidden;
    (types ? byId("chat-text") : panel).focus({ preventScroll: true });
  } else {
    notify("");
    if (hadFocus) opener.focus({ preventScroll: true });
  }
}

export function setUpPanel(onOpen) {
  opener.onclick = () => {
    showPanel(!isOpen());
    if (isOpen()) onOpen();
  };
  byId("chat-close").onclick = () => showPanel(false);
  panel.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation(); // or the table's menu would open
    showPanel(false);
  };
  // The panel ends above whatever the player has to choose from.
  const controls = byId("table-controls");
  new ResizeObserver(() => panel.style.setProperty("--controls-height", `${controls.offsetHeight}px`)).observe(controls);
  // Whoever reaches for the cards wants to see the trick.
  panel.parentElement.addEventListener("pointerdown", ({ target }) => {
    if (isOpen() && !target.closest("#chat, #chat-open")) showPanel(false);
  });
  byId("chat-show-phrases").onclick = ({ currentTarget }) => showPhrases(currentTarget.ariaPressed !== "true");
  byId("chat-show-people").onclick = ({ currentTarget }) => {
    currentTarget.ariaExpanded = !byId("chat-people").toggleAttribute("hidden");
  };
}
