// The buttons that build a Skat hand. Every value and every implied level is looked up in the
// table that the engine generates; no rule is written here.
import { ask, byId, element, fill, signed } from "../dom.js";
import { keyLines } from "./key-names.js";
import { gameKey, isAtTheLimit, lineOf, showTotals } from "./skat-sums.js";

export class Pad {
  #root = byId("pad");
  #values;
  #turn;
  #choice;
  #loaded;
  #onTouch;
  #onHand;

  constructor(values, { onTouch, onHand }) {
    this.#values = { ...values, games: { ...values.games, ...values.ownGames }, shares: values.sharesByScoring[values.scoring] };
    this.#onTouch = onTouch;
    this.#onHand = onHand;
    this.load(null);
    this.#root.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      // The second half of a double tap would enter a second passed deal.
      if (button && !(button.dataset.book && event.detail > 1)) this.#press(button.dataset);
    });
  }

  load(hand) {
    const { declarer, matadors, bid } = hand ?? {};
    const game = gameKey(hand ?? {});
    this.#loaded = hand;
    const on = (names) => names.filter((name) => hand?.[name]);
    this.#choice = {
      declarer,
      game: game in this.#values.games ? game : undefined,
      matadors,
      bid,
      levels: on(this.#values.levels).join(),
      doublings: hand ? on(this.#values.doublings) : null,
      rare: Math.abs(matadors) > 4,
    };
  }

  show(turn) {
    this.#turn = turn;
    const { declarer, game, matadors, levels, rare } = this.#choice;
    const rules = this.#rules;
    this.#mark("declarer", (seat) => [Number(seat) === declarer, turn.playing.includes(Number(seat))]);
    this.#mark("game", (name) => [name === game, true]);
    this.#mark("matadors", (count) => [Number(count) === matadors, count in rules.rows]);
    this.#mark("level", (name) => [levels.split(",").includes(name), name in rules.toggles[levels]]);
    this.#mark("doubling", (name) => [this.#doublings.includes(name), true]);
    for (const button of this.#root.querySelectorAll("[data-declarer]")) {
      const name = turn.names[button.dataset.declarer] ?? "–";
      const [first, second] = keyLines(name, Object.values(turn.names));
      button.replaceChildren(element("span", {}, first), " ", element("span", {}, second));
    }
    for (const button of this.#root.querySelectorAll("[data-more]")) button.disabled = !(5 in rules.rows);
    for (const button of this.#root.querySelectorAll("[data-book=passed], [data-book=ramsch], [data-book=free]")) {
      button.ariaPressed = (!game && button.dataset.book === this.#loaded?.game) || null;
    }
    byId("matadors").classList.toggle("all", rare);
    this.#showValue();
  }

  isDecided(book) {
    return isAtTheLimit(book, this.#values);
  }

  showTotals(book) {
    showTotals(book, this.#values);
  }

  get #rules() {
    return this.#values.games[this.#choice.game ?? "clubs"];
  }

  get #row() {
    const { game, matadors, levels } = this.#choice;
    return game && this.#rules.rows[matadors ?? 0]?.[levels];
  }

  /** The entry, if the bid of the game being corrected is above its value. */
  get #overbidEntry() {
    const { bid } = this.#choice;
    return bid > this.#row?.won ? this.#rules.overbid[bid] : undefined;
  }

  get #doublings() {
    return this.#choice.doublings ?? (this.#turn.bock ? ["bock"] : []);
  }

  get #doubled() {
    return this.#values.doubled[this.#doublings.join()];
  }

  #showValue() {
    const row = this.#row;
    const ready = Boolean(row) && this.#turn.playing.includes(this.#choice.declarer);
    const calculation = byId("calculation");
    const overbid = this.#overbidEntry;
    const bidText = overbid ? `, ${fill(gettext("overbid at %(bid)s"), this.#choice)}` : "";
    calculation.textContent = ready ? row.text + bidText + this.#doubled.text : this.#missing();
    calculation.classList.toggle("waiting", !ready);
    for (const outcome of ["won", "lost"]) {
      byId(outcome).disabled = !ready;
      const entry = (outcome === "lost" && overbid) || row?.[outcome];
      byId(outcome).lastElementChild.textContent = ready ? signed(entry * this.#doubled.factor) : "";
    }
    byId("overbid").ariaPressed = Boolean(overbid) || null;
    byId("overbid").disabled = !ready || !this.#higherBids().length;
  }

  #missing() {
    if (!this.#turn.playing.includes(this.#choice.declarer)) return gettext("Who is the declarer?");
    return this.#choice.game ? gettext("With or without how many?") : gettext("Which game?");
  }

  #mark(key, judge) {
    for (const button of this.#root.querySelectorAll(`[data-${key}]`)) {
      const [pressed, possible] = judge(button.dataset[key]);
      button.setAttribute("aria-pressed", pressed && possible);
      button.disabled = !possible;
    }
  }

  #press({ declarer, game, matadors, more, level, doubling, book }) {
    const choice = this.#choice;
    if (declarer) choice.declarer = Number(declarer);
    else if (game) this.#chooseGame(game);
    else if (matadors) choice.matadors = Number(matadors);
    else if (more) choice.rare = true;
    else if (level) choice.levels = this.#rules.toggles[choice.levels][level];
    else if (doubling) choice.doublings = this.#doubled.toggles[doubling];
    else if (!book) return;
    this.#onTouch();
    if (book) this.#book(book);
  }

  #chooseGame(game) {
    const choice = this.#choice;
    choice.game = game;
    if (!(choice.matadors in this.#rules.rows)) choice.matadors = undefined;
    if (!(choice.levels in this.#rules.toggles)) choice.levels = "";
  }

  async #book(kind) {
    const bock = this.#doublings.includes("bock");
    if (kind === "passed") return this.#onHand({ game: "passed", bock }, gettext("Passed"));
    // A list that has one of these rules has loaded its module with the dialog, so no network is needed.
    if (kind === "ramsch") {
      const { askRamsch } = await import("./ramsch.js");
      const before = this.#loaded?.game === "ramsch" ? this.#loaded : null;
      const ramsch = await askRamsch(this.#turn, this.#values, before, (said) => this.#charge({ game: kind, bock, ...said }));
      const hand = { game: kind, bock, ...ramsch };
      return ramsch && this.#onHand(hand, `Ramsch: ${this.#charge(hand)}`);
    }
    if (kind === "free") {
      const { askFreeLine } = await import("./free-line.js");
      const line = await askFreeLine(this.#turn, this.#loaded?.game === kind ? this.#loaded : null);
      const hand = { game: kind, ...line };
      return line && this.#onHand(hand, `${line.note}: ${this.#charge(hand)}`);
    }
    if (kind === "overbid") {
      const answer = await this.#askBid();
      if (!answer) return;
      this.#choice.bid = answer === "none" ? undefined : Number(answer);
      if (answer === "none") return this.#onTouch();
    }
    const overbid = kind !== "won" && this.#overbidEntry;
    // A game that is now won, or a Null, cannot keep a bid above its value.
    const bid = overbid || this.#choice.bid <= this.#row.won ? this.#choice.bid : undefined;
    // Whether an overbid game had its 61 card points changes nothing, and stays as it was said.
    const won = overbid ? Boolean(this.#loaded?.won && this.#loaded.bid === bid) : kind === "won";
    const { declarer, game, matadors, levels } = this.#choice;
    const flags = [...levels.split(","), ...this.#doublings].filter(Boolean).map((name) => [name, true]);
    const hand = { game, declarer, matadors, bid, won, ...Object.fromEntries(flags), ...this.#rules.fields };
    if (this.#row.redeal && (this.#loaded?.game === game && this.#loaded.hand ? this.#loaded.redeal : this.#turn.ramsch)) hand.redeal = true;
    const entry = (overbid || this.#row[kind]) * this.#doubled.factor;
    this.#onHand(hand, `${this.#turn.names[declarer]}: ${this.#rules.name} ${signed(entry)}${hand.redeal ? `, ${gettext("dealt again")}` : ""}`);
  }

  #charge(hand) {
    const { seats, entry } = lineOf(hand, this.#values);
    return seats.map((seat) => `${this.#turn.names[seat]} ${signed(entry)}`).join(", ");
  }

  #higherBids() {
    return Object.entries(this.#rules.overbid).filter(([bid]) => Number(bid) > this.#row.won);
  }

  async #askBid() {
    const buttons = this.#higherBids().map(([bid, entry]) => {
      const cost = element("small", { className: "negative" }, signed(entry * this.#doubled.factor));
      return element("button", { value: bid, ariaPressed: Number(bid) === this.#choice.bid || null }, bid, " ", cost);
    });
    byId("bids").replaceChildren(...buttons);
    byId("not-overbid").hidden = !this.#overbidEntry;
    return ask(byId("overbid-dialog"));
  }
}
