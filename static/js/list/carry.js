// A browser keeps each address's storage apart, so a link takes the games to a server's new address.
// They travel in its fragment, which needs neither the old server nor HTTPS.

/** @typedef {{ token: string, copy: import("./kept.js").Copy, changes: { id: string }[] }} Luggage */

const MARK = "#games=";

/**
 * @param {string} typed An address as people type it. Null if it is none.
 * @param {{ protocol: string, port: string }} here Supplies what was left out.
 * @param {Luggage} luggage
 */
export function carryingLink(typed, here, luggage) {
  const address = typed.replace(/\s/g, "").replaceAll(",", ".");
  const isWhole = /^https?:\/\//i.test(address);
  try {
    const url = new URL(isWhole ? address : `${here.protocol}//${address}`);
    if (!isWhole && !/:\d/.test(address)) url.port = here.port;
    return `${url.origin}/t/${luggage.token}/${MARK}${encodeURIComponent(JSON.stringify(luggage))}`;
  } catch {
    return null;
  }
}

/**
 * @param {string} fragment
 * @param {string} token Of this page's list. Another list's games are not taken.
 * @returns {Luggage | null}
 */
export function carriedIn(fragment, token) {
  if (!fragment.startsWith(MARK)) return null;
  try {
    const luggage = JSON.parse(decodeURIComponent(fragment.slice(MARK.length)));
    return luggage.token === token ? luggage : null;
  } catch {
    return null;
  }
}
