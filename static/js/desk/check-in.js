// One field for the queue at the desk: it searches as you type. Whom Enter means is the server's decision.
import { byId, fill } from "../dom.js";

const field = byId("walk-in").elements.name;
const hint = byId("enter-does");
const firstHint = hint.textContent;
const rows = () => [...document.querySelectorAll("#entrants tbody tr")];
const fold = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ł", "l").replaceAll("ß", "ss").replace(/([aou])e/g, "$1");
const wordsOf = (text) => fold(text).match(/[\p{L}\d]+/gu)?.sort() ?? [];

// On a touch screen the keyboard would cover the list, unless a name has just been typed.
const wasTyping = sessionStorage.getItem("walk-in") === location.pathname;
sessionStorage.removeItem("walk-in");
if (!byId("questions") && (wasTyping || !matchMedia("(pointer: coarse)").matches)) field.focus();
field.form.addEventListener("submit", () => sessionStorage.setItem("walk-in", location.pathname));

field.addEventListener("input", () => {
  const typed = field.value.trim();
  const begun = wordsOf(typed);
  for (const row of rows()) {
    const words = wordsOf(row.dataset.name);
    row.hidden = row.dataset.number !== typed && !begun.every((each) => words.some((word) => word.startsWith(each)));
  }
  byId("questions")?.remove();
  hint.textContent = typed ? nextOnEnter(typed) : firstHint;
});

function nextOnEnter(typed) {
  const shown = rows().filter((row) => !row.hidden);
  const words = wordsOf(typed).join();
  const [meant, namesake] = shown.filter(({ dataset }) => dataset.number === typed || wordsOf(dataset.name).join() === words);
  if (meant && !namesake) {
    return fill(meant.querySelector("[data-check-in]") ? gettext("Enter checks in %(name)s.") : gettext("%(name)s is on the list already."), meant.dataset);
  }
  if (/^\d+$/.test(typed)) return fill(gettext("Nobody has the start number %(number)s."), { number: typed });
  if (shown.length) return gettext("Type on, or press Enter to choose.");
  return fill(gettext("Enter adds %(name)s."), { name: typed });
}

// Marking someone as paid must not lose the place in a long list.
byId("entrants")?.closest("form").addEventListener("submit", async (event) => {
  const button = event.submitter;
  if (button.name !== "has_paid" || button.dataset.failed) return;
  event.preventDefault();
  const sending = fetch(button.formAction, { method: "POST", body: new FormData(event.target, button) });
  const page = new DOMParser().parseFromString(await sending.then((answer) => answer.text()).catch(() => ""), "text/html");
  if (page.getElementById(button.id)?.getAttribute("aria-pressed") !== button.value) {
    // Sent as any other form, it leads to the page that says why.
    button.dataset.failed = "yes";
    return button.click();
  }
  for (const id of ["counts", button.id]) byId(id).replaceWith(page.getElementById(id));
  byId(button.id).focus();
});
