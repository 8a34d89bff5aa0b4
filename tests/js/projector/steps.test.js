import assert from "node:assert/strict";
import { test } from "node:test";
import { stepFrom, stepsOf, TITLE } from "../../../static/js/projector/steps.js";

const STEPS = stepsOf([{ key: "women", ranks: [1, 2] }, { key: "all", ranks: [1, 2, 4] }]);
/** @type {(ranking: string, rank: number, by: number) => unknown[]} */
const after = (ranking, rank, by) => Object.values(stepFrom(STEPS, { ranking, rank }, by) ?? {});

test("each ranking opens with its title and climbs from the last rank", () => {
  assert.deepEqual(STEPS.map(({ rank }) => rank), [TITLE, 2, 1, TITLE, 4, 2, 1]);
  assert.deepEqual(after("women", 1, 1), ["all", TITLE]);
  assert.deepEqual(after("all", TITLE, -1), ["women", 1]);
});

test("it stops at both ends", () => {
  assert.deepEqual(after("", TITLE, -1), ["women", TITLE]);
  assert.deepEqual(after("all", 1, 1), ["all", 1]);
});

test("a rank that a correction has removed gives no better one away", () => {
  assert.deepEqual(after("all", 3, 0), ["all", 4]);
  assert.deepEqual(after("all", 3, 1), ["all", 2]);
});
