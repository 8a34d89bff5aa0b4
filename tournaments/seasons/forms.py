import re
from typing import Any

from django import forms
from django.db.models import Max
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Feature
from skatcore.competition.seasons import PRESETS, SeasonRules
from support.bounds import Bounds, bounds_of
from support.forms import DateInput, WholeNumberField, refusals_on
from tournaments.models import CardGame, Season, Series, Tournament
from tournaments.seasons import wording
from tournaments.seasons.selectors.season_events import Numbers, numbers_chosen
from tournaments.seasons.services.seasons import (
    LARGEST_COUNT,
    MOST_DROPS,
    RESULT_COUNT,
    STILL_CHANGEABLE,
)

AT_LEAST_ONE = RESULT_COUNT | Bounds(min_value=1)
LONGEST_DROPS = MOST_DROPS * len(f"{LARGEST_COUNT}, ")


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), **bounds_of(Season, "name"))
    game = forms.ChoiceField(label=_("Card game"), widget=forms.RadioSelect)
    starts_on = forms.DateField(label=_("First day"), widget=DateInput)
    ends_on = forms.DateField(label=_("Last day"), widget=DateInput)
    is_ranking_list = forms.BooleanField(
        label=_("Ranking list over several clubs"),
        help_text=_("It reads the hosts’ results files. Nobody is ranked apart as a guest."),
        required=False,
    )
    counts_evenings = forms.BooleanField(label=_("Every club evening counts"), required=False)
    counts_tournaments = forms.BooleanField(label=_("Every tournament counts"), required=False)
    is_public = forms.BooleanField(
        label=_("Public season table"),
        help_text=_("Anyone who can reach Skatwerk sees names and standings."),
        required=False,
    )

    def __init__(self, data: Any, club: Club, season: Season) -> None:
        super().__init__(data, initial=forms.model_to_dict(season))
        self.season, self.others = season, club.seasons.exclude(pk=season.pk)
        offered = {CardGame.SKAT, season.game, *club.features}
        game: Any = self.fields["game"]
        game.choices = {key: name for key, name in CardGame.choices if key in offered}
        if len(game.choices) == 1:
            del self.fields["game"]
        if not offers_ranking_list(club, season):
            del self.fields["is_ranking_list"]
        if season.closed_at:
            for name in self.fields.keys() - STILL_CHANGEABLE:
                del self.fields[name]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        is_new = not self.season.pk or name != self.season.name
        if is_new and self.others.filter(name=name).exists():
            raise forms.ValidationError(_("There is already a season of this name."))
        return name

    def clean(self) -> None:
        # The page was opened before the season was closed.
        if self.season.closed_at and "starts_on" in self.data:
            raise forms.ValidationError(_("This season is closed. Reopen it to change it."))


def offers_ranking_list(club: Club, season: Season) -> bool:
    is_used = season.is_ranking_list or season.season_rules.missed_at_average > 0
    return is_used or club.has(Feature.RANKING_LIST)


def _count(label: Any, help_text: Any, bounds: Bounds = RESULT_COUNT) -> WholeNumberField:
    return WholeNumberField(label=label, help_text=help_text, required=False, **bounds)


class SeasonRulesForm(forms.Form):
    """Choosing a preset only fills in the other fields, and those decide."""

    preset = forms.ChoiceField(
        label=_("How is it scored?"),
        choices=wording.PRESET_NAMES,
        widget=forms.RadioSelect,
        required=False,
    )
    unit = forms.ChoiceField(
        label=_("What is one result?"),
        choices={"series": _("A series"), "evening": _("A whole evening")},
        widget=forms.RadioSelect,
    )
    scoring = forms.ChoiceField(
        label=_("Ranked by"),
        choices={scoring.value: name for scoring, name in wording.SCORING_NAMES.items()},
        widget=forms.RadioSelect,
    )
    best = _count(_("Number of best results that count"), _("Empty: all count."), AT_LEAST_ONE)
    minimum = _count(_("Minimum number of results"), _("With fewer, a player is listed apart."))
    pad_with_zeros = forms.BooleanField(label=_("Fill up with zeros instead"), required=False)
    drops_at = forms.CharField(
        label=_("Drop a result on reaching"),
        help_text=_("Numbers of results played, such as 30, 35, 40."),
        max_length=LONGEST_DROPS,
        required=False,
    )
    absences_allowed = _count(_("Absences without a deduction"), _("Empty: no deduction."))
    missed_at_average = _count(
        _("Missed series that get the day’s average"), _("So many for each player. Empty: none.")
    )

    def __init__(
        self, data: Any, rules: SeasonRules = PRESETS["sum"], *, offers_average: bool = True
    ) -> None:
        like = (key for key, preset in PRESETS.items() if _shape(preset) == _shape(rules))
        super().__init__(data, initial={**_as_typed(rules), "preset": next(like, None)})
        self.initial["missed_at_average"] = rules.missed_at_average or None
        if not offers_average:
            del self.fields["missed_at_average"]

    @property
    def presets(self) -> dict[str, dict[str, Any]]:
        return {key: _as_typed(rules) for key, rules in PRESETS.items()}

    def clean_drops_at(self) -> list[int]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["drops_at"])
        if len(words) > MOST_DROPS or not all(
            word.isdecimal() and int(word) <= LARGEST_COUNT for word in words
        ):
            raise forms.ValidationError(_("Write whole numbers with commas between them."))
        return sorted(map(int, words))

    def clean(self) -> None:
        if not self.errors:
            said = {name: value for name, value in self.cleaned_data.items() if name != "preset"}
            with refusals_on(self):
                counts = {name: said.get(name) or 0 for name in ("minimum", "missed_at_average")}
                self.rules = SeasonRules.from_data(said | counts)


def _as_typed(rules: SeasonRules) -> dict[str, Any]:
    drops_at = ", ".join(map(str, rules.drops_at))
    typed = rules.to_data() | {"drops_at": drops_at, "minimum": rules.minimum or None}
    del typed["missed_at_average"]  # it goes with any preset
    return typed


def _shape(rules: SeasonRules) -> list[Any]:
    """Which rules are in use, whatever their numbers."""
    used = [rules.best, rules.drops_at, rules.minimum, rules.absences_allowed is not None]
    return [rules.unit, rules.scoring, rules.pad_with_zeros, *map(bool, used)]


class SeasonChoiceForm(forms.Form):
    """For each season, a box for each series of the tournament."""

    def __init__(self, data: Any, tournament: Tournament, seasons: list[Season]) -> None:
        super().__init__(data)
        drawn = tournament.series.aggregate(last=Max("number", default=1))["last"]
        self.seasons = seasons
        self.numbers = range(
            1, 1 + max(drawn, 0 if tournament.finished_at else tournament.planned_series)
        )
        for season in seasons:
            chosen = numbers_chosen(season, tournament)
            self.fields[f"season-{season.pk}"] = forms.TypedMultipleChoiceField(
                label=season.name,
                choices=[(number, str(Series(number=number))) for number in self.numbers],
                coerce=int,
                initial=list(self.numbers) if chosen is None else chosen,
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )

    @property
    def changes(self) -> dict[Season, Numbers]:
        """All boxes ticked also means a series that is added later."""
        ticked = {
            season: self.cleaned_data[name]
            for season in self.seasons
            if (name := f"season-{season.pk}") in self.changed_data
        }
        return {s: None if set(each) == set(self.numbers) else each for s, each in ticked.items()}


class ImportAnswersForm(forms.Form):
    """What a sheet leaves open. The preview asks only where it does."""

    sheet = forms.CharField(required=False, strip=False)
    date = forms.DateField(label=_("Date of the evening"), widget=DateInput, required=False)
    zero = forms.ChoiceField(
        label=_("What does a 0 mean?"),
        choices={"absent": _("The player was absent"), "result": _("A result of 0 points")},
        widget=forms.RadioSelect,
        required=False,
    )

    @property
    def members(self) -> dict[str, int | None]:
        """By a name as in the sheet: a member's id, or None for a guest."""
        return {
            key.removeprefix("member:"): None if said == "guest" else int(said)
            for key, said in self.data.items()
            if key.startswith("member:") and re.fullmatch(r"guest|[0-9]{1,18}", said)
        }
