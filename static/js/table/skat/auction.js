// Bidding, holding and passing.
import { element, fill } from "../../dom.js";
import { button, row } from "../controls.js";

let jump = {};

export function auctionTurn(scene, redraw) {
  const { view } = scene;
  const pass = button("pass", gettext("Pass (weg)"), () => scene.act("pass"), { className: "large" });
  const main = { className: "large primary" };
  if (scene.allows("hold")) {
    const hold = button("hold", gettext("Hold (ja)"), () => scene.act("hold"), main);
    const name = scene.nameAt(view.calls.at(-1).seat);
    return {
      prompt: fill(gettext("%(name)s bids %(bid)s. Do you hold?"), { name, bid: view.bid }),
      controls: [element("p", { className: "standing-bid" }, `${view.bid}?`), row("bidding", hold, pass)],
    };
  }

  const moment = `${scene.deal.number}.${scene.deal.moves}`;
  const bid = jump.moment === moment ? jump.bid : `${view.next_bid}`;
  const bids = view.legal.filter((action) => action !== "pass");
  const raise = button("bid", fill(gettext("Bid %(bid)s"), { bid }), () => scene.act(bid), main);
  const onchange = ({ target }) => {
    jump = { moment, bid: target.value };
    redraw();
  };
  const options = bids.map((value) => element("option", { defaultSelected: value === bid }, value));
  const jumps = element("label", { className: "jump" }, gettext("Jump to"), element("select", { name: "jump", onchange }, ...options));
  return { prompt: gettext("Your turn to bid"), controls: [bids.length > 1 ? jumps : "", row("bidding", raise, pass)] };
}
