// Runs before all else, and says so if this browser is too old or a part of the page does not arrive.
// It must run in the browsers that it warns of, so it is no module, and keeps to ES5.
(function () {
  var OLDEST = { Chrome: 90, Firefox: 115 };
  var PATIENCE_MS = 20000;
  var RETRY_MS = 2000;
  var MOST_RELOADS = 3;
  var RELOADS = "reloads:" + location.pathname;
  var failed = false;
  var typed = false;

  function isTooOld() {
    var named = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
    if (named) return Number(named[2]) < OLDEST[/** @type {"Chrome" | "Firefox"} */ (named[1])];
    // Safari learnt this in version 15, and with it every browser on an iPhone.
    return !window.CSS || !CSS.supports("aspect-ratio", "1");
  }

  /**
   * @param {string} id
   * @param {boolean} shown
   */
  function show(id, shown) {
    var notice = document.getElementById(id);
    if (notice) notice.hidden = !shown;
  }

  /**
   * A browser never asks for a failed module again, so only a reload helps. Without a network that
   * would leave the browser's error page, so it waits until the server answers.
   * @param {string} url
   */
  function reloadOnceReachable(url) {
    var reloads = Number(sessionStorage.getItem(RELOADS));
    if (reloads >= MOST_RELOADS) return;
    setTimeout(function () {
      var probe = new XMLHttpRequest();
      probe.open("HEAD", url.split("?")[0] + "?" + Date.now());
      probe.timeout = PATIENCE_MS;
      probe.onloadend = function () {
        if (typed) return;
        if (probe.status !== 200) return reloadOnceReachable(url);
        sessionStorage.setItem(RELOADS, String(reloads + 1));
        location.reload();
      };
      probe.send();
    }, RETRY_MS);
  }

  /** @param {Event} event */
  function noteFailure(event) {
    var part = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
    if (failed || !(part.tagName === "SCRIPT" || part.rel === "stylesheet")) return;
    failed = true;
    show("incomplete", true);
    reloadOnceReachable(part.src || part.href);
  }

  var stalled = setTimeout(show, PATIENCE_MS, "incomplete", true);
  addEventListener("error", noteFailure, true);
  addEventListener("input", function () {
    typed = true;
  });
  addEventListener("click", function (event) {
    if (/** @type {Element} */ (event.target).id === "load-again") location.reload();
  });
  document.addEventListener("readystatechange", function () {
    show("old-browser", isTooOld());
  });
  document.addEventListener("DOMContentLoaded", function () {
    clearTimeout(stalled);
    show("incomplete", failed);
    if (!failed) sessionStorage.removeItem(RELOADS);
  });
})();
