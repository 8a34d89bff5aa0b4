"""Which form asks for a series' settings."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tournaments.events.kinds import customs_of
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


def series_form(data: Any, settings: dict[str, Any], tournament: Tournament) -> AnySeriesForm:
    """With those settings in the open that this kind of event usually needs."""
    form = series_forms(tournament).usual(data, settings, tournament)
    form.more = [name for name in form.more if name not in customs_of(tournament).series_settings]
    return form
