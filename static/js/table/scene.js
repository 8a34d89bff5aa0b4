// One moment at the table: a snapshot, less the cards that have not been shown travelling yet.
const PLACES = { 3: ["bottom", "left", "right"], 4: ["bottom", "left", "top", "right"] };

/** Every card played so far, in order. The last card of a trick names who `takes` it. */
export function playsOf(view) {
  const players = view.card_counts.length;
  return [...view.tricks, { leader: view.leader, cards: view.trick }].flatMap(({ leader, cards, winner }) =>
    cards.map((card, index) => ({
      card,
      position: (leader + index) % players,
      takes: index === players - 1 ? winner : undefined,
    })),
  );
}

export class Scene {
  /** `played` cards are out, of which `cleared` have been gathered. `act`, `ready` and `tell` send. */
  constructor(snapshot, { clockwise, played, cleared, settled, sending, act, ready, tell }) {
    Object.assign(this, { snapshot, clockwise, settled, sending, act, ready, tell });
    this.deal = snapshot.deal;
    this.view = snapshot.deal?.view ?? null;
    const plays = this.view ? playsOf(this.view) : [];
    this.gathered = plays.slice(0, cleared);
    this.onTable = plays.slice(cleared, played);
    this.toCome = plays.slice(played);
  }

  get playing() {
    return this.snapshot.state === "playing" && this.view !== null;
  }

  /** The position that everyone is looking at, or null. */
  get toAct() {
    if (!this.playing || this.onTable.at(-1)?.takes !== undefined) return null;
    return this.toCome[0]?.position ?? this.view.to_act;
  }

  get myTurn() {
    return this.settled && this.toAct !== null && this.toAct === this.view.seat;
  }

  get over() {
    return this.settled && Boolean(this.view?.result);
  }

  get lastTrick() {
    return this.view ? this.gathered.slice(-this.view.card_counts.length) : [];
  }

  allows(action) {
    return this.playing && this.view.legal.includes(action);
  }

  seatAt(position) {
    return this.snapshot.seats.find((seat) => seat.position === position);
  }

  nameAt(position) {
    return this.seatAt(position).name;
  }

  cardsHeld(position) {
    return this.view.card_counts[position] + this.toCome.filter((play) => play.position === position).length;
  }

  tricksTaken(position) {
    return this.gathered.filter((play) => play.takes === position).length;
  }

  /** The viewer sits at the bottom, and people keep their places from deal to deal. */
  placeOf({ seat }) {
    const count = this.snapshot.seats.length;
    const steps = (seat - (this.snapshot.you ?? 1)) * (this.clockwise ? 1 : -1);
    return PLACES[count][(steps + count) % count];
  }

  placeAt(position) {
    return this.placeOf(this.seatAt(position));
  }
}
