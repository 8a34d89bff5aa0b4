"""The club's navigation names what the club has, and so stays short for a plain one."""

from dataclasses import dataclass

from django import template
from django.db.models import Exists
from django.utils.translation import gettext as _

from clubs.models import Club, Feature
from tournaments.models import CashEntry, Season, Tournament

register = template.Library()


@dataclass(frozen=True)
class Sections:
    events: str
    seasons: str
    has_league: bool
    has_cash_book: bool


@register.simple_tag
def sections_of(club: Club) -> Sections:
    events, seasons = Tournament.objects.filter(club=club), Season.objects.filter(club=club)
    found = Club.objects.filter(pk=club.pk).values_list(
        Exists(events.filter(is_evening=True)),
        Exists(events.filter(is_evening=False)),
        Exists(seasons.filter(is_ranking_list=False)),
        Exists(seasons.filter(is_ranking_list=True)),
        Exists(CashEntry.objects.filter(club=club)),
    )
    has_evenings, has_tournaments, has_seasons, has_ranking_lists, has_cash_book = found.get()
    return Sections(
        events=_events_name(has_evenings, has_tournaments),
        seasons=_seasons_name(club, has_seasons, has_ranking_lists),
        has_league=club.has(Feature.LEAGUE),
        has_cash_book=has_cash_book,
    )


def _events_name(has_evenings: bool, has_tournaments: bool) -> str:
    if not has_tournaments:
        return _("Evenings")
    return _("Evenings & tournaments") if has_evenings else _("Tournaments")


def _seasons_name(club: Club, has_seasons: bool, has_ranking_lists: bool) -> str:
    if has_ranking_lists and not has_seasons:
        return _("Ranking list")
    if has_ranking_lists or club.has(Feature.RANKING_LIST):
        return _("Season & ranking list")
    return _("Season")
