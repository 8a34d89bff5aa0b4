import pytest
from django.test import Client
from django.urls import reverse

from clubs.models import Role
from tests import factories
from tests.tournaments.prize_day import ids_of, played_day, prize_day
from tournaments.events.services.tournaments import tournament_finish, tournament_update
from tournaments.models import CashAccount, MoneyPlan, ScoreList
from tournaments.money.services import money_plan_update
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create

ENGLISH = {"Accept-Language": "en"}


def shown_values(page):
    """What the browser would send if nothing were changed."""
    return {field.name: field.value() for field in page.context["form"]}


@pytest.mark.parametrize(
    ("method", "typed", "shares"),
    [("percentages", "60 %; 40 %", [60, 40]), ("amounts", "20,50 10", [2050, 1000])],
)
def test_the_plan_survives_being_opened_and_saved_again(desk, club, method, typed, shares):
    url = reverse("money-plan", args=[factories.make_tournament(club).pk])
    said = {"entry": "12,50", "lost_games": "0,50; 1", "method": method, "shares": typed}
    assert desk.post(url, shown_values(desk.get(url)) | said).status_code == 302
    assert desk.post(url, shown_values(desk.get(url))).status_code == 302

    plan = MoneyPlan.objects.get()
    assert (plan.fee_rules.entry, plan.fee_rules.lost_games) == (1250, (50, 100))
    assert plan.prizes["shares"] == shares


def test_a_refused_plan_keeps_what_was_typed(desk, club):
    url = reverse("money-plan", args=[factories.make_tournament(club).pk])
    said = {"entry": "12,50", "method": "percentages", "shares": "50; 30"}
    page = desk.post(url, shown_values(desk.get(url)) | said, headers=ENGLISH).text

    assert "The percentages add up to 80, not to 100." in page
    assert 'value="12,50"' in page
    assert not MoneyPlan.objects.exists()


@pytest.mark.parametrize(("typed", "names"), [("ER", ["Bert"]), ("5", ["Eva"]), ("x", [])])
def test_the_cash_sheet_is_searched_by_name_or_start_number(desk, club, typed, names):
    page = desk.get(reverse("cash", args=[prize_day(club).pk]), {"q": typed})
    assert [row.entrant.name for row in page.context["page"]] == names


def test_a_stale_amount_is_not_settled(desk, club):
    tournament = prize_day(club)
    settle = reverse("account-settle", args=[ids_of(tournament)["Finn"]])
    headers = {"Referer": reverse("cash", args=[tournament.pk]), **ENGLISH}
    assert "has just changed" in desk.post(settle, {"seen": -1}, headers=headers, follow=True).text
    assert not CashAccount.objects.exists()


def test_only_the_desk_reaches_money_and_changes_rankings(club):
    tournament = prize_day(club, is_public=True)
    ids = ids_of(tournament)
    ranking = side_ranking_create(tournament=tournament, kind="tandem")
    team = team_create(ranking=ranking, members=[ids["Anna"], ids["Bert"]])
    names = ("cash", "prizes", "money-plan", "lots", "side-ranking-new")
    urls = [reverse(name, args=[tournament.pk]) for name in names]
    urls += [reverse(f"side-ranking-{n}", args=[ranking.pk]) for n in ("settings", "delete")]
    urls += [reverse("side-ranking-guests", args=[ranking.pk])]
    urls += [reverse(name, args=[team.pk]) for name in ("team", "team-delete")]
    urls += [reverse(f"account-{n}", args=[ids["Anna"]]) for n in ("terms", "settle", "reopen")]
    outsider = factories.admin_of(factories.make_club("Pik Ass"))

    for user, status in ((factories.make_account(club, Role.MEMBER), 403), (outsider, 404)):
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        assert {client.post(url).status_code for url in urls} == {status}
        client.post(ranking.get_absolute_url(), {"player0": "Eva", "player1": "Finn"})
    assert ranking.teams.count() == 1


def test_a_side_ranking_is_as_public_as_the_standings(client, club):
    tournament = played_day(club)
    url = side_ranking_create(tournament=tournament, kind="women").get_absolute_url()
    assert client.get(url).status_code == 404
    tournament_update(tournament=tournament, is_public=True)
    assert client.get(url).status_code == 200
    tournament_update(tournament=tournament, hide_standings=True)
    assert client.get(url).status_code == 403


def test_a_wrong_date_of_birth_is_marked_and_the_others_are_kept(desk, club):
    tournament = played_day(club)
    ids, ranking = ids_of(tournament), side_ranking_create(tournament=tournament, kind="seniors")
    said = {f"guest-{ids['Anna']}": "0050-03-01", f"guest-{ids['Bert']}": "1950-03-01"}
    page = desk.post(reverse("side-ranking-guests", args=[ranking.pk]), said)

    assert list(page.context["form"].errors) == [f"guest-{ids['Anna']}"]
    assert [row.name for row in desk.get(ranking.get_absolute_url()).context["rows"]] == ["Bert"]


def test_five_friends_keep_a_list_for_money(db, client):
    seats = {f"seat_{seat}": name for seat, name in enumerate("ABCDE", start=1)}
    client.post(reverse("list-new"), seats | {"scoring": "seeger_fabian", "cents_per_point": "0,5"})
    score_list = ScoreList.objects.get()
    factories.enter(score_list, factories.game(2, won=False))
    page = client.get(score_list.get_absolute_url(), headers=ENGLISH).text

    # −122 against 24 for each of the other four: 146 points at half a cent, four times.
    assert (page.count("+0.73"), page.count("−2.92")) == (4, 1)


def test_saving_the_rate_leads_to_who_pays_whom(db, client):
    seats = {"seat_1": "Anna", "seat_2": "Bert", "seat_3": "Cora"}
    client.post(reverse("list-new"), seats | {"scoring": "seeger_fabian"})
    score_list = ScoreList.objects.get()
    factories.enter(score_list, factories.game(2))
    saved = client.post(reverse("list-rate", args=[score_list.pk]), {"cents_per_point": "2"})
    path, _, anchor = saved.url.partition("#")

    # Clubs with 2 and 50 for the win: 86 points at 2 cents.
    place = client.get(path, headers=ENGLISH).text.partition(f'id="{anchor}"')[2]
    assert anchor and "Anna pays Bert 1.72" in place.partition("</div>")[0]


@pytest.mark.parametrize(("stake", "lost", "columns"), [(0, [], 6), (0, [50], 7), (200, [50], 8)])
def test_the_cash_sheet_has_no_column_for_what_costs_nothing(desk, club, stake, lost, columns):
    tournament = played_day(club)
    money_plan_update(tournament=tournament, fees={"entry": 1000, "lost_games": lost})
    tandems = side_ranking_create(tournament=tournament, kind="tandem", stake=stake)
    team_create(ranking=tandems, members=list(ids_of(tournament).values())[:2])
    rows = desk.get(reverse("cash", args=[tournament.pk])).text.split("<tr")[1:]
    assert {row.count("</td>") + row.count("</th>") for row in rows} == {columns}


def test_a_second_cash_desk_is_told_not_to_pay_again(desk, club):
    settle = reverse("account-settle", args=[ids_of(prize_day(club))["Dirk"]])
    seen = {"seen": 3000 - 1250}  # half of the first two prizes, less the entry fee
    pages = [desk.post(settle, seen, headers=ENGLISH, follow=True).text for _desk in range(2)]
    assert ["Dirk had already settled" in page for page in pages] == [False, True]


def test_after_the_finish_an_assistant_is_offered_nothing_that_is_refused(client, club):
    tournament = prize_day(club)  # Dirk and Eva share the first prize
    client.get(f"/a/{tournament.assistants.create(name='Hilde').token}/")

    def offers():
        cash, prizes = (
            client.get(reverse(page, args=[tournament.pk]), headers=ENGLISH).text
            for page in ("cash", "prizes")
        )
        return cash.count('id="settle-') - cash.count(" disabled"), "Draw the lot" in prizes

    assert offers() == (6, True)
    tournament_finish(tournament=tournament)
    assert offers() == (0, False)


def test_a_pot_that_is_too_small_for_the_plan_says_so(desk, club):
    tournament = prize_day(club)  # 75.00
    prizes = reverse("prizes", args=[tournament.pk])
    assert "short of" not in desk.get(prizes, headers=ENGLISH).text
    money_plan_update(tournament=tournament, prizes={"method": "amounts", "shares": [5000, 3000]})
    assert "The pot is 5.00\N{NO-BREAK SPACE}€ short" in desk.get(prizes, headers=ENGLISH).text
