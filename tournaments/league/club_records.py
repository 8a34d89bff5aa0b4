"""The league's part of a person's data."""

from typing import Any

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.models import Club, Person
from clubs.registry import Appearance, Holding, Writing
from skatcore.matching.numbers import number_key
from tournaments.entrants.club_records import two_people
from tournaments.models import (
    Deduction,
    League,
    LeagueTeam,
    Match,
    MatchPlayer,
    MatchSheet,
    SheetPlayer,
)


def _line_ups(person: Person) -> dict[str, Any]:
    named = MatchPlayer.objects.filter(entrant__person=person).order_by("pk")
    rows = named.values(
        "place",
        league=F("side__match__league__name"),
        match_day=F("side__match__day"),
        team=F("side__team__name"),
    )
    return {"league_line_ups": list(rows)}


def _never_on_one_sheet(stays: Person, goes: Person) -> None:
    counting = MatchSheet.objects.filter(state=MatchSheet.State.ACCEPTED, players__person=stays)
    if sheet := counting.filter(players__person=goes).first():
        raise two_people(sheet)


def _forget_pass(club: Club, person: Person) -> None:
    if not (key := number_key(person.pass_number)):
        return
    for sheet in MatchSheet.objects.filter(club=club):
        lines = (line for team in sheet.teams for line in team["players"])
        if own := [line for line in lines if number_key(line.get("pass_number", "")) == key]:
            for line in own:
                line["pass_number"] = ""
            sheet.save(update_fields=["teams"])


registry.FORGETTERS.append(_forget_pass)
registry.HOLDINGS.append(
    Holding(
        "league_results",
        SheetPlayer,
        ["sheet__name", "sheet__date", "sheet__state", "side__team__name", "totals", "won", "lost"],
        before_merge=_never_on_one_sheet,
    )
)
registry.APPEARANCES.append(Appearance(SheetPlayer, "sheet"))
registry.WRITINGS += [
    Writing(_("League"), League, "name", "club"),
    Writing(_("Name of the team"), LeagueTeam, "name", "league__club"),
    *(
        Writing(_("Match report"), MatchSheet, field, "club")
        for field in ("name", "teams", "note", "answer")
    ),
    Writing(_("Venue"), LeagueTeam, "venue", "league__club"),
    Writing(_("Venue"), Match, "venue", "league__club"),
    Writing(_("Deductions"), Deduction, "reason", "team__league__club"),
]
registry.DOWNLOAD_SOURCES.append(_line_ups)
