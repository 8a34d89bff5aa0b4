// A hint, in Skat's words.
import { fill } from "../../dom.js";
import { cardName } from "../deck.js";
import { contractName } from "./words.js";

export function advice(view, action) {
  const [code, first, second] = action.split(".");
  const offer = view.offers.find((each) => each.code === code);
  if (offer) {
    const game = contractName(offer.contract);
    if (!first) return game;
    return fill(gettext("%(game)s, lay away %(first)s and %(second)s"), { game, first: cardName(first), second: cardName(second) });
  }
  if (view.phase === "exchange") return fill(gettext("Lay away %(first)s and %(second)s"), { first: cardName(code), second: cardName(first) });
  const words = { push: gettext("Push it on"), pass: gettext("Pass (weg)"), hold: gettext("Hold (ja)"), take: gettext("Take the skat"), kontra: "Kontra", re: "Re" };
  return words[action] ?? fill(gettext("Bid %(bid)s"), { bid: action });
}
