import json
import re
from datetime import date

import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import models as columns
from django.test import Client
from django.utils import timezone

from clubs.registry import WRITINGS
from clubs.services.members import member_create
from play.chat.models import ChatMessage
from play.models import Room
from support.models import MadeFile, SentForm
from tests import factories
from tests.api_clients import API, ok
from tests.clubs.services.test_people import evening
from tournaments import models

# Text and JSON columns that are no `Writing`. A new one belongs there if people type into it.
NOT_TYPED = {
    "secrets": "Profile.token Room.code Room.host_token Seat.token Review.token Table.code"
    " ScoreList.token ScoreList.read_token Tournament.registration_token Entry.entry_id"
    " Tournament.projector_token Entrant.token Assistant.token Installation.setup_token"
    " Match.host_token EnteringClub.token Logo.token",
    "a picture": "Logo.png",
    "rules, figures and keys": "ChatMessage.phrase Outcome.feats Award.achievement Presence.key"
    " SharedDeal.cards Deal.seats Deal.cards Deal.options Deal.scores Deal.computers Deal.ready"
    " Cut.absent Move.action Review.analysis Hint.action ScoreList.house_rules"
    " ScoreList.bock_games ScoreList.held_games Entry.effects Entry.stood_in"
    " Tournament.options MatchTeam.reported MoneyPlan.fees Printout.sheets"
    " Season.rules SeasonChoice.series_numbers SeasonPlace.results Series.house_rules"
    " SheetPlayer.totals ScoreList.ramsch_deals ScoreList.redeals"
    " Series.keep_apart Series.seeds Ranking.scope Ranking.stamp Ranking.places Club.features"
    " Club.association_number Counter.key Import.* ImportChange.data",
    "erased as a whole": "Person.* Member.* User.* Ticket.name MadeFile.* SentForm.*"
    " ImportChange.fields Photo.* PhotoUpload.*",
    "made anew from a club or start number": "Entrant.label Occupant.label",
    "no club's": "Review.record Installation.*",
}


def text_columns(model):
    kinds = columns.CharField, columns.TextField, columns.JSONField, columns.BinaryField
    return [field for field in model._meta.concrete_fields if isinstance(field, kinds)]


def columns_holding(pattern):
    """In the whole database, the libraries' tables included."""
    found = {
        f"{model.__name__}.{field.name}"
        for model in apps.get_models()
        for field in text_columns(model)
        for value in model._base_manager.values_list(field.name, flat=True)
        if re.search(pattern, str(bytes(value) if isinstance(value, memoryview) else value), re.I)
    }
    decoded = json.dumps([session.get_decoded() for session in Session.objects.all()])
    return found | ({"Session"} if re.search(pattern, decoded, re.I) else set())


@pytest.fixture
def otto(club):
    user = factories.make_user("okrause")
    return member_create(
        club=club, first_name="Otto", last_name="Krause", email="ok47@example.org", user=user
    )


def page_of(member):
    return f"/clubs/{member.club_id}/people/{member.person_id}/anonymise/"


def a_list_saying(club, reason):
    score_list = factories.make_list(club)
    factories.enter(score_list, factories.PASSED)
    score_list.entries.update(reason=reason)
    return score_list


def test_every_text_column_is_searched_or_known_to_hold_no_name():
    known = {*" ".join(NOT_TYPED.values()).split()}
    known |= {f"{each.model.__name__}.{each.field}" for each in WRITINGS}
    assert [
        f"{model.__name__}.{field.name}"
        for app in ("support", "clubs", "tournaments", "play")
        for model in apps.get_app_config(app).get_models()
        for field in text_columns(model)
        if not field.choices
        and known.isdisjoint({f"{model.__name__}.{field.name}", f"{model.__name__}.*"})
    ] == []


def test_the_page_names_a_guest_who_would_keep_the_name(desk, club, otto):
    event = factories.make_tournament(club, ["Otto Krause", "Eva Lindner"])
    page = desk.get(page_of(otto)).text
    guests = [entrant.person for entrant in event.entrants.all()]
    assert [each.name for each in guests if f"/guests/{each.pk}/" in page] == ["Otto Krause"]


def test_the_name_is_nowhere_in_the_database_afterwards(desk, club, otto):
    own, day = evening(club, otto), date(2025, 3, 1)
    others = a_list_saying(club, "")
    others.events.create(what="closed", source="desk")
    own.assistants.create(name="x")
    own.divisions.create(name="x")
    own.entering_clubs.create(name="x").players.create(entrant=own.entrants.get(person=otto.person))
    own.side_rankings.create(kind="tandem").teams.create()
    models.MoneyPlan.objects.get_or_create(tournament=own)
    league = club.leagues.create(name="x")
    league.teams.create(name="x").deductions.create(made_on=day)
    league.matches.create(day=1).sheets.create(club=club, date=day, teams=[])
    club.imported_evenings.create(date=day, season=club.seasons.create(starts_on=day, ends_on=day))
    models.ImportedResult.objects.create(
        evening=club.imported_evenings.get(), series_number=1, person=otto.person, points=1
    )
    figures = dict.fromkeys(["rank", "score", "counted_points", "zeros", "missed", "deduction"], 1)
    club.seasons.get().places.create(person=otto.person, part="ranked", results=[], **figures)
    club.dates.create(date=day)
    club.cash_entries.create(kind="payout", day=day, cents=-100, person=otto.person)
    models.ClubPage.objects.get_or_create(club=club)
    in_the_club = models.ScoreList.objects.create(seats=3, rounds=1)
    for room in (
        Room.objects.create(score_list=others, code="A"),
        Room.objects.create(score_list=in_the_club, code="B", club=club),
    ):
        ChatMessage.objects.create(room=room, text="x", said_at=timezone.now())
    for event in (own, others.table.series.tournament):
        event.photos.create(expires_at=timezone.now())
    own.photos.update(picture=b"Otto Krause")
    own.photo_uploads.create(content=b"Otto Krause")
    for writing in (each for each in WRITINGS if not each.part):  # the others: test_friends.py
        text = "An KRAUSE, Otto & Otto Krause"  # fits the shortest column
        value = {"held": [["t1", "2025-03-01", text, 1]], "prizes": {"goods": [text]}}
        assert writing.model.objects.update(**{writing.field: value.get(writing.field, text)})
    renamed = {"last_name": ["Krauses", "Krause"]}
    club.imports.create(scope="members").changes.create(person=otto.person, fields=renamed)
    file = {"content": b"Otto Krause", "expires_at": timezone.now()}
    MadeFile.objects.create(kind="start-cards", subject=own.pk, **file)
    SentForm.objects.create(led_to="/?q=Otto+Krause", cookies=["messages=Krause", "receipt=1"])
    for typed in ("okrause", "OKrause", "Otto Krause", "ok47@example.org"):
        Client().post("/sign-in/", {"username": typed, "password": "wrong"})
    phone = Client()
    phone.force_login(otto.user)
    session = phone.session
    session["player_name"] = "Otto Krause"
    session.save()
    trace = r"krause|\botto\b|ok47@"
    assert {"AccessAttempt.username", "Session", "Entry.reason"} < columns_holding(trace)

    assert desk.post(page_of(otto)).status_code == 302

    assert columns_holding(trace) == set()
    nobody = f"N. N. {otto.person_id}"
    assert others.entries.get().reason == f"An {nobody} & {nobody}"
    assert SentForm.objects.get().cookies == ["receipt=1"]


def test_the_admin_decides_the_doubtful_places(desk, club, otto):
    member_create(club=club, first_name="Erna", last_name="Krause")
    score_list = a_list_saying(club, "Otto fragte Erna Krause, und Krause nickte")
    elsewhere = a_list_saying(factories.make_club("Pik Ass"), "Otto Krause")

    page = desk.get(page_of(otto)).text
    assert re.findall("<mark>(.*?)</mark>", page) == ["Otto", "Krause"]
    desk.post(page_of(otto), {"also": re.findall(r'name="also" value="(\w+)"', page)[:1]})

    left = f"N. N. {otto.person_id} fragte Erna Krause, und Krause nickte"
    assert score_list.entries.get().reason == left
    assert elsewhere.entries.get().reason == "Otto Krause"


def test_a_namesake_makes_the_whole_name_doubtful(api, club, otto):
    twin = member_create(club=club, first_name="Otto", last_name="Krause")
    his, twins = (a_list_saying(club, "Otto Krause ging") for _ in range(2))
    places = ok(api.get(API + page_of(otto)))["places"]
    assert [(each["name"], each["is_certain"]) for each in places] == [("Otto Krause", False)] * 2

    ok(api.post(API + page_of(otto), {"also": [places[0]["key"]]}))

    assert his.entries.get().reason == f"N. N. {otto.person_id} ging"
    assert twins.entries.get().reason == f"{twin} ging"


def test_anonymising_lifts_no_lock_out_and_drops_no_other_clubs_file(desk, club, otto):
    factories.make_user("otto.krause")
    Client().post("/sign-in/", {"username": "otto.krause", "password": "wrong"})
    theirs = factories.make_tournament(factories.make_club("Pik Ass"))
    MadeFile.objects.create(kind="start-cards", subject=theirs.pk, expires_at=timezone.now())
    desk.post(page_of(otto))
    assert (AccessAttempt.objects.count(), MadeFile.objects.count()) == (1, 1)
