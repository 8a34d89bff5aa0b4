import assert from "node:assert/strict";
import { test } from "node:test";

Object.assign(globalThis, { gettext: String, addEventListener: () => {}, document: { getElementById: () => null } });
const { withPartner } = await import("../../../static/js/table/partners.js");

test("the partner is marked beside any other role, and a spectator has none", () => {
  const roles = ["Forehand", "", "", "Dealer"];
  const seenFrom = (/** @type {number | null} */ seat) => roles.map((role, position) => withPartner({ view: { seat } }, position, role));
  assert.deepEqual(seenFrom(1), ["Forehand", "", "", "Partner · Dealer"]);
  assert.deepEqual(seenFrom(0), ["Forehand", "", "Partner", "Dealer"]);
  assert.deepEqual(seenFrom(null), roles);
});
