// Milliseconds for measuring how long something took. `Date.now()` jumps when the clock is set back,
// and `performance.now()` stands still while a phone sleeps.
let last = { wall: Date.now(), running: performance.now() };
let setBackBy = 0;

export function steadyNow() {
  const now = { wall: Date.now(), running: performance.now() };
  const missing = now.running - last.running - (now.wall - last.wall);
  if (missing > 1000) setBackBy += missing;
  last = now;
  return now.wall + setBackBy;
}
