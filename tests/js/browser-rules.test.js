import assert from "node:assert/strict";
import { test } from "node:test";
import { problemsOf } from "../../.ci/browser_rules.js";

const TOO_NEW = [
  ["new.js", "export const sorted = (cards) => cards.toSorted();", /toSorted/],
  ["new.js", "export const shown = (field) => field.checkVisibility();", /checkVisibility/],
  ["new.js", "export const mark = { ariaChecked: true };", /ariaChecked/],
  ["new.js", "export const copy = structuredClone({});", /structuredClone/],
  ["new.js", "export const after = /(?<=a)b/;", /syntax/],
  ["start.js", "const modern = () => 1;", /Parsing error/],
  ["table.css", "body:has(p) { color: red; }", /:has/],
  ["new.css", "select:open { color: red; }", /:open/],
  ["new.css", "p { width: 10cqw; }", /cqw/],
  ["new.css", "p { mask: none; }", /mask/],
  ["new.css", "p { user-select: none; }", /user-select/],
];

for (const [name, code, complaint] of /** @type {[string, string, RegExp][]} */ (TOO_NEW)) {
  test(`refuses ${code}`, async () => assert.match((await problemsOf(code, `static/js/${name}`)).join(), complaint));
}

test("lets pass what is supplied or prefixed", async () => {
  assert.deepEqual(await problemsOf("export const last = (cards) => cards.at(-1);", "static/js/new.js"), []);
  assert.deepEqual(await problemsOf("p { -webkit-user-select: none; user-select: none; }", "static/css/new.css"), []);
});
