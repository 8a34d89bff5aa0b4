// The two short lines with which a pad's key names a player.

const LETTERS_ON_A_KEY = 8;

/** @param {string} name */
const labelOf = (name) => / \((.+)\)$/.exec(name)?.[1] ?? "";

/**
 * A namesake's label takes the surname's place. A long one is cut off on the key, so it loses
 * the opening words that it shares with another at the table.
 * @param {string} name
 * @param {string[]} everyone
 * @returns {[string, string]}
 */
export function keyLines(name, everyone) {
  const [first = "", ...rest] = name.split(" ");
  const label = labelOf(name);
  if (label.length <= LETTERS_ON_A_KEY) return [first, label || rest.join(" ")];
  const others = everyone.filter((other) => other !== name).map((other) => labelOf(other).split(" "));
  const words = label.split(" ");
  const shared = others.map((other) => words.findIndex((word, at) => word !== other[at]));
  return [first, words.slice(Math.max(0, ...shared)).join(" ")];
}
