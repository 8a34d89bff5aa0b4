from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from skatcore.jass.tournament import PASSE_LENGTHS
from skatcore.watten.tournament import MOST_GAMES_IN_A_ROUND
from tournaments.games import game_of
from tournaments.models import CardGame, Series, Tournament
from tournaments.series.forms.series import SeriesForm


class PartnerSeriesForm(forms.Form):
    length = forms.TypedChoiceField(
        label=_("Length of a series"), coerce=int, widget=forms.RadioSelect
    )
    minutes = SeriesForm.base_fields["minutes"]
    more = ["minutes"]

    def __init__(self, data: Any, settings: dict[str, Any], tournament: Tournament) -> None:
        super().__init__(data, initial={**settings, "length": settings["games"]})
        is_jass = tournament.game == CardGame.JASS
        lengths = PASSE_LENGTHS if is_jass else range(1, MOST_GAMES_IN_A_ROUND + 1)
        words = game_of(tournament).length_in_words
        self.fields["length"].choices = [(n, words(Series(games=n))) for n in lengths]  # type: ignore[attr-defined]

    @property
    def settings(self) -> dict[str, Any]:
        said = self.cleaned_data
        return {"games": said["length"], "minutes": said["minutes"], "seating": Series.Seating.LOT}
