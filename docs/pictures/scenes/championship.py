"""A championship of 40 men and 16 women at 30.00 each, with a cut to 16 men."""

from itertools import cycle
from random import Random
from typing import Any

from django.utils import timezone
from playwright.sync_api import Page

from docs.pictures.evenings import new_club, start
from docs.pictures.stage import Stage

CLUBS = ["Herz Dame Oberstich", "Pik Ass Grandorf"]


def take(stage: Stage) -> None:
    from tournaments.events.services.tournaments import tournament_create
    from tournaments.money.services import money_plan_update

    event = tournament_create(
        club=new_club(stage), name="Meisterschaft", kind="championship", planned_series=3
    )
    money_plan_update(tournament=event, fees={"entry": 3000})
    men = _divisions(stage, event)
    _entries(stage, event, men)
    _play(stage, event)
    _cut(stage, event, men)


def _names(division: str, count: int) -> list[str]:
    from skatwerk.demo_district import FIRST_NAMES, SURNAMES

    names = zip(cycle(FIRST_NAMES[division]), cycle(SURNAMES), range(count))
    return [f"{first} {last}" for first, last, _number in names]


def _divisions(stage: Stage, event: Any) -> Any:
    from tournaments.divisions.services import division_create

    page = stage.url("divisions", event.pk)
    stage.step("championship-divisions", stage.url("entrants", event.pk), stage.button("Divisions"))
    stage.shoot(
        "championship-division-add",
        page,
        "main form",
        prepare=lambda page: page.fill("#id_name", "Herren"),
        mark=stage.button("Add"),
    )
    men = division_create(tournament=event, name="Herren")
    division_create(tournament=event, name="Damen")
    juniors = division_create(tournament=event, name="Junioren", planned_series=2)
    stage.shoot("championship-division", page, "#divisions", mark="a:text('Junioren')")
    stage.send("delete", f"divisions/{juniors.pk}/")
    return men


def _entries(stage: Stage, event: Any, men: Any) -> None:
    from tournaments.club_entries.services.desk import clubs_invite
    from tournaments.club_entries.services.reporting import player_report

    def type_the_clubs(page: Page) -> None:
        page.fill("#id_entries_until", timezone.localdate().isoformat())
        page.fill("#id_names", "\n".join(CLUBS))

    entrants, clubs = stage.url("entrants", event.pk), stage.url("entering-clubs", event.pk)
    stage.step("championship-entries", entrants, stage.button("Entries by club"))
    save = stage.button("Save")
    stage.shoot("championship-clubs", clubs, "main form", prepare=type_the_clubs, mark=save)
    clubs_invite(tournament=event, names=CLUBS)
    stage.shoot(
        "championship-link",
        clubs,
        "details.card",
        prepare=lambda page: page.locator("details.card summary").first.click(),
        mark="[data-copy]",
    )
    for name in _names("Herren", 6):
        player_report(club=event.entering_clubs.get(name=CLUBS[0]), name=name, division=men)
    stage.shoot("championship-paid", clubs, "main form:has(table)", mark=stage.button("Paid"))


def _play(stage: Stage, event: Any) -> None:
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.standings.services.standings import standings_refresh

    people: list[dict[str, Any]] = [{"guest": each.person} for each in event.entrants.all()]
    people += [{"name": name, "division": "Herren"} for name in _names("Herren", 40)[6:]]
    people += [{"name": name, "division": "Damen"} for name in _names("Damen", 16)]
    entrants_add(tournament=event, people=people)
    points = iter(Random(1).sample(range(150, 800), len(people)))
    for table in start(stage, event, games=48, count="per_table").tables.all():
        seats = [{"points": next(points), "won": 10, "lost": 2} for _seat in range(4)]
        stage.send("put", f"tables/{table.pk}/totals/", seats=seats, passed=0)
    standings_refresh(tournament_id=event.pk)


def _cut(stage: Stage, event: Any, men: Any) -> None:
    from tournaments.cut.selectors import Field
    from tournaments.cut.services import qualification_set

    standings = stage.url("standings", event.pk)
    stage.step("championship-cut", standings, stage.button("Cut and qualification"))
    cut = f"{stage.url('cut', event.pk)}?division={men.pk}&keep=16"
    stage.step("championship-preview", cut, "form:has(#id_keep)")
    stage.step("championship-cut-make", cut, stage.button("Make the cut"))
    qualification_set(field=Field(event, men), qualifying=2, standing_by=1)
    stage.shoot("championship-qualifiers", cut, "section:has(#id_qualifying)", height=900)
