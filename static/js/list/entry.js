// Which game the pad is filling in, and what becomes of the finished hand.
import { NO_ANSWER, randomId, reasonOf } from "../api.js";
import { ask, byId, fill } from "../dom.js";
import { Players } from "./players.js";
import { Rounds } from "./rounds.js";
import { Undo } from "./undo.js";
import { askAboutWaiting } from "./waiting.js";

export class Entry {
  #book;
  #outbox;
  #pad;
  #players;
  #undo;
  #rounds;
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
    book.isDecided = () => Boolean(this.#pad.isDecided?.(book));
    this.#players = new Players(book);
    this.#players.addEventListener("confirmed", () => this.#reset());
    this.#undo = new Undo(book, (change) => this.#queue(change));
    this.#rounds = new Rounds(book, outbox, (refusal) => {
      this.#message ||= refusal;
      this.show();
      refresh();
    });
    const actions = {
      undo: () => this.#undo.undo(),
      restore: () => this.#undo.restore(),
      "refused-edit": () => this.#editWaiting(outbox.changes[0].id),
      cancel: () => this.#reset(),
      "other-dealer": () => this.#repairDealer(),
      "bock-start": () => this.#startRound("bock"),
      "bock-cancel": () => this.#cancelRounds("bock"),
      "ramsch-start": () => this.#startRound("ramsch"),
      "ramsch-cancel": () => this.#cancelRounds("ramsch"),
    };
    for (const [id, act] of Object.entries(actions)) {
      byId(id)?.addEventListener("click", (event) => event.detail > 1 || act());
    }
    document.addEventListener("click", (event) => {
      const line = event.target.closest("button[data-line]");
      if (line) this.#edit(Number(line.dataset.line));
      const waiting = event.target.closest("button[data-waiting]");
      if (waiting) this.#editWaiting(waiting.dataset.waiting);
    });
  }

  show() {
    const { state, turns, lines, lastNumber, nextNumber } = this.#book;
    const { number = nextNumber, mode = "enter", seen } = this.#target ?? {};
    this.#players.show();
    this.#pad.showTotals?.(this.#book);
    const open = this.#mayWrite && number !== null && number <= turns.length;
    byId("pad").hidden = !open;
    byId("pad").classList.toggle("editing", mode !== "enter");
    byId("reason-field").hidden = !state.needsReason;
    byId("cancel").hidden = !this.#target;
    this.#undo.show(this.#mayWrite && !this.#target);
    byId("last-hand").textContent = lastNumber
      ? fill(gettext("Game %(number)s: %(summary)s"), { number: lastNumber, ...lines[lastNumber] })
      : "";
    const overtaken = mode === "enter" && this.#target && lines[number]?.hand && lines[number].revision !== seen();
    const ended = !open && this.#book.isAheadOfSheet && this.#book.isDecided() ? gettext("The limit is reached. The Bierlachs is over.") : "";
    const message = this.#message || (overtaken ? gettext("Another phone has just entered this game.") : ended);
    byId("entry-message").textContent = message;
    byId("entry-message").hidden = !message;
    if (!open) return;

    const turn = this.#book.turn(number);
    byId("turn-title").textContent = fill(this.#title(mode), { number, games: state.games });
    this.#showDealer(turn.names[turn.dealer]);
    this.#showBock(this.#book.leftOf("bock", number));
    turn.ramsch = this.#book.isIn("ramsch", number);
    this.#showRamschRound(turn.ramsch, this.#book.leftOf("ramsch", number));
    // A game that is put before a Bock round's first came before that round.
    if (mode === "insert") turn.bock &&= this.#book.isIn("bock", number - 1);
    this.#pad.show(turn);
  }

  #showDealer(name) {
    const [before, after] = gettext("%(name)s deals").split("%(name)s");
    const dealer = Object.assign(document.createElement("span"), { className: "dealer", textContent: name });
    byId("other-dealer").replaceChildren(before, dealer, after);
  }

  get #mayWrite() {
    return this.#book.state.writable && !this.#players.haveChanged;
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

  #showRamschRound(isOn, left) {
    if (!byId("ramsch-round")) return;
    byId("ramsch-round").hidden = !isOn;
    byId("ramsch-cancel").hidden = !left;
    byId("ramsch-left").textContent = fill(ngettext("Ramsch round: %(left)s game", "Ramsch round: %(left)s games", left), { left });
  }

  #targetAt(number, mode) {
    return { number, mode, seen: this.#book.seen(number), players: this.#book.playersAt(number), id: randomId() };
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
    const { number, mode, seen, players, id, waiting } = this.#target;
    const agreed = await this.#vet(mode === "insert" ? number - 0.5 : number, hand);
    if (!agreed) return;
    const change = { number, hand, summary, replaces: seen(), players, ...agreed };
    if (waiting) {
      this.#outbox.amend(waiting, { ...change, reason: this.#reason });
    } else if (mode !== "insert") {
      this.#queue({ ...change, corrects: mode === "correct" });
    } else if (!(await this.#sendNow("POST", `hands/${number}/insert/`, { ...hand, players, entry_id: id, ...agreed }, seen))) {
      return;
    }
    this.#reset();
    // With large text the pad is taller than the screen, and the next game begins at its top.
    byId("turn-title").scrollIntoView({ block: "nearest" });
  }

  /** A pad may object to a change, or ask first. Resolves to what is sent with it, or to null. */
  async #vet(place, hand) {
    if (!this.#pad.vet) return {};
    const answer = await this.#pad.vet(this.#book.handsWith(), this.#book.handsWith([[place, hand]]), place);
    if (!answer?.refusal) return answer;
    this.#message = answer.refusal;
    this.show();
    byId("entry-message").scrollIntoView({ block: "nearest" });
    return null;
  }

  #queue(change) {
    if (this.#lacksReason()) return false;
    this.#outbox.add({ ...change, reason: this.#reason });
    return true;
  }

  async #edit(number) {
    if (!this.#mayWrite) return byId("players-confirm").focus();
    const players = this.#book.playersAt(number);
    const { hand, summary } = this.#book.lines[number] ?? {};
    const seen = this.#book.seen(number);
    byId("line-title").textContent = fill(gettext("Game %(number)s"), { number });
    byId("line-summary").textContent = hand ? summary : gettext("No entry");
    byId("line-remove").textContent = hand ? gettext("Remove; later games move up") : gettext("Close the gap; later games move up");
    const mode = await ask(byId("line-dialog"));
    if (mode === "remove") {
      const agreed = !this.#lacksReason() && (await this.#vet(number, null));
      if (!agreed) return;
      const removal = { players, close_gap: true, entry_id: randomId(), ...agreed };
      await this.#sendNow("DELETE", `hands/${number}/`, removal, seen);
    } else if (mode) {
      this.#open(mode === "correct" ? hand : null, this.#targetAt(number, mode));
    }
  }

  async #editWaiting(id) {
    if (this.#players.haveChanged) return byId("players-confirm").focus();
    const change = this.#outbox.changes.find((each) => each.id === id);
    if (!change || !(await askAboutWaiting(change, this.#outbox, this.#book))) return;
    this.#open(change.hand, { ...this.#targetAt(change.number, "correct"), waiting: id });
  }

  #open(hand, target) {
    this.#pad.load(hand);
    this.#aim(target);
    byId("turn-title").focus();
    byId("turn-title").scrollIntoView();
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

  #startRound(kind) {
    this.#rounds.start(kind);
    this.show();
  }

  /** A round that is known to this phone alone ends without the server. */
  async #cancelRounds(kind) {
    await this.#rounds.forget(kind);
    const next = this.#book.lastNumber + 1;
    this.show();
    if (this.#book.leftOf(kind, next)) await this.#sendNow("DELETE", `${kind}/`, { players: this.#book.playersAt(next) });
  }

  /** For changes that move other games: waiting hands would end up at the wrong numbers. */
  async #sendNow(method, path, body, seen) {
    await this.#outbox.flush();
    const waiting = this.#outbox.changes.length > 0;
    const sent = { ...body, replaces: seen?.(), reason: this.#reason };
    const answer = waiting ? NO_ANSWER : await this.#outbox.request(method, path, sent);
    if (waiting && this.#outbox.refusal) this.#message = gettext("This phone still holds games that have not been sent.");
    else this.#message = answer.ok ? "" : reasonOf(answer);
    await this.#refresh();
    this.show();
    return answer.ok;
  }
}
