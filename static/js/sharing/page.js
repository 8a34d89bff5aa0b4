// Copying the results, and handing them to the system's share sheet where there is one.
import { byId } from "../dom.js";
import { copy } from "./clipboard.js";

const text = /** @type {HTMLTextAreaElement} */ (byId("shared-text"));
const html = /** @type {HTMLTextAreaElement} */ (byId("shared-html"));

/**
 * @param {string} what
 * @param {string} [formatted]
 */
function offerCopy(what, formatted) {
  const button = byId(`copy-${what}`);
  button.addEventListener("click", () => {
    const copied = copy(text, formatted);
    // The clipboard holds only the last.
    for (const outcome of document.querySelectorAll(".sharing [role=status]")) outcome.textContent = "";
    byId(`${what}-outcome`).textContent = copied ? gettext("Copied") : gettext("This browser did not copy. Please copy the selected text by hand.");
    if (copied) button.focus({ preventScroll: true });
  });
}

/**
 * @param {string} id
 * @param {ShareData} data
 */
function offerSheet(id, data) {
  byId(id).hidden = false;
  // Closing the sheet counts as a failure.
  byId(id).addEventListener("click", () => navigator.share(data).catch(() => {}));
}

/** @param {HTMLImageElement} image */
async function fileOf(image) {
  const response = await fetch(image.src);
  if (!response.ok) throw new Error(response.statusText);
  return new File([await response.blob()], String(image.dataset.file), { type: "image/png" });
}

/** Fetched beforehand, since Safari opens the sheet only straight after a tap. */
async function offerPictures() {
  const images = [...document.querySelectorAll("img")].filter((image) => image.dataset.file);
  const files = await Promise.all(images.map(fileOf)).catch(() => null);
  if (!files || !navigator.canShare({ files })) return;
  offerSheet("share-pictures", { files });
  byId("picture-help").hidden = true;
}

if (text) {
  offerCopy("text");
  offerCopy("table", html.value);
  if ("share" in navigator) offerSheet("share-text", { text: text.value });
  if ("canShare" in navigator) offerPictures();
}
