// When Back fetches a page anew, the browser puts ticks back by position. If the list has grown
// since the form was sent, they would land on other people, so the history keeps them by value.
import { stateAfterBack } from "./sent-forms.js";

/** @returns {HTMLInputElement[]} */
const boxes = () => [...document.querySelectorAll("input")].filter((it) => it.type === "checkbox" && it.name);
/** @param {HTMLInputElement} box */
const keyOf = (box) => `${box.name}=${box.value}`;

export function rememberSentTicks() {
  document.addEventListener("submit", () => {
    const ticks = boxes().filter((box) => box.checked).map(keyOf);
    if (boxes().length) history.replaceState({ ...history.state, ticks }, "");
  });
  addEventListener("pageshow", ({ persisted }) => {
    /** @type {string[] | undefined} */
    const ticks = stateAfterBack()?.ticks;
    // The browser restores its own just after this event.
    if (ticks && !persisted) setTimeout(() => boxes().forEach((box) => (box.checked = ticks.includes(keyOf(box)))));
  });
}
