// What every page does. Pages with more to do load a module of their own.
import "./stand-ins.js";
import { byId } from "./dom.js";
import { followRegions } from "./regions.js";
import { rememberSentForms } from "./sent-forms.js";
import { rememberSentTicks } from "./sent-ticks.js";
import { holdFormsWhileUnreachable } from "./unreachable.js";

holdFormsWhileUnreachable(byId("unreachable"));
rememberSentForms();
rememberSentTicks();

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
  const { copy, tick } = event.target.closest("[data-copy], [data-tick]")?.dataset ?? {};
  if (copy) copyField(document.getElementById(copy), event.target);
  if (tick) for (const id of tick.split(" ")) tickBox(id);
});

// A field that the browser refuses must not stay folded away.
document.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);
document.addEventListener("htmx:afterSwap", unfoldErrors);
unfoldErrors();

function unfoldErrors() {
  for (const error of document.querySelectorAll("details .errorlist")) error.closest("details").open = true;
}

function copyField(field, button) {
  field.select();
  // navigator.clipboard does not exist on plain http, which is what a hall has.
  if (document.execCommand("copy")) button.textContent = gettext("Copied");
}

function tickBox(value) {
  const box = document.querySelector(`input[type=checkbox][name=members][value="${value}"]`);
  if (box) box.checked = true;
}

const live = document.querySelector("[data-follow]");
if (live) followRegions(live.dataset.follow);
