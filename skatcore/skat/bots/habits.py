"""Normal's card play in suit and Grand games: rules of thumb, each with a weight.

Every legal card is scored by the rules that apply to it, and the best is played. A rule applies
fully (True), in part (a chance), or several times (per card point). `weights` has the numbers.
"""

from random import Random

from skatcore.skat.bots.features import Card
from skatcore.skat.bots.outlook import Outlook, outlooks
from skatcore.skat.bots.tracking import Tracking
from skatcore.skat.bots.weights import WEIGHTS

Rules = list[tuple[str, float, float]]  # the advice, its weight, and how far it applies
Advice = dict[str, float]  # the same without weights


def choose_card(tracking: Tracking, cards: list[str], rng: Random) -> str:
    ahead = outlooks(tracking, cards, rng)

    def score(card: str) -> float:
        return sum(weight * extent for _, weight, extent in rules(tracking, card, ahead[card]))

    return max(cards, key=score)


def rules(tracking: Tracking, card: str, outlook: Outlook) -> Rules:
    role, extents = advice_on(tracking, card, outlook)
    weights = WEIGHTS["habits"][role]
    return [(advice, weights[advice], extent) for advice, extent in extents.items()]


def advice_on(tracking: Tracking, card: str, outlook: Outlook) -> tuple[str, Advice]:
    """The player's role in this trick, and its rules."""
    view, seen = tracking.view, Card(card, tracking)
    if tracking.seat == view.declarer:
        if view.trick:
            return "declarer follows", _declarer_follows(seen, outlook)
        return "declarer leads", _declarer_leads(seen, outlook)
    if view.trick:
        return "defender follows", _defender_follows(seen, outlook)
    return "defender leads", _defender_leads(seen, outlook)


def _declarer_leads(card: Card, trick: Outlook) -> Advice:
    drawing = card.trump and card.trumps_out > 0
    return {
        "Take points": trick.gain,
        "Give none away": trick.loss,
        "Secure the game": trick.clinches,
        "Do not risk it": trick.throws,
        "Draw trumps": trick.their_trumps,
        "The more so with more than they have": card.trump * card.trump_surplus,
        "Stop when they have none": card.trump and not drawing,
        "Draw with jacks": card.jack,
        "Not with the ace or ten": card.trump * card.points,
        "From the top of a run": drawing and card.top and card.in_run,
        "In a Grand, with the best jack": drawing and card.top and card.grand,
        "Work on the long suit": card.side * card.length,
        "With its high cards": card.side * card.points,
        "Never lead from under its top": card.side and card.have_top and not card.top,
        "Force out the top with a run": card.side and card.in_run and not card.top,
        "Or with the small one of two": card.side and card.guard,
        "Let an ace wait for the ten": card.waits_for_ten,
        "Clear a single loser, to trump later": card.clears_for_a_ruff,
    }


def _declarer_follows(card: Card, trick: Outlook) -> Advice:
    return {
        "Take points": trick.gain,
        "Give none away": trick.loss,
        "Secure the game": trick.clinches,
        "Do not risk it": trick.throws,
        "Stay out of the middle": trick.declarer_in_middle,
        "Keep winners": (card.side and card.top) * card.points,
        "Above all once trumps are drawn": card.side and card.top and not card.trumps_out,
        "But not those that would be trumped": card.doomed * card.points,
        "Or that have an equal behind them": card.side and card.top and card.in_run,
        "Shed a single card": card.side and card.length == 1,
        "Above all a loser, to trump later": card.clears_for_a_ruff,
        "Shed where the others are long": card.side * card.outside,
        "Trump low": card.trump * card.height,
        "Keep the best trump": card.trump and card.top,
        "Keep jacks": card.jack,
        "But in a Grand they are there to get in": card.trump and card.grand,
        "Keep a guarded second-best trump": card.trump and (card.guard or card.guarded),
        "Keep control of trumps": card.trump and card.controls_trumps,
    }


def _defender_leads(card: Card, trick: Outlook) -> Advice:
    drawing = card.trump and card.top and card.trumps_out > 0
    return {
        "Take points": trick.gain,
        "Do not risk the game": trick.throws,
        "Lead few points": card.side * card.points,
        "Unless the card is the best": (card.side and card.top) * card.points,
        "Otherwise lead high": card.side * card.height,
        "From a run": card.side and card.in_run,
        "Let an ace wait for the ten": card.waits_for_ten,
        "Lead a single card": card.side and card.length == 1,
        "Or a short suit": card.side * card.length,
        "Length matters less in a Grand": (card.side and card.grand) * card.length,
        "Make the declarer trump": card.side * card.outside,
        "Avoid the declarer’s suit": card.side and card.led_by_declarer,
        "Leave trumps to the declarer": card.trump,
        "Above all the ace and ten": card.trump * card.points,
        "And the best one": card.trump and card.top,
        "Unless it draws the last ones": drawing and card.trumps_out <= 2,
        "Or heads a run": drawing and card.in_run,
        "Take control of trumps": card.trump and card.controls_trumps,
        "A single trump is little use": card.trump and card.length == 1,
    }


def _defender_follows(card: Card, trick: Outlook) -> Advice:
    return {
        "Take points, and smear on the partner’s trick": trick.gain,
        "Give none away": trick.loss,
        "Secure the game": trick.clinches,
        "Put the declarer in the middle": trick.declarer_in_middle,
        "Keep points for a better trick": card.side * card.points,
        "Keep winners": card.side and card.top,
        "Above all once trumps are drawn": card.side and card.top and not card.trumps_out,
        "But not those that would be trumped": card.doomed * card.points,
        "Or that have an equal behind them": card.side and card.top and card.in_run,
        "Keep a ten guarded": card.side and card.beside_open_ten,
        "Shed where the others are long": card.side * card.outside,
        "Keep trumps": card.trump,
        "Above all the ace and ten": card.trump * card.points,
        "And the best one": card.trump and card.top,
        "And a guarded second-best": card.trump and card.guarded,
        "And jacks": card.jack,
        "But in a Grand they are there to get in": card.trump and card.grand,
        "Use trumps that would be drawn anyway": card.trump * card.trump_surplus,
        "Such as a single one": card.trump and card.length == 1,
    }
