// Runs each element with `data-clock`: seconds that count down if it has `data-down`, else up.
// The server sends a duration, not a time of day, because a hall's devices disagree on the time.
import { steadyNow } from "./steady-time.js";

const seenAt = new WeakMap();

function tick() {
  for (const clock of document.querySelectorAll("[data-clock]")) {
    if (!seenAt.has(clock)) seenAt.set(clock, steadyNow());
    const passed = Math.floor((steadyNow() - seenAt.get(clock)) / 1000);
    const down = "down" in clock.dataset;
    const seconds = Math.max(0, Number(clock.dataset.clock) + (down ? -passed : passed));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    clock.textContent = `${hours}:${[minutes, seconds % 60].map((n) => String(n).padStart(2, "0")).join(":")}`;
    clock.classList.toggle("negative", down && seconds === 0);
  }
}

tick();
setInterval(tick, 250);
