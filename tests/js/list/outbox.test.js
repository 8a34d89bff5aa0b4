import assert from "node:assert/strict";
import { test } from "node:test";

import { Outbox } from "../../../static/js/list/outbox.js";
import { Phone, settled } from "../phone.js";

const LIST = "7-1790000000";
const KEY = `skatwerk.outbox.${LIST}`;
const API = "/api/v1/lists/7/";
const GRAND = { game: "grand", declarer: 1, matadors: 2, won: true };
const NULL = { game: "null", declarer: 2, won: false };

const openTab = () => new Outbox(LIST, API);
/** @param {Outbox} outbox */
const waiting = (outbox) => outbox.changes.map((/** @type {{ number: number }} */ { number }) => number);
const withoutTheFirst = (/** @type {object[]} */ changes) => changes.slice(1);

test("a hand is in storage before it is sent, and stays there until it is confirmed", async () => {
  const phone = new Phone();
  openTab().add({ number: 1, hand: GRAND, summary: "Grand" });
  assert.deepEqual(waiting(openTab()), [1]);
  const { method, url, body } = await phone.answer(200, { revision: 1 });
  assert.deepEqual([method, url, body], ["PUT", `${API}hands/1/`, { ...GRAND, entry_id: body.entry_id }]);
  assert.match(body.entry_id, /^[0-9a-f]{32}$/);
  assert.equal(phone.storage.size, 0);
});

test("hands go one at a time, in order, each with an id of its own", async () => {
  const phone = new Phone();
  const outbox = openTab();
  outbox.add({ number: 1, hand: GRAND });
  outbox.add({ number: 2, hand: GRAND });
  await settled();
  assert.equal(phone.unanswered.length, 1);
  const first = await phone.answer(200, { revision: 1 });
  const second = await phone.answer(200, { revision: 1 });
  assert.deepEqual([first.url, second.url], [`${API}hands/1/`, `${API}hands/2/`]);
  assert.notEqual(first.body.entry_id, second.body.entry_id);
});

test("what release 1.0.0 left in storage is read and sent", async () => {
  const phone = new Phone();
  // Never change this text: phones hold it.
  phone.storage.set(
    "skatwerk.outbox.7-1790000000",
    `[{"number":4,"hand":{"game":"grand","declarer":1,"matadors":2,"won":true},"summary":"Grand","reason":"","corrects":false,"id":"a1"},
      {"number":4,"hand":null,"reason":"","id":"b2"},
      {"number":2,"hand":{"game":"null","declarer":2,"won":false},"summary":"Null","replaces":3,"reason":"Misheard","corrects":true,"id":"c3"}]`,
  );
  openTab().flush();
  const sent = [];
  for (const revision of [1, 2, 4]) sent.push(await phone.answer(200, { revision }));
  assert.deepEqual(sent, [
    { method: "PUT", url: `${API}hands/4/`, body: { ...GRAND, entry_id: "a1", reason: "" } },
    { method: "DELETE", url: `${API}hands/4/`, body: { entry_id: "b2", replaces: 1, reason: "" } },
    { method: "PUT", url: `${API}hands/2/`, body: { ...NULL, entry_id: "c3", replaces: 3, reason: "Misheard" } },
  ]);
  assert.equal(phone.storage.size, 0);
});

/** @type {[string, number, string][]} */
const NO_CONFIRMATIONS = [
  ["a broken connection", 0, ""],
  ["a proxy's timeout", 408, ""],
  ["a throttle", 429, ""],
  ["a server error", 500, ""],
  ["the sign-in page of the inn's Wi-Fi", 200, "<h1>Welcome</h1>"],
];
for (const [what, status, page] of NO_CONFIRMATIONS) {
  test(`after ${what}, the same hand is sent again`, async () => {
    const phone = new Phone();
    const outbox = openTab();
    outbox.add({ number: 1, hand: GRAND });
    const attempt = await phone.answer(status, page);
    assert.deepEqual([waiting(outbox), outbox.stalled, outbox.refusal, phone.unanswered], [[1], true, null, []]);
    await phone.letTimePass();
    assert.deepEqual(await phone.answer(200, { revision: 1 }), attempt);
    assert.deepEqual([waiting(outbox), outbox.stalled], [[], false]);
  });
}

test("the network's return sends at once", async () => {
  const phone = new Phone();
  openTab().add({ number: 1, hand: GRAND });
  const attempt = await phone.answer(0);
  phone.dispatchEvent(new Event("online"));
  assert.deepEqual(await phone.answer(200, { revision: 1 }), attempt);
});

test("a hand added just as an empty outbox is flushed is sent", async () => {
  const phone = new Phone();
  const outbox = openTab();
  outbox.flush();
  outbox.add({ number: 1, hand: GRAND });
  await phone.answer(200, { revision: 1 });
  assert.deepEqual(waiting(outbox), []);
});

test("a refusal keeps every hand and holds them up until it is settled", async () => {
  const phone = new Phone();
  const outbox = openTab();
  outbox.add({ number: 1, hand: GRAND });
  outbox.add({ number: 2, hand: NULL });
  await phone.answer(409, { detail: "Entered differently." });
  await outbox.flush();
  await phone.letTimePass();
  assert.deepEqual(outbox.refusal, { status: 409, ok: false, body: { detail: "Entered differently." } });
  assert.deepEqual([waiting(outbox), phone.unanswered], [[1, 2], []]);
  outbox.settle(withoutTheFirst);
  assert.equal((await phone.answer(200, { revision: 1 })).url, `${API}hands/2/`);
  assert.deepEqual([waiting(outbox), outbox.refusal], [[], null]);
});

test("a refused hand can be tried again unchanged", async () => {
  const phone = new Phone();
  const outbox = openTab();
  outbox.add({ number: 1, hand: GRAND });
  const attempt = await phone.answer(403);
  outbox.settle((/** @type {object[]} */ changes) => changes);
  assert.deepEqual(await phone.answer(200, { revision: 1 }), attempt);
});

test("a refusal that another tab has settled is not pinned on the next hand", async () => {
  const phone = new Phone();
  const [here, there] = [openTab(), openTab()];
  here.add({ number: 1, hand: GRAND });
  await phone.answer(409);
  there.settle(withoutTheFirst);
  here.add({ number: 2, hand: NULL });
  assert.equal(here.refusal, null);
  assert.equal((await phone.answer(200, { revision: 1 })).url, `${API}hands/2/`);
});

test("a second tab's late confirmation does not set a correction back to an older revision", async () => {
  const phone = new Phone();
  const [here, there] = [openTab(), openTab()];
  for (const hand of [GRAND, null, NULL]) here.add({ number: 1, hand });
  there.flush();
  await phone.answer(200, { revision: 1 });
  await phone.answer(200, { revision: 2 }, 1);
  await phone.answer(200, { revision: 1 });
  assert.deepEqual([waiting(here), here.changes[0].replaces], [[1], 2]);
});

test("a change in another tab is announced, but not one to another list", () => {
  const phone = new Phone();
  let announced = 0;
  openTab().addEventListener("change", () => announced++);
  for (const key of [KEY, "skatwerk.outbox.8-1790000000"]) phone.dispatchEvent(Object.assign(new Event("storage"), { key }));
  assert.equal(announced, 1);
});

test("a hand that storage cannot take is not accepted in silence", () => {
  new Phone().storageIsFull = true;
  assert.throws(() => openTab().add({ number: 1, hand: GRAND }), { name: "QuotaExceededError" });
});

const LOCKED = { detail: "Series 1 is finished.", locked: true };

test("a locked list hears of every waiting game, each in its last version", async () => {
  const phone = new Phone();
  const outbox = openTab();
  for (const [number, hand] of [[1, GRAND], [2, GRAND], [2, NULL], [3, GRAND], [4, GRAND], [4, null]]) outbox.add({ number, hand });
  const sent = [await phone.answer(400, LOCKED), await phone.answer(400, LOCKED), await phone.answer(400, LOCKED)];
  assert.deepEqual(sent.map(({ url, body }) => [url.at(-2), body.game]), [["1", "grand"], ["2", "null"], ["3", "grand"]]);
  assert.deepEqual([waiting(outbox), phone.unanswered, outbox.refusal?.body], [[1, 2, 2, 3, 4, 4], [], LOCKED]);
});

test("games that the desk took over leave the phone, and the others stay", async () => {
  const phone = new Phone();
  const outbox = openTab();
  for (const [number, hand] of [[1, GRAND], [2, GRAND], [2, NULL]]) outbox.add({ number, hand });
  await phone.answer(400, LOCKED);
  await phone.answer(400, LOCKED);
  outbox.listChanged();
  await phone.answer(400, LOCKED);
  await phone.answer(200, { revision: 1 });
  assert.deepEqual([waiting(outbox), phone.unanswered], [[1], []]);
});

test("a report to a locked list that the network cut off is made again", async () => {
  const phone = new Phone();
  const outbox = openTab();
  for (const number of [1, 2]) outbox.add({ number, hand: GRAND });
  await phone.answer(400, LOCKED);
  await phone.answer(0);
  await phone.letTimePass();
  await phone.answer(400, LOCKED);
  assert.equal((await phone.answer(400, LOCKED)).url, `${API}hands/2/`);
});

test("a waiting game is changed in its place, but one that may have arrived is corrected", async () => {
  const phone = new Phone();
  const outbox = openTab();
  for (const number of [1, 2]) outbox.add({ number, hand: GRAND });
  await phone.answer(0);
  for (const { id, number } of outbox.changes) outbox.amend(id, { number, hand: NULL });
  const sent = [];
  for (const revision of [1, 1, 2]) sent.push(await phone.answer(200, { revision }));
  assert.deepEqual(
    sent.map(({ url, body }) => [url.at(-2), body.game, body.replaces]),
    [["1", "grand", undefined], ["2", "null", undefined], ["1", "null", 1]],
  );
});

test("a game that is inserted at once does not count as stored because a Wi-Fi's sign-in page said yes", async () => {
  const phone = new Phone();
  const inserting = openTab().request("POST", "hands/2/insert/", GRAND);
  await phone.answer(200, "<h1>Welcome</h1>");
  assert.deepEqual(await inserting, { status: 0, ok: false, body: {} });
});
