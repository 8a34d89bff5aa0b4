// What our scripts use and the oldest supported browsers lack, as far as we use it.
// .ci/oldest_browsers.js names the same features, so that the check lets them pass.
const ARIA_STATES = ["Busy", "Disabled", "Expanded", "Hidden", "Label", "Pressed"];

/**
 * @param {object} owner
 * @param {string} name
 * @param {PropertyDescriptor & ThisType<any>} descriptor
 */
function supply(owner, name, descriptor) {
  if (!(name in owner)) Object.defineProperty(owner, name, { configurable: true, ...descriptor });
}

/**
 * @param {string} attribute
 * @returns {PropertyDescriptor & ThisType<Element>}
 */
const reflecting = (attribute) => ({
  get() {
    return this.getAttribute(attribute);
  },
  set(value) {
    if (value == null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, value);
  },
});

supply(Element.prototype, "role", reflecting("role"));
for (const state of ARIA_STATES) supply(Element.prototype, `aria${state}`, reflecting(`aria-${state.toLowerCase()}`));

supply(Array.prototype, "at", {
  value(/** @type {number} */ index) {
    return this[index < 0 ? this.length + index : index];
  },
});
supply(Array.prototype, "findLast", {
  value(/** @type {(item: unknown, index: number) => unknown} */ fits) {
    return this.filter(fits).pop();
  },
});
supply(window, "reportError", { value: console.error });
supply(HTMLFormElement.prototype, "requestSubmit", {
  value() {
    const button = this.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
    button.click();
    button.remove();
  },
});

// Safari before 15.4 does not say which button sent a form. Enter in a field clicks one too.
/** @type {HTMLButtonElement | null} */
let pressed = null;
addEventListener("click", ({ target }) => (pressed = target instanceof Element ? target.closest("button") : null), true);
addEventListener("submit", (event) => supply(event, "submitter", { value: pressed?.form === event.target ? pressed : null }), true);

// Nor does it know <dialog>. controls.css lays an open one over the page.
if (!window.HTMLDialogElement) {
  document.documentElement.classList.add("plain-dialogs");
  for (const dialog of document.querySelectorAll("dialog")) standInFor(dialog);
}

/** @param {HTMLDialogElement} dialog */
function standInFor(dialog) {
  const backdrop = Object.assign(document.createElement("div"), { className: "backdrop" });
  Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open") });
  Object.assign(dialog, { role: "dialog", tabIndex: -1 });
  dialog.showModal = () => {
    dialog.before(backdrop);
    dialog.setAttribute("open", "");
    /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? dialog).focus();
  };
  dialog.close = (value) => {
    if (!dialog.open) return;
    if (value !== undefined) dialog.returnValue = value;
    backdrop.remove();
    dialog.removeAttribute("open");
    setTimeout(() => dialog.dispatchEvent(new Event("close")));
  };
  dialog.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    dialog.close(event.submitter?.getAttribute("value") ?? undefined);
  });
}
