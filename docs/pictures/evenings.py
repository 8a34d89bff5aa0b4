"""Small invented evenings, for scenes that should leave the demo's own alone."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.stage import Stage

GUESTS = [
    "Anna Altenburg", "Berta Bube", "Dora Drücker", "Emil Eichel", "Fritz Vorhand", "Gisela Grand",
    "Karl Kiebitz", "Lutz Lusche", "Max Maurer", "Rudi Reizer", "Thea Trumpf",
]  # fmt: skip
RESULTS = [[1022, 874, 1310, 655], [1188, 790, 931, 1045], [1264, 702, 1119]]
HANDS = [
    {"game": "grand", "declarer": 2, "matadors": 1, "won": True},
    {"game": "hearts", "declarer": 4, "matadors": -2, "won": False},
    {"game": "spades", "declarer": 1, "matadors": 2, "won": True},
]


def new_club(stage: Stage) -> Any:
    from clubs.services.clubs import club_create

    return club_create(
        name="Wenzelrunde (erfunden)", founder=stage.user, founder_name="Otto Ouvert"
    )


def evening(club: Any, keeping: str, players: int = len(GUESTS)) -> Any:
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create

    settings = {"is_evening": True, "keeping": keeping, "planned_series": 2}
    event = tournament_create(club=club, name="Spielabend", **settings)
    entrants_add(tournament=event, people=[{"name": name} for name in GUESTS[:players]])
    return event


def start(stage: Stage, event: Any, games: int = 36, **settings: object) -> Any:
    series = stage.send("post", f"tournaments/{event.pk}/series/", games=games, **settings)
    stage.send("post", f"series/{series['id']}/start/")
    return event.series.get(pk=series["id"])


def enter_results(stage: Stage, series: Any, results: list[list[int]]) -> None:
    for table, totals in zip(series.tables.all(), results, strict=True):
        stage.send("put", f"tables/{table.pk}/totals/", seats=[{"total": each} for each in totals])


def enter_games(stage: Stage, table: Any) -> None:
    for number, hand in enumerate(HANDS, start=1):
        stage.send("put", f"tables/{table.pk}/hands/{number}/", **hand)


def fill_in_evening(page: Page, keeping: str = "paper") -> None:
    page.fill("[name$=names]", "\n".join(GUESTS))
    page.locator(f"[value={keeping}]").check()


def open_menu(stage: Stage, entry: str) -> dict[str, Any]:
    """Options for a picture of the account's menu, without the clubs of other scenes."""

    def prepare(page: Page) -> None:
        page.click(".menu.account summary")
        page.locator(".menu.account .card").evaluate("node => node.style.overflow = 'visible'")
        clubs = page.locator(".menu.account a").filter(has_text="(erfunden)")
        clubs.evaluate_all("nodes => nodes.forEach(node => node.remove())")

    return {"prepare": prepare, "mark": stage.button(entry), "height": 330}
