import assert from "node:assert/strict";
import { test } from "node:test";

import { refusalOf, regroups, scoresOf } from "../../../static/js/list/watten-games.js";

Object.assign(globalThis, { gettext: String, interpolate: String });
const ROUND = { target: 15, games: 2 };

/**
 * @param {string} written "A5" is five for the first pair, "9:15" a final score, and "-" a gap.
 * @returns {import("../../../static/js/list/watten-games.js").Lines}
 */
const lines = (written) =>
  written.split(" ").flatMap((each, index) => {
    const hand = { team: each[0] === "A" ? 1 : 2, points: Number(each.slice(1)) };
    return each === "-" ? [] : [[index + 1, each.includes(":") ? { scores: each.split(":").map(Number) } : hand]];
  });

test("what the server would refuse is refused on the phone", () => {
  const causes = {
    "A5 9:15": /begun hand by hand/,
    "14:9": /Neither/,
    "15:15": /Only one/,
    "30:2": /cannot end on/,
    "15:1": /end on 1/,
    "A13 B14 A3": /both teams tight/,
    "15:2 B15 A2": /All games/,
    "A13 B12 A3": /^$/,
    "A15 9:16": /^$/,
  };
  for (const [written, cause] of Object.entries(causes)) {
    assert.match(refusalOf(lines(written), lines(written).length, ROUND), cause, written);
  }
  assert.match(refusalOf(lines("A14 9:15"), 1, ROUND), /no longer fit/);
});

test("a change regroups only if a game ends elsewhere", () => {
  const before = lines("A5 A5 A5 B3 A2");
  const changes = ["A5 A5 A4 B3 A2", "A5 A10 A5 B3 A2", "A5 - A5 B3 A2", "A5 A6 A5 B4 A2", "A5 A5 A5 - A2"];
  assert.deepEqual(changes.map((each) => regroups(before, lines(each), ROUND)), [true, true, true, false, false]);
  assert.deepEqual([before, lines(changes[0])].map((each) => scoresOf(each, ROUND)), [["15 : 0", "2 : 3"], ["15 : 3"]]);
});
