// The parts of a browser that the list's scripts touch, with a network that the test answers by hand.
import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { setImmediate as settled } from "node:timers/promises";

export { settled };

/** @typedef {{ method: string, url: string, body: Record<string, any> }} Sent */

// Node 18 has neither as a global.
if (!globalThis.crypto) Object.assign(globalThis, { crypto: webcrypto });
if (!globalThis.CustomEvent) {
  class CustomEvent extends Event {
    /**
     * @param {string} type
     * @param {{ detail: unknown }} options
     */
    constructor(type, { detail }) {
      super(type);
      this.detail = detail;
    }
  }
  Object.assign(globalThis, { CustomEvent });
}

/** Making one replaces the globals. All outboxes made afterwards are tabs of this phone. */
export class Phone extends EventTarget {
  /** @type {Map<string, string>} */
  storage = new Map();
  storageIsFull = false;
  /** @type {{ sent: Sent, resolve: (response: Response) => void, reject: (error: Error) => void }[]} */
  #open = [];
  /** @type {Set<() => void>} */
  #timers = new Set();

  constructor() {
    super();
    /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
    const localStorage = {
      getItem: (key) => this.storage.get(key) ?? null,
      setItem: (key, value) => {
        if (this.storageIsFull) throw new DOMException("Full", "QuotaExceededError");
        this.storage.set(key, value);
      },
      removeItem: (key) => this.storage.delete(key),
    };
    const globals = {
      localStorage,
      document: { cookie: "csrftoken=secret" },
      addEventListener: this.addEventListener.bind(this),
      setTimeout: (/** @type {() => void} */ due) => this.#timers.add(due) && due,
      clearTimeout: (/** @type {() => void} */ due) => this.#timers.delete(due),
      fetch: (/** @type {string} */ url, /** @type {{ method: string, body: string }} */ { method, body }) =>
        new Promise((resolve, reject) => {
          this.#open.push({ sent: { method, url, body: body && JSON.parse(body) }, resolve, reject });
        }),
    };
    for (const [name, value] of Object.entries(globals)) {
      Object.defineProperty(globalThis, name, { value, configurable: true });
    }
  }

  /** The requests that still wait for their answer, the oldest first. */
  get unanswered() {
    return this.#open.map(({ sent }) => sent);
  }

  /**
   * Answers a request, by default the oldest, and returns it. A text is sent as a web page.
   * @param {number} status 0 breaks the connection.
   * @param {object | string} body
   */
  async answer(status, body = {}, index = 0) {
    await settled();
    const [request] = this.#open.splice(index, 1);
    assert.ok(request, "Nothing was sent.");
    if (status === 0) request.reject(new TypeError("Failed to fetch"));
    else request.resolve(response(status, body));
    await settled();
    return request.sent;
  }

  async letTimePass() {
    const timers = [...this.#timers];
    this.#timers.clear();
    for (const due of timers) due();
    await settled();
  }
}

/**
 * Node's own Response would read its body over several turns of the event loop.
 * @param {number} status
 * @param {object | string} body
 */
function response(status, body) {
  const headers = new Map([["Content-Type", typeof body === "string" ? "text/html" : "application/json"]]);
  return /** @type {any} */ ({ status, ok: status >= 200 && status < 300, headers, json: async () => body });
}
