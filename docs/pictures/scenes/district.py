"""The demo's district: its championship, its league and its ranking list."""

from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    from clubs.models import Club
    from skatwerk.demo_district import DISTRICT_NAME

    district = Club.objects.get(name=DISTRICT_NAME)
    offers = "fieldset:has([name=features])"
    stage.shoot("also-offer", stage.url("club-settings", district.pk), offers)

    event = district.tournaments.get(kind="championship")
    stage.shoot("divisions", stage.url("divisions", event.pk))
    stage.shoot("entries-by-club", stage.url("entering-clubs", event.pk))
    women = event.divisions.get(name="Damen")
    cut = f"{stage.url('cut', event.pk)}?division={women.pk}&keep=4"
    stage.shoot("cut", cut, "main section.card", mark=stage.button("Make the cut"), height=760)

    league = district.leagues.get()
    check = stage.button("Check the result")
    stage.shoot("league-new", stage.url("league-new", district.pk), height=900)
    stage.shoot("fixtures", stage.url("fixtures", league.pk))
    stage.shoot("league", stage.url("league", league.pk), mark=check)
    stage.shoot("ranking-list", stage.url("season", district.seasons.get().pk))
