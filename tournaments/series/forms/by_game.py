"""Which form asks for a series' settings."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tournaments.games import game_of
from tournaments.models import Tournament
from tournaments.series.forms.partner_series import PartnerSeriesForm
from tournaments.series.forms.series import FirstSeriesForm, SeriesForm

AnySeriesForm = SeriesForm | PartnerSeriesForm
Maker = Callable[[Any, dict[str, Any], Tournament], AnySeriesForm]


class SeriesForms(NamedTuple):
    """Each takes what was posted, the settings so far, and the tournament."""

    usual: Maker
    first: Maker  # inside the form for a new evening


# By a game's `seating`.
SERIES_FORMS = {
    "skat": SeriesForms(
        usual=lambda data, settings, tournament: SeriesForm(data, settings, tournament.club),
        first=lambda data, settings, tournament: FirstSeriesForm(data, settings, tournament.club),
    ),
    "partners": SeriesForms(usual=PartnerSeriesForm, first=PartnerSeriesForm),
}


def series_forms(tournament: Tournament) -> SeriesForms:
    return SERIES_FORMS[game_of(tournament).seating]
