import assert from "node:assert/strict";
import { test } from "node:test";
import { Courier } from "../../../static/js/table/courier.js";

const CARD = { type: "act", deal: 1, moves: 7, action: "CJ" };

function played({ isOpen = true, isLost = false } = {}) {
  const socket = { number: 1, isLost, send: () => isOpen, expectAnswer() {} };
  const courier = new Courier(socket);
  return { socket, courier, isOnItsWay: courier.send(CARD) };
}

test("a card tapped while the socket reconnects is sent afterwards", () => {
  const { courier, isOnItsWay } = played({ isOpen: false });
  assert.ok(isOnItsWay);
  assert.equal(courier.undelivered({ number: 1, moves: 7 }, []), CARD);
});

test("a page that says it has no connection takes no card", () => {
  const { courier, isOnItsWay } = played({ isOpen: false, isLost: true });
  assert.ok(!isOnItsWay);
  assert.equal(courier.undelivered({ number: 1, moves: 7 }, []), null);
});

test("a snapshot from before the card does not count as its answer", () => {
  const { socket, courier } = played();
  assert.equal(courier.undelivered({ number: 1, moves: 7 }, []), null);
  socket.number += 1;
  assert.equal(courier.undelivered({ number: 1, moves: 7 }, []), CARD);
});

test("a card whose answer alone was lost is not sent again", () => {
  const { socket, courier } = played();
  socket.number += 1;
  assert.equal(courier.undelivered({ number: 1, moves: 9 }, ["CJ", "C7"]), null);
});
