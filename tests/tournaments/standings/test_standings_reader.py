from clubs.models import Person
from tests.factories import enter, game, list_at, make_series, make_tournament
from tournaments.standings.selectors.standings_reader import StandingsReader
from tournaments.standings.services.standings import standings_refresh


def test_it_follows_results_and_names_and_keeps_what_has_not_changed(club):
    tournament = make_tournament(club, ["Anna", "Berta", "Carl"])
    enter(list_at(make_series(tournament, [3])), game(1))
    second, reader = list_at(make_series(tournament, [3])), StandingsReader(tournament.pk)
    standings_refresh(tournament_id=tournament.pk)
    before = reader.read()
    assert reader.read() is before

    Person.objects.filter(entrants__start_number=2).update(first_name="", last_name="Bea")
    enter(second, game(2, "grand"))
    standings_refresh(tournament_id=tournament.pk)
    after = reader.read()
    assert after.places["1"] is before.places["1"]
    assert [(row.name, row.series_totals) for row in after.table().rows] == [
        ("Bea", (0, 122)),
        ("Anna", (86, 0)),
        ("Carl", (0, 0)),
    ]

    enter(second, game(3), start=2)
    standings_refresh(tournament_id=tournament.pk)
    assert reader.read().version > after.version
    assert reader.read().entrants is after.entrants
