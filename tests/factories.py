"""Short ways to set a scene, through the same services that the product uses."""

from clubs.models import Role, User
from clubs.services.clubs import club_create
from clubs.services.members import member_create
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_create
from tournaments.lists.services.author import Author
from tournaments.lists.services.hands import hand_enter
from tournaments.models import Entry, ScoreList
from tournaments.series.services.series import series_create, series_start

PASSWORD = "grand-ouvert-264"
DESK = Author(Entry.Source.DESK)
PHONE = Author(Entry.Source.TABLE)
PASSED = {"game": "passed"}


def make_user(username):
    return User.objects.create_user(username, password=PASSWORD)


def make_club(name="Kreuz Bube"):
    return club_create(name=name, founder=make_user(f"admin-{User.objects.count()}"))


def admin_of(club):
    return club.members.filter(role=Role.ADMIN).first().user


def make_account(club, role):
    user = make_user(f"{role}-{User.objects.count()}")
    member_create(club=club, last_name=user.username, role=role, user=user)
    return user


def make_tournament(club, entrants=4, **settings):
    """`entrants` is a count or a list of names."""
    names = [f"Player {n + 1}" for n in range(entrants)] if isinstance(entrants, int) else entrants
    tournament = tournament_create(club=club, **{"name": "Preisskat", **settings})
    entrants_add(tournament=tournament, people=[{"name": name} for name in names])
    return tournament


def make_series(tournament, sizes=None, start=True, **settings):
    """With `sizes`, the entrants sit in the order of their start numbers."""
    ids = iter(tournament.entrants.values_list("pk", flat=True))
    tables = sizes and [[next(ids) for _ in range(size)] for size in sizes]
    series = series_create(tournament=tournament, tables=tables, **{"games": 12, **settings})
    if start:
        series_start(series=series)
    return series


def make_list(club, size=4, **settings):
    """The list of the only table of a running series."""
    return list_at(make_series(make_tournament(club, size), [size], **settings))


def list_at(series, table=1):
    return ScoreList.objects.get(table__series=series, table__number=table)


def game(declarer, name="clubs", matadors=2, won=True, **more):
    """By default Clubs with 2, worth 36."""
    return {"game": name, "declarer": declarer, "matadors": matadors, "won": won, **more}


def enter(score_list, *hands, start=1, author=PHONE):
    return [
        hand_enter(score_list=score_list, number=number, data=hand, author=author)
        for number, hand in enumerate(hands, start=start)
    ]


def pass_the_rest(score_list):
    score_list.refresh_from_db()
    enter(
        score_list, *[PASSED] * (score_list.games - score_list.played), start=score_list.played + 1
    )


def totals(score_list):
    return list(score_list.occupants.values_list("total", flat=True))
