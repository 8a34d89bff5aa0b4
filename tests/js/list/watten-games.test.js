// tests/skatcore/watten/test_phone_cases.py puts the same cases to the rules themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { refusalOf, regroups, scoresOf } from "../../../static/js/list/watten-games.js";

Object.assign(globalThis, { gettext: String, interpolate: String });
const { games, lastLines, before, changes } = JSON.parse(readFileSync("tests/js/list/watten-cases.json", "utf8"));

/**
 * @param {string} written
 * @returns {import("../../../static/js/list/watten-games.js").Lines}
 */
const read = (written) =>
  written.split(" ").flatMap((each, index) => {
    const hand = { team: each[0] === "A" ? 1 : 2, points: Number(each.slice(1)) };
    const game = { scores: each.replace("!", "").split(":").map(Number), comeback: each.endsWith("!") };
    return each === "-" ? [] : [[index + 1, each.includes(":") ? game : hand]];
  });

test("what the server would refuse is refused on the phone", () => {
  for (const { target, lines, refusal } of lastLines) {
    assert.equal(refusalOf(read(lines), read(lines).length, { target, games }), refusal, lines);
  }
  assert.match(refusalOf(read("A14 9:15"), 1, { target: 15, games }), /no longer fit/);
});

test("a change regroups only if a game ends elsewhere", () => {
  const round = { target: before.target, games };
  for (const change of changes) {
    const after = read(change.lines);
    assert.deepEqual({ ...change, regroups: regroups(read(before.lines), after, round), scores: scoresOf(after, round) }, change);
  }
});
