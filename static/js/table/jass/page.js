// Jass at the shared card table. The hooks are described in ../table.js.
import { element, fill } from "../../dom.js";
import { button } from "../controls.js";
import { startTable } from "../table.js";
import { choicePanel, columns, faceDown } from "../partners.js";
import * as report from "./report.js";
import { actionName, DECKS, modeName, modeSign } from "./words.js";

function turn(scene) {
  const { view, deal } = scene;
  if (view.phase !== "mode") return {};
  const factors = Object.fromEntries(deal.offers.map(({ action, factor }) => [action, factor]));
  const label = (mode) => [modeSign(mode), modeName(mode), factors[mode] > 1 ? element("small", {}, `×${factors[mode]}`) : ""];
  const panel = choicePanel(scene, "modes", Object.keys(factors), label);
  if (!scene.allows("push")) {
    return { prompt: fill(gettext("%(name)s pushes: name trumps"), { name: scene.nameAt(0) }), controls: [panel] };
  }
  panel.append(button("push", actionName("push"), () => scene.act("push"), { className: "push" }));
  return { prompt: gettext("Name trumps, or push"), controls: [panel] };
}

startTable({
  ...report,
  decks: DECKS,
  clockwise: false,
  turn,
  advice: (view, action) => actionName(action),
  hand: (scene) => ({ faceDown: faceDown(scene) }),
  columns,
});
