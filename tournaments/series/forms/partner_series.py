from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from tournaments.games import game_of
from tournaments.games.partners import PartnerGame
from tournaments.models import Series, Tournament
from tournaments.series.forms.series import SeriesForm
from tournaments.series.selectors.seating import has_several_clubs


class PartnerSeriesForm(forms.Form):
    length = forms.TypedChoiceField(
        label=_("Length of a series"), coerce=int, widget=forms.RadioSelect
    )
    part_clubs = forms.BooleanField(label=_("Keep club-mates apart"), required=False)
    own_lots = forms.BooleanField(label=Series.Seating.OWN_LOTS.label, required=False)
    minutes = SeriesForm.base_fields["minutes"]
    more = ["minutes"]

    def __init__(self, data: Any, settings: dict[str, Any], tournament: Tournament) -> None:
        super().__init__(data, initial={**settings, "length": settings["games"]})
        self.initial["part_clubs"] = "club" in settings["keep_apart"]
        if not (self.initial["part_clubs"] or has_several_clubs(tournament)):
            del self.fields["part_clubs"]
        self.initial["own_lots"] = settings["seating"] == Series.Seating.OWN_LOTS
        game = cast(PartnerGame, game_of(tournament))
        lengths = [(n, game.length_in_words(Series(games=n))) for n in game.series_lengths]
        self.fields["length"].choices = lengths  # type: ignore[attr-defined]

    @property
    def settings(self) -> dict[str, Any]:
        said = self.cleaned_data
        return {
            "games": said["length"],
            "minutes": said["minutes"],
            "keep_apart": ["club"] if said.get("part_clubs") else [],
            "seating": Series.Seating.OWN_LOTS if said["own_lots"] else Series.Seating.LOT,
        }
