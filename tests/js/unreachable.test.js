import assert from "node:assert/strict";
import { test } from "node:test";
import { holdFormsWhileUnreachable } from "../../static/js/unreachable.js";
import { Phone } from "./phone.js";

/** A page with one form. `sent` names what has sent it, each time that it has left. */
function page({ hostname = "192.0.2.20", method = "post" } = {}) {
  const phone = new Phone();
  Object.assign(globalThis, { location: { hostname } });
  const notice = { hidden: true };
  /** @type {string[]} */
  const sent = [];
  /** @param {object | null} submitter */
  function submit(submitter) {
    const event = Object.assign(new Event("submit", { cancelable: true }), { submitter });
    if (phone.dispatchEvent(Object.defineProperty(event, "target", { value: form }))) sent.push(submitter ? "button" : "script");
  }
  const form = { getAttribute: () => method, requestSubmit: () => submit(null) };
  const button = { click: () => submit(button), classList: { add() {}, remove() {} } };
  holdFormsWhileUnreachable(/** @type {HTMLElement} */ (notice));
  return { phone, form, button, notice, sent };
}

// A web page with status 200 is a Wi-Fi's sign-in page.
for (const status of [0, 200, 502, 504]) {
  test(`after status ${status} the form stays and says so, and leaves at the next try`, async () => {
    const { phone, button, notice, sent } = page();
    button.click();
    await phone.answer(status, "<html>");
    assert.deepEqual([sent, notice.hidden], [[], false]);
    button.click();
    await phone.answer(200);
    assert.deepEqual([sent, notice.hidden], [["button"], true]);
  });
}

test("the notice gives way at the next tap", async () => {
  const { phone, button, notice } = page();
  button.click();
  await phone.answer(0);
  phone.dispatchEvent(new Event("click"));
  assert.equal(notice.hidden, true);
});

test("a damaged database does not keep back the form that restores it", async () => {
  const { phone, form, sent } = page();
  form.requestSubmit();
  await phone.answer(503, "The database does not answer.");
  assert.deepEqual(sent, ["script"]);
});

test("a double tap asks once and sends once", async () => {
  const { phone, button, sent } = page();
  button.click();
  button.click();
  await phone.answer(200);
  assert.deepEqual([sent, phone.unanswered], [["button"], []]);
});

for (const options of [{ method: "dialog" }, { hostname: "localhost" }]) {
  test(`nothing is asked with ${JSON.stringify(options)}`, () => {
    const { phone, button, sent } = page(options);
    button.click();
    assert.deepEqual([sent, phone.unanswered], [["button"], []]);
  });
}
