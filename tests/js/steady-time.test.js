import assert from "node:assert/strict";
import { test } from "node:test";
import { steadyNow } from "../../static/js/steady-time.js";

const HOUR = 3_600_000;

test("an hour of sleep counts, and an hour that the clock is set back does not", (context) => {
  const start = steadyNow();
  let wall = Date.now() + HOUR;
  context.mock.method(Date, "now", () => wall);
  assert.equal(Math.round((steadyNow() - start) / HOUR), 1);
  wall -= HOUR;
  assert.equal(Math.round((steadyNow() - start) / HOUR), 1);
});
