import assert from "node:assert/strict";
import { test } from "node:test";

import { Book } from "../../../static/js/list/book.js";
import { Outbox } from "../../../static/js/list/outbox.js";
import { Phone } from "../phone.js";

const GRAND = { hand: { game: "grand", declarer: 1, matadors: 2, won: true }, summary: "Grand" };
const NULL = { hand: { game: "null", declarer: 2, won: false }, summary: "Null" };
const STORED = { revision: 1, ...GRAND };

/**
 * One round at a table of three, where Dora takes over from Clara at game 3.
 * @param {object} lines
 */
const stateWith = (lines) => ({
  lines,
  turns: [[1, [2, 3, 1]], [2, [3, 1, 2]], [3, [1, 2, 3]]],
  bockGames: [3],
  occupants: [
    { seat: 1, first: 1, last: null, name: "Anna" },
    { seat: 2, first: 1, last: null, name: "Bernd" },
    { seat: 3, first: 3, last: null, name: "Dora" },
    { seat: 3, first: 1, last: 2, name: "Clara" },
  ],
});

function openList(lines = {}) {
  const phone = new Phone();
  const outbox = new Outbox("7-1790000000", "/api/v1/lists/7/");
  return { phone, outbox, book: new Book(stateWith(lines), outbox) };
}

test("an unsent hand shows on the list, but not in the server's state", () => {
  const { outbox, book } = openList({ 1: STORED });
  outbox.add({ number: 2, ...NULL });
  assert.deepEqual(book.lines, { 1: STORED, 2: { revision: undefined, ...NULL } });
  assert.deepEqual([book.state.lines, book.nextNumber], [{ 1: STORED }, 3]);
});

test("an unsent undo frees its game, and keeps the revision that a new hand must replace", () => {
  const { outbox, book } = openList({ 1: STORED });
  outbox.add({ number: 1, hand: null, replaces: 1 });
  assert.deepEqual([book.lastNumber, book.nextNumber, book.lines[1].revision], [0, 1, 1]);
});

test("the last of several unsent changes to a game shows", () => {
  const { outbox, book } = openList();
  for (const change of [GRAND, { hand: null }, NULL]) outbox.add({ number: 1, ...change });
  assert.deepEqual(book.lines, { 1: { revision: undefined, ...NULL } });
});

test("a hand never leaves the list on its way to the server", async () => {
  const { phone, outbox, book } = openList();
  const nextNumbers = new Set();
  outbox.addEventListener("change", () => nextNumbers.add(book.nextNumber));
  outbox.add({ number: 1, ...GRAND });
  await phone.answer(200, { revision: 1 });
  assert.deepEqual([[...nextNumbers], book.lines], [[2], { 1: STORED }]);
});

test("a sheet that was under way does not take a confirmed hand away", async () => {
  const { phone, outbox, book } = openList({ 1: STORED });
  outbox.add({ number: 1, replaces: 1, ...NULL });
  outbox.add({ number: 2, ...GRAND });
  await phone.answer(200, { revision: 2 });
  await phone.answer(200, { revision: 1 });
  book.update(stateWith({ 1: STORED }));
  assert.deepEqual(book.lines, { 1: { revision: 2, ...NULL }, 2: STORED });
});

test("a late confirmation does not hide another phone's correction", async () => {
  const { phone, outbox, book } = openList();
  outbox.add({ number: 1, ...GRAND });
  book.update(stateWith({ 1: { revision: 2, ...NULL } }));
  await phone.answer(200, { revision: 1 });
  assert.deepEqual(book.lines, { 1: { revision: 2, ...NULL } });
});

test("a game seen while changes to it wait takes on their revisions, but not another phone's", async () => {
  const { phone, outbox, book } = openList({ 1: STORED });
  outbox.add({ number: 1, replaces: 1, ...NULL });
  outbox.add({ number: 1, replaces: 1, hand: null });
  const seen = book.seen(1);
  assert.equal(seen(), 1);
  await phone.answer(200, { revision: 2 });
  await phone.answer(200, { revision: 3 });
  assert.equal(seen(), 3);
  book.update(stateWith({ 1: { revision: 4, ...GRAND } }));
  assert.equal(seen(), 3);
});

test("a change that another tab adds later has not been seen", async () => {
  const { phone, outbox, book } = openList();
  const seen = book.seen(1);
  outbox.add({ number: 1, ...GRAND });
  await phone.answer(200, { revision: 1 });
  assert.equal(seen(), undefined);
});

test("another phone's undo takes the hand off the list", () => {
  const { book } = openList({ 1: STORED });
  book.update(stateWith({ 1: { revision: 2, hand: null, summary: "" } }));
  assert.equal(book.nextNumber, 1);
});

test("the next game follows the last, then fills a gap, and a full list has none", () => {
  const lists = [{}, { 2: STORED }, { 1: STORED, 3: STORED }, { 1: STORED, 2: STORED, 3: STORED }];
  assert.deepEqual(lists.map((lines) => openList(lines).book.nextNumber), [1, 3, 2, null]);
});

test("a turn names those who sit there at that game", () => {
  const { book } = openList();
  const names = { 1: "Anna", 2: "Bernd" };
  assert.deepEqual(book.turn(2), { number: 2, dealer: 2, playing: [3, 1, 2], names: { ...names, 3: "Clara" }, bock: false });
  assert.deepEqual(book.turn(3), { number: 3, dealer: 3, playing: [1, 2, 3], names: { ...names, 3: "Dora" }, bock: true });
});
