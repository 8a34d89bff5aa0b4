// Which game the pad is filling in, and what becomes of the finished hand.
import { randomId, reasonOf, request } from "../api.js";
import { ask, byId, fill } from "../dom.js";

export class Entry {
  #book;
  #outbox;
  #pad;
  #refresh;
  // Fixed at the first tap. If another phone enters this game meanwhile, ours must meet it as a
  // conflict instead of silently becoming the next game.
  #target = null;
  #message = "";

  constructor({ book, outbox, makePad, refresh }) {
    this.#book = book;
    this.#outbox = outbox;
    this.#refresh = refresh;
    this.#pad = makePad({
      onTouch: () => this.#aim(this.#target ?? this.#targetAt(book.nextNumber, "enter")),
      onHand: (hand, summary) => this.#save(hand, summary),
    });
    const actions = {
      undo: () => this.#undo(),
      cancel: () => this.#reset(),
      "other-dealer": () => this.#repairDealer(),
      "bock-start": () => this.#sendNow("POST", "bock/"),
      "bock-cancel": () => this.#sendNow("DELETE", "bock/"),
    };
    for (const [id, act] of Object.entries(actions)) {
      byId(id)?.addEventListener("click", (event) => event.detail > 1 || act());
    }
    document.addEventListener("click", (event) => {
      const line = event.target.closest("button[data-line]");
      if (line) this.#edit(Number(line.dataset.line));
    });
  }

  show() {
    const { state, lines, lastNumber, nextNumber } = this.#book;
    const { number = nextNumber, mode = "enter", replaces } = this.#target ?? {};
    const open = state.writable && number !== null && number <= state.turns.length;
    byId("pad").hidden = !open;
    byId("pad").classList.toggle("editing", mode !== "enter");
    byId("reason-field").hidden = !state.needsReason;
    byId("cancel").hidden = !this.#target;
    byId("undo").hidden = Boolean(this.#target) || !state.writable || !lastNumber || Boolean(lines[lastNumber].held);
    byId("last-hand").textContent = lastNumber
      ? fill(gettext("Game %(number)s: %(summary)s"), { number: lastNumber, ...lines[lastNumber] })
      : "";
    const overtaken = mode === "enter" && this.#target && lines[number]?.hand && lines[number].revision !== replaces;
    const message = this.#message || (overtaken ? gettext("Another phone has just entered this game.") : "");
    byId("entry-message").textContent = message;
    byId("entry-message").hidden = !message;
    if (!open) return;

    const turn = this.#book.turn(number);
    byId("turn-title").textContent = fill(this.#title(mode), { number, games: state.games });
    byId("other-dealer").textContent = fill(gettext("%(name)s deals"), { name: turn.names[turn.dealer] });
    this.#showBock(state.bockGames.filter((game) => game >= number).length);
    this.#pad.show(turn);
  }

  #title(mode) {
    if (mode === "correct") return gettext("Correct game %(number)s");
    if (mode === "insert") return gettext("Insert as game %(number)s");
    if (this.#book.state.game === "watten") return gettext("Hand %(number)s");
    return this.#book.state.games ? gettext("Game %(number)s of %(games)s") : gettext("Game %(number)s");
  }

  #showBock(left) {
    if (!byId("bock-left")) return;
    byId("bock-left").hidden = byId("bock-cancel").hidden = !left;
    byId("bock-left").textContent = fill(ngettext("Bock: %(left)s game", "Bock: %(left)s games", left), { left });
  }

  #targetAt(number, mode) {
    return { number, mode, replaces: this.#book.lines[number]?.revision, id: randomId() };
  }

  #aim(target) {
    this.#target = target;
    this.#message = "";
    this.show();
  }

  #reset() {
    this.#pad.load(null);
    this.#aim(null);
  }

  get #reason() {
    return this.#book.state.needsReason ? byId("reason").value.trim() : "";
  }

  #lacksReason() {
    return this.#book.state.needsReason && !this.#reason && !byId("reason").reportValidity();
  }

  async #save(hand, summary) {
    if (this.#lacksReason()) return;
    const { number, mode, replaces, id } = this.#target;
    if (mode !== "insert") {
      this.#outbox.add({ number, hand, summary, replaces, reason: this.#reason, corrects: mode === "correct" });
    } else if (!(await this.#sendNow("POST", `hands/${number}/insert/`, { ...hand, replaces, entry_id: id }))) {
      return;
    }
    this.#reset();
    // With large text the pad is taller than the screen, and the next game begins at its top.
    byId("turn-title").scrollIntoView({ block: "nearest" });
  }

  #undo() {
    if (this.#lacksReason()) return;
    const { lastNumber: number, lines } = this.#book;
    this.#outbox.add({ number, hand: null, replaces: lines[number].revision, reason: this.#reason });
  }

  async #edit(number) {
    const { hand, summary, revision } = this.#book.lines[number] ?? {};
    byId("line-title").textContent = fill(gettext("Game %(number)s"), { number });
    byId("line-summary").textContent = hand ? summary : gettext("No entry");
    const mode = await ask(byId("line-dialog"));
    if (mode === "remove") {
      if (this.#lacksReason()) return;
      await this.#sendNow("DELETE", `hands/${number}/`, { replaces: revision, close_gap: true, entry_id: randomId() });
    } else if (mode) {
      this.#pad.load(mode === "correct" ? hand : null);
      this.#aim(this.#targetAt(number, mode));
      byId("turn-title").focus();
      byId("turn-title").scrollIntoView();
    }
  }

  async #repairDealer() {
    const { lines, lastNumber } = this.#book;
    const places = [new Option(gettext("It was the last game"), lastNumber + 1)];
    for (let number = lastNumber; number > 0; number--) {
      const text = fill(gettext("Before game %(number)s: %(summary)s"), { number, summary: lines[number]?.summary ?? "" });
      places.push(new Option(text, number));
    }
    byId("forgotten-place").replaceChildren(...places);
    if (!(await ask(byId("dealer-dialog")))) return;
    const number = Number(byId("forgotten-place").value);
    this.#pad.load(null);
    this.#aim(number > lastNumber ? null : this.#targetAt(number, "insert"));
  }

  /** For changes that move other games: waiting hands would end up at the wrong numbers. */
  async #sendNow(method, path, body) {
    await this.#outbox.flush();
    const waiting = this.#outbox.changes.length > 0;
    const sent = body && { ...body, reason: this.#reason };
    const answer = waiting ? { status: 0 } : await request(method, this.#book.state.api + path, sent);
    this.#message = answer.ok ? "" : reasonOf(answer);
    await this.#refresh();
    this.show();
    return answer.ok;
  }
}
