// Bock and Ramsch rounds: what is to come, and the menu's buttons that add and end them.
import { fill } from "../dom.js";
import { button } from "./controls.js";

/**
 * @typedef {{ kind: "bock" | "ramsch", applies: boolean, to_come: number, first: number | null }} Round
 * @typedef {{ snapshot: { rounds: Round[], you: number | null }, playing: boolean, tell: (message: object) => void }} Scene
 */

const WORDS = {
  bock: { name: gettext("Bock round"), add: gettext("Add a Bock round"), end: gettext("End the Bock round") },
  ramsch: { name: gettext("Ramsch round"), add: gettext("Add a Ramsch round"), end: gettext("End the Ramsch round") },
};

/** @param {Scene} scene */
export const isBock = ({ snapshot }) => snapshot.rounds.some(({ kind, applies }) => kind === "bock" && applies);

/** @param {Scene} scene */
export function roundsToCome({ snapshot }) {
  const sentence = (/** @type {number} */ count) => ngettext("%(round)s: the next game", "%(round)s: the next %(count)s games", count);
  return snapshot.rounds
    .filter(({ to_come }) => to_come)
    .map(({ kind, to_come: count }) => fill(sentence(count), { round: WORDS[kind].name, count }));
}

/**
 * They close the dialog that they stand in.
 * @param {Scene | null} scene
 */
export function roundButtons(scene) {
  if (!scene?.playing || scene.snapshot.you === null) return [];
  /** @type {(name: string, label: string, message: object) => HTMLElement} */
  const sending = (name, label, message) => button(name, label, () => scene.tell(message), { type: "submit" });
  return scene.snapshot.rounds.flatMap(({ kind, first, to_come }) => [
    ...(first ? [sending(kind, WORDS[kind].add, { type: "round", kind, first })] : []),
    ...(to_come ? [sending(`end-${kind}`, WORDS[kind].end, { type: "end_rounds", kind })] : []),
  ]);
}
