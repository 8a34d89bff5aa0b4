// Writes the games that have not reached the server's sheet into its totals.
import { byId } from "../dom.js";
import { sumsOf } from "./skat-sums.js";

/**
 * @param {import("./book.js").Book} book
 * @param {any} values
 */
export function showTotals(book, values) {
  const sheet = byId("sheet");
  const isAhead = book.isAheadOfSheet;
  if (book.state.isPaper || !(isAhead || sheet.classList.contains("ahead"))) return;
  sheet.classList.toggle("ahead", isAhead);
  sheet.classList.toggle("stalled", book.hasStalledChanges);
  const sums = sumsOf(book, values);
  for (const cell of sheet.querySelectorAll("[data-figure]")) {
    const [index, figure] = String(cell.getAttribute("data-figure")).split(" ");
    cell.textContent = String(sums[Number(index)][figure]).replace("-", "−");
  }
}
