"""What is usual at a club evening, a prize tournament and a championship. None of it binds."""

from typing import NamedTuple

from tournaments.games import game_of
from tournaments.models import Tournament

Kind = Tournament.Kind
# The kinds that take entrants before they draw.
TOURNAMENTS = (Kind.PRIZE, Kind.CHAMPIONSHIP)


class Customs(NamedTuple):
    keep_apart: tuple[str, ...] = ("team",)
    folded_settings: tuple[str, ...] = ()  # of the event: under "More" until they are set
    series_settings: tuple[str, ...] = ()  # that come out from under "More"
    prize_settings: tuple[str, ...] = ("goods",)  # likewise


CUSTOMS: dict[str, Customs] = {
    Kind.EVENING: Customs(
        folded_settings=("venue", "is_public", "hide_standings"), prize_settings=()
    ),
    Kind.PRIZE: Customs(
        keep_apart=("team", "met"),
        folded_settings=("hide_standings",),
        prize_settings=("goods", "consolation", "goods_cost"),
    ),
    Kind.CHAMPIONSHIP: Customs(
        keep_apart=("team", "club", "met"),
        series_settings=("keep_apart", "minutes"),
        prize_settings=("goods", "series_goods", "series_percent", "top_up"),
    ),
}


def customs_of(tournament: Tournament) -> Customs:
    return CUSTOMS.get(tournament.kind, Customs())


def usual_series(tournament: Tournament) -> int:
    game = game_of(tournament)
    if tournament.kind == Kind.CHAMPIONSHIP and game.championship_series:
        return game.championship_series
    return game.usual_series


def kind_name(tournament: Tournament) -> str:
    """In the words of its game, such as "Preisskat". Empty without a kind."""
    is_prize = tournament.kind == Kind.PRIZE
    return str(game_of(tournament).prize_name if is_prize else tournament.get_kind_display())


def goes_by_passes(tournament: Tournament) -> bool:
    """Whether the desk is asked for pass numbers."""
    if tournament.kind == Kind.CHAMPIONSHIP:
        return True
    return tournament.entrants.exclude(person__pass_number="").exists()
