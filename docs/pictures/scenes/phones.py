"""An evening with phones, as the desk sees it."""

from functools import partial

from docs.pictures.evenings import enter_games, evening, fill_in_evening, new_club, open_menu
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    from support.models import Installation

    club = new_club(stage)
    form, answer = stage.url("evening-new", club.pk), "label:has([value=phones])"
    stage.step("phones-answer", form, answer, prepare=partial(fill_in_evening, keeping="phones"))

    event = evening(club, "phones")
    series = stage.send("post", f"tournaments/{event.pk}/series/", games=36)
    desk, allow = stage.url("desk", event.pk), stage.button("Allow phones")
    Installation.change(allow_phones=False)
    stage.shoot("phones-allow", desk, "form:has([name=allow])", mark=allow)
    Installation.change(allow_phones=True)
    stage.shoot("phones-menu", desk, "body", **open_menu(stage, "Phones"))
    stage.shoot("phones-test", stage.url("phones"), "main section.card", height=400)
    stage.shoot("phones-print", desk, "#next-step", mark=stage.button("Print the lists"))
    stage.shoot("phones-start", desk, "#next-step", mark="#step")

    stage.send("post", f"series/{series['id']}/start/")
    for table in event.series.get().tables.all()[:2]:
        enter_games(stage, table)
    stage.shoot("phones-tables", desk, "#series")
