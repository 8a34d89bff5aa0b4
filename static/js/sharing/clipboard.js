/**
 * Copies a field's text, with `html` beside it for programs that take formatting.
 * It goes through the copy event, since navigator.clipboard does not exist on plain http.
 * @param {HTMLTextAreaElement} field
 * @param {string} [html]
 * @returns {boolean} whether the browser copied. If not, the text stays selected.
 */
export function copy(field, html) {
  /** @param {ClipboardEvent} event */
  const fillClipboard = (event) => {
    event.clipboardData?.setData("text/plain", field.value);
    if (html) event.clipboardData?.setData("text/html", html);
    event.preventDefault();
  };
  // Safari sends the event only while something is selected.
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  document.addEventListener("copy", fillClipboard);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fillClipboard);
  if (copied) field.setSelectionRange(0, 0);
  return copied;
}
