import assert from "node:assert/strict";
import { test } from "node:test";

import { Count } from "../../../static/js/list/jass-count.js";

/** @param {string} keys A and B are the teams, and M is Match. */
function after(keys, count = new Count(157)) {
  for (const key of keys) {
    if (key === "M") count.toggleMatch();
    else if ("AB".includes(key)) count.choose(key === "A" ? 1 : 2);
    else count.type(key);
  }
  return [count.points, count.match];
}

test("typed points stay with their team", () => {
  assert.deepEqual(after("A97B"), [[97, 60], false]);
  assert.deepEqual(after("A97B97"), [[60, 97], false]);
  assert.deepEqual(after("A9A7"), [[97, 60], false]);
  assert.deepEqual(after("A158B"), [null, false]);
});

test("a Match stays with the team that has the points", () => {
  assert.deepEqual(after("AMB"), [[157, 0], true]);
  assert.deepEqual(after("B0M"), [[157, 0], true]);
  assert.deepEqual(after("B97M"), [[0, 157], true]);
  assert.deepEqual(after("AMM"), [null, false]);
});

test("a correction begins a new figure", () => {
  assert.deepEqual(after("", new Count(157, { points: [0, 157], match: true })), [[0, 157], true]);
  assert.deepEqual(after("87", new Count(157, { points: [97, 60] })), [[87, 70], false]);
});
