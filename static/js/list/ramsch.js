import { ask, byId, fill } from "../dom.js";

/**
 * Asks for the loser's card points, or everyone's, beginning with those of the Ramsch `before`.
 * `charge` words what an answer would cost. The dialog stays open until the points are possible.
 */
export async function askRamsch(turn, { ramschPoints: allPoints, ramschFewest }, before, charge) {
  const dialog = byId("ramsch-dialog");
  const rows = [...dialog.querySelectorAll(".ramsch-seat")].map((row, index) => ({
    seat: index + 1,
    row,
    points: row.querySelector("[type=number]"),
    noTrick: row.querySelector("[type=checkbox]"),
  }));
  const playing = rows.filter(({ seat }) => turn.playing.includes(seat));
  dialog.querySelector("form").reset();
  for (const { seat, row } of rows) {
    row.hidden = !turn.playing.includes(seat);
    row.querySelector("label").textContent = turn.names[seat] ?? "";
  }

  const { pushes } = dialog.querySelector("form").elements;
  if (pushes) pushes.value = before?.pushes ?? 0;
  const wereAllGiven = before?.points?.reduce((sum, each) => sum + each) === allPoints;
  for (const { seat, points, noTrick } of playing) {
    points.value = before?.points?.[seat - 1] || (wereAllGiven ? 0 : "");
    noTrick.checked = Boolean(before?.no_trick?.includes(seat));
  }

  // A Ramsch from paper has entries in place of card points. They stay unless points are typed.
  const onPaper = before?.entries?.length ? playing.map(({ seat }) => `${turn.names[seat]} ${before.entries[seat - 1]}`.replace(/-(?=\d+$)/, "−")) : null;
  const keepsPaper = () => Boolean(onPaper) && playing.every(({ points }) => points.value === "");
  const note = gettext("From the paper list: %(entries)s. This stays unless you type card points.");
  byId("ramsch-paper").hidden = !onPaper;
  byId("ramsch-paper").textContent = onPaper ? fill(note, { entries: onPaper.join(", ") }) : "";

  const answer = () => ({
    ...(keepsPaper()
      ? { entries: before.entries }
      : {
          points: rows.map(({ row, points }) => (row.hidden ? 0 : Number(points.value || points.placeholder))),
          no_trick: playing.filter(({ noTrick }) => noTrick.checked).map(({ seat }) => seat),
        }),
    ...(Number(pushes?.value) ? { pushes: Number(pushes.value) } : {}),
  });

  dialog.oninput = () => {
    for (const { points, noTrick } of playing) {
      if (noTrick.checked) points.value = "0";
      else if (points.readOnly) points.value = "";
      points.readOnly = noTrick.checked;
    }
    const sum = playing.reduce((total, { points }) => total + Number(points.value), 0);
    const open = playing.filter(({ points }) => points.value === "");
    const rest = open.length === 1 && sum <= allPoints ? allPoints - sum : 0;
    for (const { points } of playing) points.placeholder = open.length === 1 ? rest : "";
    const isAlone = open.length === 2 && sum > 0 && sum <= allPoints;
    const isPossible = keepsPaper() || sum + rest === allPoints || (isAlone && sum >= ramschFewest);
    const lack = isAlone
      ? fill(gettext("The loser has at least %(fewest)s card points."), { fewest: ramschFewest })
      : fill(gettext("%(sum)s of %(all)s card points"), { sum: sum + rest, all: allPoints });
    byId("ramsch-sum").textContent = isPossible ? charge(answer()) : lack;
    byId("ramsch-save").disabled = !isPossible;
  };
  dialog.oninput();

  return (await ask(dialog)) ? answer() : null;
}
