"""Side rankings of a Preisskat, and sharing its results."""

from collections.abc import Callable

from playwright.sync_api import Page

from docs.pictures.preisskat import PLAYERS, play_through, preisskat
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    from tournaments.side_rankings.services.side_rankings import side_ranking_create

    def choose(kind: str) -> Callable[[Page], None]:
        return lambda page: page.check(f"[name=kind][value={kind}]")

    def type_a_team(page: Page) -> None:
        for place, name in enumerate(PLAYERS[:4]):
            page.fill(f"#id_player{place}", name)

    event = preisskat(stage)
    standings, new = stage.url("standings", event.pk), stage.url("side-ranking-new", event.pk)
    stage.step("side-ranking-add", standings, stage.button("Add a side ranking"))
    save = stage.button("Save")
    stage.shoot("side-ranking-kind", new, "main form", prepare=choose("women"), mark=save)
    stage.step("side-ranking-teams", new, "label:has([value=team])", prepare=choose("team"))
    teams = side_ranking_create(tournament=event, kind="team").get_absolute_url()
    add = stage.button("Add")
    stage.shoot("side-ranking-team", teams, "main details.card", prepare=type_a_team, mark=add)

    play_through(stage, event)
    stage.step("sharing-open", standings, stage.button("Share the results"))
    share = stage.url("standings-share", event.pk)
    stage.shoot("sharing-choose", share, mark=stage.button("Save the picture"), height=720)
    stage.shoot("sharing-picture", f"{share}?top=3", ".pictures img")
