// Keeps the screen on. Browsers offer that only over HTTPS and on the laptop itself.
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  // The browser gives the lock up whenever the page is hidden.
  document.addEventListener("visibilitychange", ask);
  ask();
}
