// What has been typed for a deal of Jass: one team's card points, from which the other's follow.

export class Count {
  #total;
  /** @type {number | null} The team that is typed for. */
  team = null;
  typed = "";
  match = false;
  // The figure was not typed for this team just now, so a digit begins a new one.
  #isGiven = false;

  /**
   * @param {number} total
   * @param {{ points: number[], match?: boolean } | null} hand
   */
  constructor(total, hand = null) {
    this.#total = total;
    if (!hand) return;
    this.#give(hand.points[1] > hand.points[0] ? 2 : 1, hand.points);
    this.match = Boolean(hand.match);
  }

  get points() {
    if (!this.typed || Number(this.typed) > this.#total) return null;
    const pair = [Number(this.typed), this.#total - Number(this.typed)];
    return this.team === 1 ? pair : pair.reverse();
  }

  /** The team with all the points. It may still have lost a trick that was worth nothing. */
  get teamWithAll() {
    return (this.points?.indexOf(this.#total) ?? -1) + 1 || null;
  }

  /**
   * Points that have been typed stay with their team.
   * @param {number} team
   */
  choose(team) {
    if (team !== this.team) this.#give(team, this.points);
  }

  /** @param {string} digit */
  type(digit) {
    this.#set(this.#isGiven ? digit : (this.typed + digit).slice(0, 3));
  }

  erase() {
    this.#set(this.typed.slice(0, -1));
  }

  /** After a 0, the Match is the other team's. */
  toggleMatch() {
    if (this.match) return this.#set("");
    this.team = this.teamWithAll ?? this.team;
    this.typed = String(this.#total);
    this.match = this.#isGiven = true;
  }

  /** @param {string} typed */
  #set(typed) {
    this.typed = typed;
    this.match = this.#isGiven = false;
  }

  /**
   * @param {number} team
   * @param {number[] | null} points
   */
  #give(team, points) {
    this.team = team;
    this.typed = String(points?.[team - 1] ?? "");
    this.#isGiven = true;
  }
}
