"""A player's statistics with ten years of weekly evenings stored, beside reading each list.

Run `python -m benchmarks.player_page`. It exits with 1 if the queries grow with the years.
"""

import sys

from benchmarks.installation import empty_installation
from benchmarks.season_table import PLAYERS, SERIES, WEEKS, measure, store_evenings


def run() -> int:
    from django.test import Client

    from clubs.models import User
    from clubs.services.clubs import club_create
    from tournaments.lists.selectors.sheets import sheet_of
    from tournaments.models import Entry, ScoreList

    organizer = User.objects.create_user("organizer")
    club = club_create(name="Benchmark", founder=organizer)
    _first, last = store_evenings(club, weeks=WEEKS, players=PLAYERS, series=SERIES)
    person = club.members.exclude(user=organizer).earliest("pk").person
    own = ScoreList.objects.filter(occupants__person=person)
    own.update(is_paper=False)
    hand = {"game": "clubs", "matadors": 2, "won": True}
    Entry.objects.bulk_create(
        Entry(score_list=each, number=n, revision=1, value=36, data=hand | {"declarer": n % 4 + 1})
        for each in own
        for n in range(1, 49)
    )
    browser = Client(SERVER_NAME="localhost")
    browser.force_login(organizer, "django.contrib.auth.backends.ModelBackend")

    def show(query: str) -> None:
        assert browser.get(f"/clubs/{club.pk}/players/{person.pk}/{query}").status_code == 200

    print(f"{WEEKS} evenings; the player has {own.count()} lists of 48 games")
    year = measure("the page for one year", lambda: show(f"?year={last.year}"))
    decade = measure("the page for all years", lambda: show(""))
    measure("baseline: list by list", lambda: [sheet_of(each).lines for each in own.all()])
    return int(year != decade)


if __name__ == "__main__":
    with empty_installation():
        missed = run()
    sys.exit(missed)
