"""Skat in the words that players use."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from skatcore.competition.lineup import PER_TABLE, rounds_for
from skatcore.skat.cards import ALL_POINTS
from skatcore.skat.hand import FREE, OWN, PASSED, RAMSCH, Hand
from skatcore.skat.listing import SCHIEBERAMSCH
from skatcore.skat.rulings import AWARD, PENALTY, ZERO
from skatcore.skat.terms import Terms
from skatcore.skat.value import Valuation

GAME_NAMES = {
    "diamonds": gettext_lazy("Diamonds"),
    "hearts": gettext_lazy("Hearts"),
    "spades": gettext_lazy("Spades"),
    "clubs": pgettext_lazy("suit", "Clubs"),
    "grand": gettext_lazy("Grand"),
    "null": gettext_lazy("Null"),
    RAMSCH: gettext_lazy("Ramsch"),
    PASSED: gettext_lazy("Passed"),
    OWN: gettext_lazy("Own games"),
    FREE: gettext_lazy("Free line"),
}
# The variation selector keeps phones from drawing these as emoji.
SUIT_SIGNS = {"diamonds": "♦\ufe0e", "hearts": "♥\ufe0e", "spades": "♠\ufe0e", "clubs": "♣\ufe0e"}
LEVEL_NAMES = {
    "hand": gettext_lazy("Hand"),
    "schneider": gettext_lazy("Schneider"),
    "schneider_announced": gettext_lazy("Schneider announced"),
    "schwarz": gettext_lazy("Schwarz"),
    "schwarz_announced": gettext_lazy("Schwarz announced"),
    "ouvert": gettext_lazy("Ouvert"),
}
DOUBLING_NAMES = {"kontra": "Kontra", "re": "Re", "bock": "Bock"}
HOUSE_RULE_NAMES = {
    "ramsch": gettext_lazy("Ramsch when all pass"),
    SCHIEBERAMSCH: gettext_lazy("Schieberamsch and Ramsch rounds"),
    "kontra": gettext_lazy("Kontra and Re"),
    "bock": gettext_lazy("Bock rounds"),
    FREE: gettext_lazy("Free lines"),
}
RULING_NAMES = {
    AWARD: gettext_lazy("Game awarded"),
    PENALTY: gettext_lazy("Penalty points"),
    ZERO: gettext_lazy("Series scored zero"),
}
STEP_NAMES = {
    **LEVEL_NAMES,
    "with": pgettext_lazy("matadors", "with"),
    "without": pgettext_lazy("matadors", "without"),
    "game": pgettext_lazy("counting", "game"),
    "schneider_announced": gettext_lazy("announced"),
    "schwarz_announced": gettext_lazy("announced"),
}


def length_in_words(games: int, count: str) -> str:
    if count == PER_TABLE:
        return _("exactly %(games)s deals") % {"games": games}
    words = {"games": games, "deals": 4 * rounds_for(games, count, 4)}
    return _("%(games)s games each (%(deals)s deals at a table of four)") % words


def terms_in_words(terms: Terms) -> list[str]:
    words = [f"{name} {worth}" for name, worth in terms.own_games.items()]
    if terms.ramsch_cap:
        words.insert(0, _("Ramsch up to %(cap)s") % {"cap": terms.ramsch_cap})
    if terms.limit:
        words.insert(0, _("ends at %(limit)s") % {"limit": terms.limit})
    return words


def game_name(hand: Hand) -> str:
    return hand.name or str(GAME_NAMES[hand.game])


def calculation(valuation: Valuation) -> str:
    """As it is counted aloud: "with 2, game 3 × Clubs 12 = 36"."""
    contract = valuation.contract
    game = GAME_NAMES[contract.game]
    if not valuation.steps:
        levels = [LEVEL_NAMES[level] for level in ("ouvert", "hand") if getattr(contract, level)]
        return " ".join(map(str, [game, *levels, "=", valuation.counted]))
    steps = ", ".join(f"{STEP_NAMES[step.name]} {step.multiplier}" for step in valuation.steps)
    return f"{steps} × {game} {valuation.base} = {valuation.counted}"


def hand_details(hand: Hand) -> str:
    """What is worth saying beside the game's name: "with 2, Hand, Schneider"."""
    words: list[object] = []
    if hand.matadors:
        side = STEP_NAMES["with" if hand.matadors > 0 else "without"]
        words.append(f"{side} {abs(hand.matadors)}")
    words += [
        name
        for level, name in LEVEL_NAMES.items()
        if getattr(hand, level) and not getattr(hand, f"{level}_announced", False)
    ]
    if hand.points:
        is_whole = sum(hand.points) == ALL_POINTS
        words.append(" : ".join(str(n) if n or is_whole else "–" for n in hand.points))
    if hand.entries:
        words.append(" : ".join(map(str, hand.entries)).replace("-", "−"))
    if hand.no_trick:
        words.append("Durchmarsch" if len(hand.no_trick) == 2 else "Jungfrau")
    if hand.pushes:
        words.append(_("pushed %(pushes)s×") % {"pushes": hand.pushes})
    if hand.redeal:
        words.append(_("dealt again"))
    if hand.note:
        words.append(hand.note)
    if hand.has_declarer and hand.valuation.overbid:
        words.append(_("overbid at %(bid)s") % {"bid": hand.bid})
    words += [DOUBLING_NAMES[name] for name in hand.doublings]
    return ", ".join(map(str, words))


def hand_summary(hand: Hand, declarer: str = "") -> str:
    """A whole line: "Anna: Clubs with 2, won"."""
    summary = f"{game_name(hand)} {hand_details(hand)}".strip()
    if not hand.has_declarer:
        return summary
    outcome = _("won") if hand.valuation.won else _("lost")
    return f"{declarer}: {summary}, {outcome}" if declarer else f"{summary}, {outcome}"
