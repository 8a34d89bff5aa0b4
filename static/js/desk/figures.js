// Typing from paper with one hand on the number pad: Enter moves on, the arrow keys change rows.
import { byId } from "../dom.js";
import { oneAtATime } from "../regions.js";

const form = document.querySelector("form.figures");
const isShown = (field) => field.getClientRects().length > 0 && !field.closest("details:not([open])");
// The last list opens by itself. Whoever types its number from habit must not give that as a result.
let tableNumber = new URLSearchParams(location.search).get("table");

form.addEventListener("keydown", (event) => {
  const field = event.target;
  if (!field.matches("input")) return;
  if (event.key === "Enter") {
    const isHabit = field.value.trim() === tableNumber;
    tableNumber = null;
    if (isHabit) {
      field.value = "";
      event.preventDefault();
      return;
    }
  }
  const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  const cell = field.closest("td");
  let target;
  if (event.key === "Enter" && !event.ctrlKey && field.matches(".figure, [type=checkbox]")) {
    const later = (other) => field.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    const endsTheList = field.matches(".who") && !field.value.trim();
    // Whoever has left the optional figures empty so far is not stopped at them again.
    const isShort = [...form.querySelectorAll("[data-optional]")].every((other) => !other.value);
    const figures = isShort ? ".figure:not([data-optional])" : ".figure";
    const stops = endsTheList ? "button.primary" : `${figures}, button.primary`;
    target = [...form.querySelectorAll(stops)].find((other) => later(other) && isShown(other));
  } else if (step && cell) {
    target = cell.parentElement[step]?.cells[cell.cellIndex]?.querySelector("input");
  } else if (event.key === "Enter" && event.ctrlKey) {
    event.preventDefault();
    form.requestSubmit();
  }
  if (!target) return;
  event.preventDefault();
  target.focus();
  target.select?.();
});

const check = oneAtATime(async () => {
  const answer = await fetch(form.dataset.check, { method: "POST", body: new FormData(form) });
  if (answer.ok && !answer.redirected) byId("checks").innerHTML = await answer.text();
});
if (form.dataset.check) form.addEventListener("change", check);

(form.querySelector("[aria-invalid=true]") ?? byId("comparison"))?.focus();
