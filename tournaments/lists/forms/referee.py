"""What the desk decides about one table."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import WHOLE_NAME
from skatcore.competition.lineup import next_round_start
from support.bounds import bounds_of
from support.forms import WholeNumberField
from support.tokens import new_token
from tournaments.games.skat_wording import RULING_NAMES
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import Entrant, Entry
from tournaments.models.entry import UNSIGNED_POINTS


def _one_of(label: Any, *, required: bool = True) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, coerce=int, empty_value=None, required=required)


def _reason(*, required: bool = True) -> forms.CharField:
    return forms.CharField(label=_("Reason"), required=required, **bounds_of(Entry, "reason"))


class ListForm(forms.Form):
    def __init__(self, data: Any, sheet: Sheet, **options: Any) -> None:
        super().__init__(data, **options)
        self.sheet = sheet

    def offer(self, name: str, options: Any, empty: str = "") -> None:
        choices = [("", empty), *((each.pk, str(each)) for each in options)]
        self.fields[name].choices = choices  # type: ignore[attr-defined]


class RulingForm(ListForm):
    occupant = _one_of(_("Player"))
    ruling = forms.ChoiceField(label=_("Ruling"), choices=RULING_NAMES, widget=forms.RadioSelect)
    points = WholeNumberField(
        label=_("Game value or penalty points"), required=False, **UNSIGNED_POINTS
    )
    reason = _reason()
    # A second click on the button is not a second penalty.
    entry_id = forms.CharField(
        widget=forms.HiddenInput, initial=new_token, **bounds_of(Entry, "entry_id")
    )

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data, sheet)
        # A stand-in has a column of their own, and the second of a pair has none.
        ranked = [who for who in sheet.occupants if who.entrant_id or sheet.game.has_seat_changes]
        self.offer("occupant", ranked)
        rulings = [(ruling, RULING_NAMES[ruling]) for ruling in sheet.game.rulings]
        self.fields["ruling"].choices = rulings  # type: ignore[attr-defined]

    def clean_points(self) -> int:
        return self.cleaned_data["points"] or 0


class SeatsForm(ListForm):
    leaver = _one_of(_("Who leaves?"), required=False)
    entrant = _one_of(_("Who comes?"), required=False)
    stand_in = forms.CharField(
        label=_("Or a stand-in outside the ranking"), required=False, **WHOLE_NAME
    )
    from_game = _one_of(_("After which game?"))
    remove_totals = forms.BooleanField(label=_("Remove the totals; I will enter them again"))
    goes_home = forms.BooleanField(
        label=_("Whoever leaves is out of the later series too"), required=False, initial=True
    )
    reason = _reason(required=False)
    more = ["goes_home", "reason"]

    def __init__(self, data: Any, sheet: Sheet, chosen: Mapping[str, Any]) -> None:
        """`chosen` may name the `leaver` or the `entrant`."""
        initial = {name: chosen.get(name) for name in ("leaver", "entrant")}
        super().__init__(data, sheet, initial=initial)
        nobody = gettext("Nobody")
        self.offer("leaver", [who for who in sheet.occupants if who.last_game is None], nobody)
        series = sheet.table.series if sheet.table else None
        entrants = Entrant.objects.filter(tournament__series=series).select_related("person")
        self.offer("entrant", entrants.exclude(occupancies__series=series), nobody)
        self.fields["from_game"].choices = list(self._moments())  # type: ignore[attr-defined]
        if not sheet.score_list.is_paper:
            del self.fields["remove_totals"]
        # Without entered games, only the table's paper tells how far it has come.
        if sheet.last_number and not sheet.score_list.is_paper:
            following = sheet.last_number + 1
            round_start = next_round_start(sheet.turns, following)
            self.initial["from_game"] = round_start if initial["entrant"] else following
        else:
            self.fields["from_game"].help_text = gettext("Look at the table’s list on paper.")

    def _moments(self) -> Iterator[tuple[int | str, str]]:
        """By the first game after the change."""
        yield "", gettext("Please choose")
        yield 1, gettext("Before game 1: whoever leaves gets no result")
        turns = self.sheet.turns
        for turn, following in zip_longest(turns, turns[1:]):
            words = {"number": turn.number, "next": turn.number + 1}
            if following and following.round != turn.round:
                label = gettext("After game %(number)s (game %(next)s begins a round)")
            else:
                label = gettext("After game %(number)s")
            yield turn.number + 1, label % words


class ReasonForm(forms.Form):
    reason = _reason()
