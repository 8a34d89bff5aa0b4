"""An association: setting it up, and its ranking list."""

from docs.pictures.filling import importing, typing
from docs.pictures.stage import Stage

NAME = "Spielbezirk Nullbach (erfunden)"
RESULTS = """Name;Pass-Nr.;Datum;Serie 1;Serie 2
Anna Altenburg;0401;{day};1200;1040
Emil Eichel;0402;{day};900;1411
Karl Kiebitz;0403;{day};600;875
"""


def take(stage: Stage) -> None:
    from django.utils.timezone import localdate

    from clubs.models import Club
    from clubs.services.clubs import club_create
    from skatwerk.demo_district import DISTRICT_NAME
    from tournaments.seasons.selectors.seasons import suggested_season

    stage.shoot("year-association", stage.url("club-new"), prepare=typing(name=NAME), height=420)
    new = club_create(name=NAME, founder=stage.user, founder_name="Otto Ouvert")
    stage.send("patch", f"clubs/{new.pk}/", features=["league", "ranking_list"])
    stage.step("year-offer", stage.url("club-settings", new.pk), "label:has([value=ranking_list])")
    start = stage.button("New ranking list")
    stage.shoot("year-ranking-new", stage.url("seasons", new.pk), "body", mark=start, height=150)

    ranking = suggested_season(new, ranking_list=True)
    ranking.club = new
    ranking.save()
    results = stage.button("Import a host’s results")
    stage.step("year-import", stage.url("season", ranking.pk), results)
    choose = importing("Pokal.csv", RESULTS.format(day=f"{localdate():%d.%m.%Y}"))
    path = stage.url("season-import", ranking.pk)
    stage.shoot("year-file", path, "#import", prepare=choose, mark="#confirm")
    full = Club.objects.get(name=DISTRICT_NAME).seasons.get()
    stage.shoot("year-ranking", stage.url("season", full.pk), height=485)
