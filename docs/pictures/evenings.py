"""Small invented evenings, for scenes that should leave the demo's own alone."""

from typing import Any

from docs.pictures.stage import Stage

GUESTS = [
    "Anna Altenburg", "Berta Bube", "Dora Drücker", "Emil Eichel", "Fritz Vorhand", "Gisela Grand",
    "Karl Kiebitz", "Lutz Lusche", "Max Maurer", "Rudi Reizer", "Thea Trumpf",
]  # fmt: skip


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
