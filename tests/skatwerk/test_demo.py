from clubs.models import Club, Role, User
from skatwerk.demo import demo_create
from tournaments.models import Entry, ScoreList
from tournaments.seasons.selectors.seasons import season_table
from tournaments.standings.selectors.standings import stored_standings


def test_the_demo_is_made_once_and_says_that_it_is_invented(db):
    demo_create()
    hands = Entry.objects.count()
    operator = User.objects.create_superuser("operator")
    demo_create()

    club = Club.objects.get()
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
