// Files go one to a request, so a batch has no limit of its own and one bad file spoils no other.
import { byId, element, fill } from "../dom.js";

const PATIENCE_MS = 180_000;

/** @param {HTMLFormElement} form */
export function sendFilesOf(form) {
  let line = Promise.resolve();
  let left = 0;

  /** @param {Iterable<File>} files */
  function add(files) {
    for (const file of files) {
      showLeft(++left);
      line = line.then(() => send(file)).finally(() => showLeft(--left));
    }
  }

  /** @param {File} file */
  async function send(file) {
    const most = Number(form.dataset.mostBytes);
    if (file.size > most) {
      const text = gettext("This file is larger than %(most)s MB. Make it smaller, or split it.");
      tell(file, fill(text, { most: most / 1e6 }));
      return;
    }
    try {
      const response = await post(form, file);
      if (response.status === 413) tell(file, await response.text());
      else if (!response.ok) tell(file, (await response.json()).detail);
      else if (!(await response.json()).new) tell(file, gettext("This file has been sent before."));
    } catch {
      const again = element("button", { type: "button" }, gettext("Send it again"));
      const notice = tell(file, gettext("No answer came. Check the connection."), again);
      again.addEventListener("click", () => {
        notice.remove();
        add([file]);
      });
    }
  }

  for (const input of form.querySelectorAll("input")) {
    input.addEventListener("change", () => {
      add([...(input.files ?? [])]);
      input.value = ""; // a phone gives every photo the same name
    });
  }
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    form.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    form.classList.remove("dropping");
    add([...(event.dataTransfer?.files ?? [])]);
  });
  window.addEventListener("beforeunload", (event) => {
    if (left) event.preventDefault();
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 */
function post(form, file) {
  const body = new FormData();
  body.append("file", file);
  const headers = { "X-CSRFToken": String(new FormData(form).get("csrfmiddlewaretoken")) };
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  return fetch(form.dataset.to ?? "", { method: "POST", body, headers, signal });
}

/** @param {number} left */
function showLeft(left) {
  byId("sending").textContent = left ? fill(gettext("Sending. Files to go: %(left)s"), { left }) : "";
}

/**
 * @param {File} file
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function tell(file, text, ...buttons) {
  const words = element("p", { className: "grow" }, `${file.name}: ${text}`);
  const notice = element("div", { className: "notice warning row apart" }, words, ...buttons);
  byId("unsent").append(notice);
  return notice;
}
