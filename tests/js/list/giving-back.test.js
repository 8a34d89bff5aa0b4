import assert from "node:assert/strict";
import { test } from "node:test";

import { carriedIn, carryingLink } from "../../../static/js/list/carry.js";
import { GivingBack } from "../../../static/js/list/giving-back.js";
import { Kept } from "../../../static/js/list/kept.js";
import { Outbox } from "../../../static/js/list/outbox.js";
import { Phone, settled } from "../phone.js";

const GRAND = { revision: 1, hand: { game: "grand" }, summary: "Grand", id: "a" };
const UNDONE = { revision: 2, hand: null, summary: "", id: "b" };
const players = () => [4, 5, 6];

/** @param {string} epoch */
function openPage(epoch, key = "7-1") {
  const kept = new Kept({ key, epoch });
  const outbox = new Outbox(key, "/api/v1/lists/7/", epoch);
  outbox.mayHaveLost = () => kept.isApart;
  return { kept, outbox, givingBack: new GivingBack(kept, outbox, { token: "secret", epoch }) };
}

test("an undo is kept, and a late answer does not bring its game back", () => {
  new Phone();
  const { kept } = openPage("");
  for (const line of [GRAND, UNDONE, GRAND]) kept.note({ 1: line }, players);
  assert.deepEqual(kept.copy.lines, { 1: { revision: 2, hand: null, summary: "", players: [4, 5, 6], ids: ["a", "b"] } });
});

test("after a restore and a reload, the kept games go first, and stay until the next page", async () => {
  const phone = new Phone();
  openPage("").kept.note({ 1: GRAND, 2: GRAND }, players);
  const { kept, outbox, givingBack } = openPage("later");
  kept.note({ 1: UNDONE }, players);
  for (const number of [1, 2]) outbox.add({ number, hand: null, replaces: 1 });
  await settled();
  assert.deepEqual(phone.unanswered, []);

  givingBack.run();
  const { body } = await phone.answer(200, { epoch: "later", revisions: { 1: 3 } });
  const given = { revision: 1, hand: GRAND.hand, ids: ["a"], players: [4, 5, 6] };
  assert.deepEqual(body, { token: "secret", epoch: null, lines: [{ number: 1, ...given }, { number: 2, ...given }] });
  // Game 2 is another hand by now, which the waiting undo must not remove unasked.
  assert.deepEqual([outbox.changes[0].replaces, outbox.changes[1].replaces], [3, undefined]);
  assert.deepEqual(Object.keys(kept.copy.lines), ["1", "2"]);
  assert.equal(openPage("later").kept.isApart, false);
});

test("a refusal or a stranger's answer discards nothing, and the phone tries again", async () => {
  const phone = new Phone();
  openPage("").kept.note({ 1: GRAND }, players);
  openPage("later").givingBack.run();
  await phone.answer(404);
  await phone.letTimePass();
  await phone.answer(200, "Sign in to this Wi-Fi");
  await phone.letTimePass();
  assert.equal(phone.unanswered[0].body.lines.length, 1);
  assert.equal(openPage("later").kept.isApart, true);
});

test("a hand that meets a restored server waits, and the page is told", async () => {
  const phone = new Phone();
  const { outbox } = openPage("");
  let told = false;
  outbox.addEventListener("outdated", () => (told = true));
  outbox.add({ number: 9, hand: GRAND.hand });
  await phone.answer(412);
  assert.deepEqual([told, outbox.refusal, outbox.changes.length], [true, null, 1]);
});

test("only the latest 12 lists are kept, and a full storage loses none on the open page", () => {
  const phone = new Phone();
  for (let list = 1; list <= 30; list++) openPage("", `${list}-1`).kept.note({ 1: GRAND }, players);
  assert.equal([...phone.storage.keys()].filter((key) => key.startsWith("skatwerk.kept.")).length, 12);
  const { kept } = openPage("", "30-1");
  phone.storageIsFull = true;
  kept.note({ 2: GRAND }, players);
  assert.deepEqual(Object.keys(kept.copy.lines), ["1", "2"]);
});

test("a link carries the games to the same list at another address, and to no other", () => {
  const here = { protocol: "http:", port: "8000" };
  const luggage = { token: "secret", copy: { epoch: "", lines: {} }, changes: [{ id: "Jürgen #1" }] };
  for (const typed of ["laptop.test", " laptop,test:8000 ", "http://laptop.test:8000/start/"]) {
    const { origin, pathname, hash } = new URL(carryingLink(typed, here, luggage) ?? "");
    assert.equal(origin + pathname, "http://laptop.test:8000/t/secret/");
    assert.deepEqual([carriedIn(hash, "secret"), carriedIn(hash, "other")], [luggage, null]);
    assert.equal(carriedIn(hash.slice(0, -5), "secret"), null);
  }
  assert.equal(carryingLink(":::", here, luggage), null);
});
