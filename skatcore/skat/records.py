"""Deals as records of the International Skat Server, one a line. See docs/games/records.md."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from skatcore.errors import IllegalError, RuleError, UnreadableError
from skatcore.skat.auction import HOLD, PASS
from skatcore.skat.deal import GIVE_UP, KONTRA, RE, TAKE, Deal, new_deal
from skatcore.skat.declaration import DECLARATION
from skatcore.skat.hand import RAMSCH
from skatcore.skat.pushing import LAID_AWAY, PUSH
from skatcore.skat.terms import read_figure
from skatcore.skat.tricks import SEATS
from skatcore.skat.view import SWITCHES, Options, Phase

LONGEST_RECORD = 10_000
_TAG = re.compile(r"\b([A-Z][A-Z0-9]?)\[([^\[\]]*)\]")
_ID = re.compile(r"\bID\[([^\[\]]{1,80})\]")
_DEPARTURE = re.compile(r"(?:TI|LE)\.([012])")
_FIGURE = re.compile(r"[0-9]{1,9}")
_SHOW_CARDS = "SC"
_HIDDEN_CARD = "??"
_MOVE_OF = {HOLD: "y", PASS: "p", TAKE: "s", GIVE_UP: "RE", KONTRA: "KONTRA", RE: "REKONTRA"}
_MOVE_OF[PUSH] = "PUSH"
_ACTION_OF = {move: action for action, move in _MOVE_OF.items()}


@dataclass(frozen=True, slots=True)
class Record:
    """To step through it, apply `deal.actions` to `new_deal(deal.cards, deal.options)`."""

    id: str
    names: tuple[str, ...]
    deal: Deal  # without a result only if a player left before the card play


def read_record(line: str) -> Record:
    """Replay a record's moves under the rules. Its own result is ignored."""
    if len(line) > LONGEST_RECORD:
        raise UnreadableError("A record has at most %(most)s characters.", most=LONGEST_RECORD)
    line = line.strip().removeprefix("\ufeff")
    tags = dict(_TAG.findall(line))
    if not (line.startswith("(;") and line.endswith(";)") and "MV" in tags):
        raise UnreadableError("A record has the form (;ID[…]MV[…] ;).")
    words = tags["MV"].split()
    if len(words) % 2 or words[:1] != ["w"]:
        raise UnreadableError("The moves must be pairs of who and what, starting with the deal.")
    deal = new_deal(words[1].split("."), _options(tags))
    deal = _replay(deal, _without_hidden(list(zip(words[2::2], words[3::2], strict=True))))
    return Record(tags.get("ID", ""), tuple(tags.get(f"P{seat}", "") for seat in SEATS), deal)


def replay_lines(lines: Iterable[str]) -> Iterator[str]:
    """For each record its ID, a tab, and its list entry or why it is refused."""
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        found = _ID.search(line, 0, LONGEST_RECORD)
        record_id = _plain(found[1]) if found else f"line {number}"
        try:
            answer = _entry(read_record(line).deal)
        except RuleError as error:
            answer = f"illegal: {error}"
        yield f"{record_id}\t{answer}"


def write_record(deal: Deal, record_id: str, names: Sequence[str]) -> str:
    moves = ["w " + ".".join(deal.cards)]
    skat = ".".join(deal.cards[30:])
    for seat, action in deal.actions:
        moves.append(f"{seat} {_MOVE_OF.get(action, action)}")
        if action == TAKE:
            moves.append(f"w {skat}")
        elif LAID_AWAY.fullmatch(action):
            skat = action
    tags = {"GM": "Skat", "PC": "Skatwerk", "ID": record_id}
    tags |= {f"P{seat}": name for seat, name in zip(SEATS, names, strict=True)}
    if house_rules := [rule for rule in SWITCHES if getattr(deal.options, rule)]:
        tags["HR"] = " ".join(house_rules)
    if deal.options.ramsch_cap:
        tags["RC"] = str(deal.options.ramsch_cap)
    tags |= {"MV": " ".join(moves) + " ", "R": _summary(deal)}
    return "(;" + "".join(f"{tag}[{_plain(value)}]" for tag, value in tags.items()) + " ;)"


def _options(tags: dict[str, str]) -> Options:
    house_rules = tags.get("HR", "").split()
    if not set(house_rules) <= set(SWITCHES):
        raise UnreadableError(
            "The only house rules in a record are: %(rules)s.", rules=", ".join(SWITCHES)
        )
    cap = None
    if written := tags.get("RC"):
        cap = read_figure(int(written) if _FIGURE.fullmatch(written) else None, "ramsch_cap")
    return Options(**{rule: rule in house_rules for rule in SWITCHES}, ramsch_cap=cap)


def _without_hidden(moves: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Old records hide the cards played just before someone left, which decide nothing."""
    for at, (who, what) in enumerate(moves):
        if who == "w" and _DEPARTURE.fullmatch(what):
            before = moves[:at]
            while before and before[-1][1] == _HIDDEN_CARD:
                before.pop()
            return [*before, (who, what)]
    return moves


def _replay(deal: Deal, moves: list[tuple[str, str]]) -> Deal:
    named_game = ""  # a declaration whose cards follow as a move of their own
    for who, what in moves:
        if who == "w":
            if departure := _DEPARTURE.fullmatch(what):
                return _after_departure(deal, int(departure[1]))
            if sorted(what.split(".")) != sorted(deal.picked_up):
                raise IllegalError("The skat that is shown is not the one that was taken.")
            continue
        if who not in ("0", "1", "2"):
            raise UnreadableError("A move is made by seat 0, 1 or 2, or by w.")
        seat = int(who)
        if deal.phase is Phase.PLAY and what.split(".")[0] == _SHOW_CARDS:
            continue
        if named_game:
            what, named_game = f"{named_game}.{what}", ""
        elif deal.phase is Phase.DISCARD and seat == deal.declarer and what.isalpha():
            named_game = what
            continue
        deal = deal.apply(seat, _action(what, deal))
    if not deal.result:
        raise IllegalError("The moves stop before the deal is over.")
    return deal


def _action(move: str, deal: Deal) -> str:
    code, *cards = move.split(".")
    if "O" in code and DECLARATION.fullmatch(move):
        # An ouvert may go on to list the open cards.
        return ".".join([code, *cards[: 2 if deal.took_skat else 0]])
    return _ACTION_OF.get(move, move)


def _after_departure(deal: Deal, leaver: int) -> Deal:
    """During the play of a declared game, the whole side of whoever left has given up."""
    side = [seat for seat in SEATS if (seat == deal.declarer) == (leaver == deal.declarer)]
    for seat in side:
        if GIVE_UP in deal.legal_actions(seat):
            deal = deal.apply(seat, GIVE_UP)
    return deal


def _entry(deal: Deal) -> str:
    if not deal.result:
        return "0"
    if deal.result.hand.game == RAMSCH:
        return " ".join(map(str, deal.result.entries))
    return str(sum(deal.result.entries))


def _summary(deal: Deal) -> str:
    result, declarer = deal.result, deal.declarer
    if not result:
        raise IllegalError("A deal has no record before it is over.")
    if result.hand.game == RAMSCH:
        return " ".join([RAMSCH, *(f"v{seat}:{result.entries[seat]}" for seat in SEATS)])
    if declarer is None or not result.valuation:
        return "passed"
    return (
        f"d:{declarer} {'win' if result.valuation.won else 'loss'} v:{result.valuation.entry} "
        f"m:{result.hand.matadors} {'overbid' if result.overbid else 'bidok'} "
        f"p:{result.points[declarer]} t:{result.tricks[declarer]} "
        f"s:{result.hand.schneider:d} z:{result.hand.schwarz:d}"
    )


def _plain(text: str) -> str:
    """The format has no escapes, so nothing may close a tag or break the line."""
    text = text.replace("[", "(").replace("]", ")")
    return "".join(char if char.isprintable() else " " for char in text)
