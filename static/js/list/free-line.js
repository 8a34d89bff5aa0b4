import { ask, byId } from "../dom.js";

/**
 * Asks for a seat, a value and a word why, beginning with those of the line `before`.
 * @param {{ names: Record<string, string> }} turn
 * @param {{ entries: number[], note: string } | null} before
 */
export async function askFreeLine({ names }, before) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("free-dialog"));
  const [seat, sign, value, note] = ["seat", "sign", "value", "note"].map((id) => /** @type {HTMLInputElement} */ (byId(`free-${id}`)));
  seat.replaceChildren(new Option("", ""), ...Object.entries(names).map(([number, name]) => new Option(name, number)));
  dialog.querySelector("form")?.reset();
  if (before) {
    const index = before.entries.findIndex(Boolean);
    seat.value = String(index + 1);
    sign.value = String(Math.sign(before.entries[index]));
    value.value = String(Math.abs(before.entries[index]));
    note.value = before.note;
  }
  if (!(await ask(dialog))) return null;
  const entries = Array(Math.max(...Object.keys(names).map(Number))).fill(0);
  entries[Number(seat.value) - 1] = Number(sign.value) * Number(value.value);
  return { entries, note: note.value };
}
