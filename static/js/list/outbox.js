// Changes to a list wait here, on the phone, until the server has confirmed each in turn.
// Each carries an id, so sending it twice stores it once.
import { randomId, request } from "../api.js";

const RETRY_MS = 2000;

/** A success without a revision is not our server's: a Wi-Fi's sign-in page may answer anything. */
function isUnanswered({ status, ok, body }) {
  return ok ? !Number.isInteger(body?.revision) : [0, 408, 429].includes(status) || status >= 500;
}

export class Outbox extends EventTarget {
  #key;
  #api;
  #sending = null;
  #timer;
  #refused = null;
  /** True once an attempt has gone unanswered. */
  stalled = false;

  constructor(key, api) {
    super();
    this.#key = `skatwerk.outbox.${key}`;
    this.#api = api;
    addEventListener("online", () => this.flush());
    addEventListener("storage", ({ key: changed }) => changed === this.#key && this.#announce());
  }

  /** Read anew each time, because another tab may hold the same list. */
  get changes() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "[]");
  }

  /** The server's refusal of the first change. Nothing more is sent until some tab settles it. */
  get refusal() {
    if (!this.#refused) return null;
    return JSON.stringify(this.changes[0]) === JSON.stringify(this.#refused.change) ? this.#refused.answer : null;
  }

  /** A change has a game `number`, a `hand` (null to undo it), and the revision it `replaces`. */
  add(change) {
    this.#store([...this.changes, { ...change, id: randomId() }]);
    this.flush();
  }

  /** Goes on after a refusal, with the changes that `rewrite` returns. */
  settle(rewrite) {
    this.#refused = null;
    this.#store(rewrite(this.changes));
    this.flush();
  }

  /** Resolves when all is sent, or when no more can be for now. */
  flush() {
    // Begun a moment later, so that a change added right after this call is not left behind.
    this.#sending ??= Promise.resolve()
      .then(() => this.#sendAll())
      .finally(() => {
        this.#sending = null;
        this.#announce();
      });
    return this.#sending;
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    while (!this.refusal && this.changes.length) {
      const [change] = this.changes;
      const answer = await this.#send(change);
      this.stalled = isUnanswered(answer);
      if (this.stalled) {
        this.#timer = setTimeout(() => this.flush(), RETRY_MS);
        break;
      }
      if (answer.ok) this.#confirm(change, answer.body.revision);
      else this.#refused = { change, answer };
    }
  }

  #send({ id, number, hand, replaces, reason }) {
    const body = { ...hand, entry_id: id, replaces, reason };
    return request(hand ? "PUT" : "DELETE", `${this.#api}hands/${number}/`, body);
  }

  #confirm(change, revision) {
    this.dispatchEvent(new CustomEvent("stored", { detail: { ...change, revision } }));
    const { changes } = this;
    const rest = changes.filter(({ id }) => id !== change.id);
    // Another tab was quicker, and what waits now may follow a later revision than this.
    if (rest.length === changes.length) return;
    const successor = rest.find(({ number }) => number === change.number);
    if (successor) successor.replaces = revision;
    this.#store(rest);
  }

  #store(changes) {
    if (changes.length) localStorage.setItem(this.#key, JSON.stringify(changes));
    else localStorage.removeItem(this.#key);
    this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
