export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const fill = (template, values) => interpolate(template, values, true);
export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

/** Shows a dialog whose form has method="dialog"; resolves to the value of the button pressed. */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
