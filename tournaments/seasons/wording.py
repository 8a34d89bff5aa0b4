"""A season's rules in plain words."""

from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from skatcore.competition.seasons import Scoring, SeasonRules, Unit
from tournaments.models import SeasonPlace

UNIT_NAMES = {Unit.SERIES: pgettext_lazy("several", "Series"), Unit.EVENING: _("Evenings")}
SCORING_NAMES = {Scoring.SUM: _("Sum"), Scoring.AVERAGE: _("Average")}
PRESET_NAMES = {
    "sum": _("Sum of all series"),
    "best_series": _("Best series"),
    "best_evenings": _("Best evenings"),
    "average": _("Average with a minimum"),
    "average_padded": _("Average, filled up with zeros"),
    "average_with_drops": _("Average with dropped results"),
    "average_with_deduction": _("Average with a deduction for absence"),
}


def rules_in_words(rules: SeasonRules) -> str:
    sentences = [_what_counts(rules)]
    if rules.minimum:
        sentence = (
            gettext("Whoever has played fewer than %(minimum)s is filled up with zeros.")
            if rules.pad_with_zeros
            else gettext("Whoever has played fewer than %(minimum)s is listed apart.")
        )
        sentences.append(sentence % {"minimum": amount(rules.minimum, rules)})
    if rules.drops_at:
        *earlier, last = sorted(rules.drops_at)
        steps = get_text_list([*map(str, earlier), amount(last, rules)], gettext("and"))
        sentence = ngettext(
            "Playing %(steps)s drops the worst result.",
            "Playing %(steps)s drops one more of the worst results each time.",
            len(rules.drops_at),
        )
        sentences.append(sentence % {"steps": steps})
    if rules.absences_allowed is not None:
        sentence = gettext(
            "Missing more than %(allowed)s costs the square of the excess: five more cost 25."
        )
        sentences.append(sentence % {"allowed": amount(rules.absences_allowed, rules)})
    if rules.missed_at_average:
        sentence = gettext("Whoever is absent gets the day’s average, for %(most)s at most.")
        sentences.append(sentence % {"most": amount(rules.missed_at_average, rules)})
    return " ".join(sentences)


def score_name(rules: SeasonRules) -> str:
    if rules.absences_allowed is not None:
        return gettext("Result")
    return str(SCORING_NAMES[rules.scoring])


def part_title(part: str, rules: SeasonRules) -> str:
    if part == SeasonPlace.Part.BELOW_MINIMUM:
        return gettext("Fewer than %(minimum)s") % {"minimum": amount(rules.minimum, rules)}
    return gettext("Guests") if part == SeasonPlace.Part.GUESTS else ""


def _what_counts(rules: SeasonRules) -> str:
    by_series = rules.unit == Unit.SERIES
    if rules.best == 1:
        return (
            gettext("The best series counts.") if by_series else gettext("The best evening counts.")
        )
    if rules.best:
        best = (
            gettext("the best %(count)s series")
            if by_series
            else gettext("the best %(count)s evenings")
        )
        results = best % {"count": rules.best}
    else:
        results = gettext("all series played") if by_series else gettext("all evenings played")
    if rules.scoring == Scoring.AVERAGE:
        return gettext("The average of %(results)s counts.") % {"results": results}
    return gettext("The sum of %(results)s counts.") % {"results": results}


def amount(count: int, rules: SeasonRules) -> str:
    if rules.unit == Unit.SERIES:
        return ngettext("%(count)s series", "%(count)s series", count) % {"count": count}
    return ngettext("%(count)s evening", "%(count)s evenings", count) % {"count": count}
