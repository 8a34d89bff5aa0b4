from clubs.models import Club, Role, User
from skatwerk.demo import demo_create
from tournaments.league.selectors.sheets import counting_lines
from tournaments.models import Entry, ReportedPlayer, ScoreList
from tournaments.seasons.selectors.seasons import season_table
from tournaments.standings.selectors.standings import stored_standings


def test_the_demo_is_made_once_and_says_that_it_is_invented(db):
    demo_create()
    hands = Entry.objects.count()
    operator = User.objects.create_superuser("operator")
    demo_create()

    club, district = Club.objects.all()
    check_the_district(district)
    assert ("erfunden" in club.name, Entry.objects.count()) == (True, hands)
    assert club.members.get(user=operator).role == Role.ADMIN
    evening, tournament, *others = club.tournaments.all()
    assert [(each.game, bool(each.finished_at)) for each in others] == [
        ("watten", True),
        ("jass", True),
    ]
    assert [series.state for series in tournament.series.all()] == ["finished", "finished"]
    assert [series.state for series in evening.series.all()] == ["running"]
    for score_list in ScoreList.objects.filter(table__series__tournament=evening):
        assert 0 < score_list.played < score_list.games
    assert stored_standings(evening).is_current
    championship = season_table(club.seasons.get())
    assert [part.key for part in championship.parts] == ["ranked", "guests"]
    assert championship.shows_dropped


def check_the_district(district):
    championship, league = district.tournaments.get(), district.leagues.get()
    ranking_list = district.seasons.get()
    assert all("erfunden" in each.name for each in (district, championship, league, ranking_list))
    parts = stored_standings(championship).parts
    assert [(part.division_name, len(part.rows)) for part in parts] == [
        ("Herren", 17),
        ("Damen", 8),
        ("Junioren", 4),
    ]
    assert championship.entrants.get(team_places__is_reserve=True).occupancies.count() == 1
    assert championship.cuts.get().keep == 12
    assert not ReportedPlayer.objects.filter(is_in_doubt=True)
    # Whoever plays in the championship, the league and the ranking list is one person.
    entered = set(championship.entrants.values_list("person", flat=True))
    assert set(ranking_list.places.values_list("person", flat=True)) <= entered
    assert len(entered & set(counting_lines().values_list("person", flat=True))) == 16
