// The server knows a form that is sent again by its page's CSRF token (support/sent_forms.py).
// Back may fetch the page anew, with another token, so the history keeps the one that was sent.

export function rememberSentForms() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** @type {string | undefined} */
  const earlier = arrival?.type === "back_forward" ? history.state?.sentWith : undefined;
  if (earlier) {
    for (const form of document.querySelectorAll("form[method=post]")) {
      form.addEventListener("formdata", (event) => {
        /** @type {FormDataEvent} */ (event).formData.set("earlier_token", earlier);
      });
    }
  }
  document.addEventListener("submit", ({ target }) => {
    const fields = new FormData(/** @type {HTMLFormElement} */ (target));
    const sentWith = fields.get("earlier_token") ?? fields.get("csrfmiddlewaretoken");
    if (sentWith && sentWith !== history.state?.sentWith) history.replaceState({ ...history.state, sentWith }, "");
  });
}
