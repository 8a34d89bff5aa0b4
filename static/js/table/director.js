// Turns snapshots, which may skip moves, into play that can be followed: one card after another,
// and each trick left lying long enough to be read.
import { byId, fill } from "../dom.js";
import { setClock } from "./clock.js";
import { cardName } from "./deck.js";
import { cardInHand } from "./hand.js";
import { speak } from "./messages.js";
import { playsOf, Scene } from "./scene.js";
import { plateAt } from "./seats.js";
import { sound } from "./sound.js";
import { drawStage } from "./stage.js";
import { gatherTrick, throwCard } from "./trick.js";

const TRAVEL_MS = 280;
const SHORTEST_LOOK_MS = 900;
const LONGEST_BACKLOG = 9;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Director {
  scene = null;
  #game;
  #send;
  #latest = null;
  #shown = null;
  #played = 0;
  #cleared = 0;
  #running = false;
  #sending = false;

  constructor(game, send) {
    this.#game = game;
    this.#send = send;
  }

  async receive(snapshot, isStillSending) {
    this.#latest = snapshot;
    this.#sending = isStillSending;
    setClock(snapshot.deal?.seconds_left ?? null);
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#shown !== this.#latest) await this.#present(this.#latest);
    } finally {
      this.#running = false;
    }
  }

  redraw() {
    if (this.scene) this.#draw(this.scene.settled);
  }

  async #present(snapshot) {
    const before = this.#shown?.deal;
    const { deal } = snapshot;
    const plays = deal ? playsOf(deal.view) : [];
    const sameDeal = Boolean(deal) && deal.number === before?.number;
    const backlog = plays.length - this.#played;
    this.#shown = snapshot;

    if (deal && !sameDeal) {
      speak(fill(gettext("Game %(number)s"), deal));
      sound("deal");
    }
    if (deal) this.#game.news(this.#stage(false), sameDeal ? before.view : null).forEach(speak);
    if (sameDeal && backlog >= 0 && backlog <= LONGEST_BACKLOG) {
      for (const play of plays.slice(this.#played)) await this.#showPlay(play);
    }
    this.#played = plays.length;
    this.#cleared = plays.length - (deal?.view.trick.length ?? 0);
    if (snapshot === this.#latest) this.#draw(true);
    // A watcher who may have lost their seat must see the way back, which stands above the table.
    if (deal && !before && !byId("take-back")) byId("card-table").scrollIntoView({ block: "nearest" });
  }

  async #showPlay({ card, position, takes }) {
    const scene = this.#stage(false);
    // Nobody waits for a show at instant pace, or in a tab that is out of sight.
    const pace = document.hidden ? 0 : this.#shown.pace_ms;
    const origin = pace && (cardInHand(card) ?? plateAt(scene.placeAt(position))).getBoundingClientRect();
    this.#played += 1;
    speak(`${scene.nameAt(position)}: ${cardName(card)}`);
    if (pace) {
      this.#draw(false);
      sound("card");
      throwCard(card, origin, TRAVEL_MS);
      await pause(TRAVEL_MS);
    }
    if (takes === undefined) return;
    speak(fill(gettext("The trick goes to %(name)s."), { name: scene.nameAt(takes) }));
    if (pace) {
      await pause(Math.max(SHORTEST_LOOK_MS, pace));
      sound("gather");
      gatherTrick(plateAt(scene.placeAt(takes)).getBoundingClientRect(), TRAVEL_MS);
      await pause(TRAVEL_MS);
    }
    this.#cleared = this.#played;
  }

  #stage(settled) {
    const deal = this.#shown.deal?.number;
    return new Scene(this.#shown, {
      clockwise: this.#game.clockwise,
      played: this.#played,
      cleared: this.#cleared,
      settled,
      sending: this.#sending,
      // A word out of turn, such as Kontra, is not stale merely because a card is still travelling.
      act: (action) => this.#submit({ type: "act", deal, moves: this.#latest.deal?.moves, action }),
      ready: () => this.#submit({ type: "ready", deal }),
      tell: (message) => this.#send({ ...message, deal, moves: this.#latest.deal?.moves }),
    });
  }

  #draw(settled) {
    this.scene = this.#stage(settled);
    drawStage(this.#game, this.scene, () => this.redraw());
  }

  /** One message at a time, so that a double click is one move. */
  #submit(message) {
    if (this.#sending) return;
    this.#sending = this.#send(message);
    this.redraw();
  }
}
