// Changes to a list wait here, on the phone, until the server has confirmed each in turn.
// Each carries an id, so sending it twice stores it once.
import { NO_ANSWER, randomId, request } from "../api.js";

export const RETRY_MS = 2000;
const OUTDATED = 412;

/** A success without a revision is not our server's: a Wi-Fi's sign-in page may answer anything. */
export function isUnanswered({ status, ok, body }) {
  return ok ? !Number.isInteger(body?.revision) : [0, 408, OUTDATED, 429].includes(status) || status >= 500;
}

export class Outbox extends EventTarget {
  #key;
  #reportsKey;
  #api;
  #seen;
  #sending = null;
  #timer;
  #refused = null;
  #askAgain = false;
  /** True once an attempt has gone unanswered. */
  stalled = false;
  /** While this says so, the server may lack earlier games, and nothing is sent. */
  mayHaveLost = () => false;

  constructor(key, api, epoch = "") {
    super();
    this.#seen = `${key} ${epoch}`;
    this.#key = `skatwerk.outbox.${key}`;
    this.#reportsKey = `skatwerk.reported.${key}`;
    this.#api = api;
    addEventListener("online", () => this.flush());
    addEventListener("storage", ({ key: changed }) => changed === this.#key && this.#announce());
  }

  /** Read anew each time, because another tab may hold the same list. */
  get changes() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "[]");
  }

  /** The server's refusal of the first change. The others wait until some tab settles it. */
  get refusal() {
    if (!this.#refused) return null;
    return JSON.stringify(this.changes[0]) === JSON.stringify(this.#refused.change) ? this.#refused.answer : null;
  }

  /** A change has a game `number`, a `hand` (null to undo it), the revision it `replaces`, and its `players`. */
  add(change) {
    this.#store([...this.changes, { ...change, id: randomId() }]);
    this.flush();
  }

  /** Changes a waiting change. One that the server may already have is followed by a correction instead. */
  amend(id, change) {
    const index = this.changes.findIndex((each) => each.id === id);
    if (index < 0 || !this.isWithdrawable(id)) return this.add({ ...change, corrects: true });
    this.#store(this.changes.map((each) => (each.id === id ? { ...each, ...change, replaces: each.replaces, id: randomId() } : each)));
    this.flush();
  }

  /** Only the first is ever under way without an answer. */
  isWithdrawable(id) {
    return this.changes[0]?.id !== id || Boolean(this.refusal);
  }

  /** The list has changed. If it is locked, the desk may have taken over games that wait here. */
  listChanged() {
    this.#askAgain = this.#isLocked;
    return this.flush();
  }

  get #isLocked() {
    return Boolean(this.refusal?.body.locked);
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

  /** Writes to the list, unless the server has been restored since this page was loaded. */
  async request(method, path, body) {
    if (this.mayHaveLost()) return NO_ANSWER;
    const answer = await request(method, this.#api + path, body, { headers: { "Skatwerk-Seen": this.#seen } });
    if (answer.status === OUTDATED) this.dispatchEvent(new Event("outdated"));
    return answer;
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    while ((!this.refusal || this.#askAgain) && this.changes.length) {
      this.#askAgain = false;
      const [change] = this.changes;
      const answer = await this.#send(change);
      if (!this.stalled) {
        if (answer.ok) this.#confirm(change, answer.body.revision);
        else this.#refused = { change, answer };
        if (this.#isLocked) await this.#reportTheRest();
      }
      if (this.stalled) {
        this.#askAgain = this.#isLocked;
        this.#timer = setTimeout(() => this.flush(), RETRY_MS);
        return;
      }
    }
    await this.#withdrawReports();
  }

  /** The refused hands of which the desk was told. */
  get #reported() {
    return JSON.parse(localStorage.getItem(this.#reportsKey) ?? "[]");
  }

  #setReported({ id, number, hand, locked }, isReported) {
    const reports = this.#reported.filter((each) => each.id !== id || each.number !== number);
    if (isReported) reports.push({ id, number, hand, locked });
    if (reports.length) localStorage.setItem(this.#reportsKey, JSON.stringify(reports));
    else localStorage.removeItem(this.#reportsKey);
  }

  /** The desk must not take over a hand that the table has since discarded, undone, changed or moved. */
  async #withdrawReports() {
    for (const report of this.#reported) {
      const { id, number, hand } = report;
      const latest = this.changes.findLast((each) => each.number === number);
      if (latest?.id === id || JSON.stringify(latest?.hand) === JSON.stringify(hand)) continue;
      const { ok, status } = await this.request("DELETE", "conflict/", { number, hand });
      if (!ok && isUnanswered({ status })) {
        this.#timer = setTimeout(() => this.flush(), RETRY_MS);
        return;
      }
      this.#setReported(report, false);
    }
    // What was added meanwhile found this run under way.
    if (this.changes.length && !this.refusal) await this.#sendAll();
  }

  /** A locked list notes each refused game for the desk, and confirms one that the desk has taken over. */
  async #reportTheRest() {
    const latest = new Map(this.changes.slice(1).map((change) => [change.number, change]));
    for (const change of latest.values()) {
      if (!change.hand) continue;
      const answer = await this.#send(change);
      if (this.stalled) return;
      if (!answer.ok) continue;
      const { changes } = this;
      const index = changes.findIndex(({ id }) => id === change.id);
      this.#store(changes.filter(({ number }, at) => number !== change.number || at >= index));
      this.#confirm(change, answer.body.revision);
    }
  }

  async #send({ id, number, hand, replaces, reason, players, regroup }) {
    const body = { ...hand, entry_id: id, replaces, reason, players, regroup };
    const answer = await this.request(hand ? "PUT" : "DELETE", `hands/${number}/`, body);
    this.stalled = isUnanswered(answer);
    const isTold = answer.body?.locked || (answer.status === 409 && !answer.body?.players);
    if (hand && isTold) this.#setReported({ id, number, hand, locked: answer.body.locked }, true);
    // A late hand that is confirmed was taken over: the desk has settled it.
    const late = this.#reported.find((each) => each.id === id && each.locked);
    if (late && answer.ok && !this.stalled) this.#setReported(late, false);
    return answer;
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
