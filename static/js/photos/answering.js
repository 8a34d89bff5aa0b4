/**
 * Enter agrees, and typing replaces the figure that was read.
 * @param {HTMLFormElement} form
 */
export function answerByKeyboard(form) {
  const first = form.querySelector("input[autofocus]");
  if (first instanceof HTMLInputElement) first.select();

  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // A key that is held down must not agree to page after page.
    if (event.repeat) event.preventDefault();
    else if (event.target instanceof HTMLSelectElement) {
      event.preventDefault();
      form.requestSubmit();
    }
  });

  form.addEventListener("input", () => {
    const button = form.querySelector("[data-if-changed]");
    if (button instanceof HTMLElement) button.textContent = button.dataset.ifChanged ?? "";
  });
}
