import assert from "node:assert/strict";
import { test } from "node:test";

import { keyLines } from "../../../static/js/list/key-names.js";

/** @param {string[]} names */
const keys = (...names) => names.map((name) => keyLines(name, names).join("|"));

test("namesakes' keys differ in their first letters", () => {
  assert.deepEqual(keys("Dieter Becker (Skatfreunde Gera)", "Dieter Becker (Skatfreunde Bonn)", "Ida von Berg"), [
    "Dieter|Gera",
    "Dieter|Bonn",
    "Ida|von Berg",
  ]);
  assert.deepEqual(keys("Uwe Alt (Nr. 1)", "Uwe Alt (Nr. 2)"), ["Uwe|Nr. 1", "Uwe|Nr. 2"]);
});
