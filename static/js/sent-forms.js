// The server knows a form that is sent again by its page's CSRF token (support/sent_forms.py).
// Back may fetch the page anew, with another token, so the history keeps the one that was sent.

/** What the history has kept for this page, if Back or Forward has fetched it anew. */
export function stateAfterBack() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "back_forward" ? history.state : undefined;
}

export function rememberSentForms() {
  /** @type {string | undefined} */
  const earlier = stateAfterBack()?.sentWith;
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
