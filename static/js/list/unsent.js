// Shows what has not reached the server, and lets the user settle what it refused.
import { reasonOf } from "../api.js";
import { byId, element, fill } from "../dom.js";

const CONFLICT = 409;

export function showUnsent(outbox) {
  const { changes, refusal, stalled } = outbox;
  const conflict = refusal?.status === CONFLICT && !refusal.body.players;
  byId("unsent").hidden = !changes.length || !(stalled || refusal);
  byId("unsent-changes").replaceChildren(...changes.map(item));
  byId("refused").hidden = !refusal || conflict;
  if (refusal && !conflict) byId("refused-reason").textContent = reasonOf(refusal);
  byId("refused-told").hidden = !refusal?.body.locked;
  byId("refused-players").hidden = !refusal?.body.players;
  byId("refused-regroup").hidden = !refusal?.body.regroup;
  byId("refused-retry").hidden = Boolean(refusal?.body.players || refusal?.body.regroup);
  byId("refused-edit").hidden = !changes[0]?.hand || Boolean(refusal?.body.locked);
  byId("refused-edit").textContent = fill(gettext("Change game %(number)s"), changes[0] ?? {});

  const dialog = byId("conflict-dialog");
  if (!conflict || !changes.length) return dialog.close();
  const { current, sent, detail } = refusal.body;
  byId("conflict-title").textContent = detail;
  byId("conflict-current").textContent = version(current);
  byId("conflict-sent").textContent = version(sent);
  byId("conflict-next").hidden = !current.hand || !sent.hand || changes[0].corrects;
  if (!dialog.open) dialog.showModal();
}

export function settleRefusals(outbox, book) {
  const drop = (changes) => changes.filter(({ number }) => number !== changes[0].number);
  const choices = {
    "refused-retry": (changes) => changes,
    "refused-players": ([first, ...rest], { players }) => [{ ...first, players }, ...rest],
    "refused-regroup": ([first, ...rest]) => [{ ...first, regroup: true }, ...rest],
    "refused-drop": drop,
    "conflict-keep": drop,
    "conflict-replace": ([first, ...rest], { current }) => [{ ...first, replaces: current.revision }, ...rest],
    "conflict-next": (changes) => appended(changes, book),
  };
  for (const [id, rewrite] of Object.entries(choices)) {
    byId(id).addEventListener("click", () => {
      const { body } = outbox.refusal;
      outbox.settle((changes) => rewrite(changes, body));
    });
  }
  // Neither version may get lost by a slip of the finger.
  byId("conflict-dialog").addEventListener("cancel", (event) => event.preventDefault());
}

/** The waiting hands were different games after all: they follow the last one on the list. */
function appended(changes, { state: { lines } }) {
  const from = changes[0].number;
  const stored = Object.keys(lines).filter((number) => lines[number].hand);
  const shift = Math.max(from, ...stored) + 1 - from;
  return changes.map((change) => {
    if (change.number < from) return change;
    const number = change.number + shift;
    return { ...change, number, replaces: lines[number]?.revision };
  });
}

function item(change) {
  const text = element("span", { className: "grow" }, describe(change));
  if (!change.hand) return element("li", {}, text);
  const button = element("button", { className: "quiet" }, gettext("Change"));
  button.dataset.waiting = change.id;
  return element("li", {}, text, button);
}

function describe({ number, hand, summary }) {
  const template = hand ? gettext("Game %(number)s: %(summary)s") : gettext("Game %(number)s: undone");
  return fill(template, { number, summary });
}

function version({ hand, summary, value }) {
  return hand ? `${summary} (${value})`.replace("(-", "(−") : gettext("No entry");
}
