"""A club's evenings and tournaments, and starting a new one."""

from typing import Any

from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import club_for, visitor_of
from clubs.inquiry import asking
from clubs.models import Club, Role
from clubs.selectors import members_of
from support.forms import posted, refusals_on
from tournaments import hooks
from tournaments.entrants.forms import PeopleForm
from tournaments.entrants.services.entrants import entrants_named
from tournaments.events.forms.rules import rules_form
from tournaments.events.forms.tournaments import TournamentForm
from tournaments.events.kinds import TOURNAMENTS, kind_name, usual_series
from tournaments.events.selectors.tournaments import last_evening, tournaments_of, usual_keeping
from tournaments.events.services.evenings import evening_create, evening_defaults
from tournaments.events.services.tournaments import tournament_create
from tournaments.games import game_of, games_offered
from tournaments.models import CardGame, Tournament
from tournaments.series.forms.by_game import series_forms
from tournaments.series.selectors.series import next_series_settings


def club(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.MEMBER)
    page = Paginator(tournaments_of(club), 30).get_page(request.GET.get("page"))
    context = {"club": club, "section": "evenings", "page": page}
    return render(request, "events/club.html", {**context, "games": games_offered(club.features)})


def evening_new(request: HttpRequest, club_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    club = club_for(visitor, club_id, Role.ORGANIZER)
    choice, data = _game_choice(request, club), posted(request)
    last, members = last_evening(club, choice["game"]), members_of(club, active=True)
    options = last.options if last else {}
    planned = Tournament(club=club, based_on=last, game=choice["game"], options=options)
    game, settings = game_of(planned), next_series_settings(planned)
    people_form = PeopleForm(data, members, may_add_members=visitor.has_role(club.pk, Role.ADMIN))
    if members.count() < 3:
        people_form.take_as_members()
    if game.has_pairs(planned):
        people_form.ask_for_pairs()
    initial = {"planned_series": game.usual_series, **evening_defaults(club, planned.game)}
    form, rules = TournamentForm(data, initial=initial), rules_form(data, planned)
    series_form = series_forms(planned).first(data, settings, planned)
    if all(each.is_valid() for each in (people_form, form, rules, series_form)):
        with refusals_on(people_form, rules), asking(people_form) as inquiry, transaction.atomic():
            planned.options = rules.cleaned_data
            evening = evening_create(
                club=club,
                game=planned.game,
                options=planned.options,
                people=entrants_named(
                    tournament=planned, inquiry=inquiry, **people_form.cleaned_data
                ),
                series_settings=series_form.settings,
                **form.cleaned_data,
            )
            return redirect(evening)
    regulars = members.filter(person__entrants__tournament=last) if last else members.none()
    context = {
        "club": club,
        "section": "evenings",
        "people_form": people_form,
        "form": form,
        "series_form": series_form,
        "rules_form": rules,
        "last": last,
        "regulars": [] if game.has_pairs(planned) else regulars.values_list("pk", flat=True),
        **choice,
    }
    return render(request, "events/evening_new.html", context)


def tournament_new(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
    choice = _game_choice(request, club)
    kind = request.GET.get("kind", "")
    planned = Tournament(club=club, game=choice["game"], kind=kind if kind in TOURNAMENTS else "")
    data, name = posted(request), kind_name(planned)
    initial = {
        "name": f"{name} {planned.date.year}" if name else "",
        "planned_series": usual_series(planned),
        "keeping": usual_keeping(club),
    }
    form, rules = TournamentForm(data, initial=initial), rules_form(data, planned)
    form.fold_for(planned)
    extras = [make(data, planned) for make in hooks.NEW_EVENT_FORMS] if planned.kind else []
    if all(each.is_valid() for each in (form, rules, *extras)):
        with refusals_on(form, rules, *extras), transaction.atomic():
            said = {**form.cleaned_data, "game": planned.game, "options": rules.cleaned_data}
            tournament = tournament_create(club=club, kind=planned.kind, **said)
            for extra in extras:
                extra.save(tournament)
            return redirect("entrants", tournament.pk)
    context = {
        "club": club,
        "section": "evenings",
        "form": form,
        "title": _("New tournament"),
        "kind_name": name,
        "submit": _("Create the tournament"),
        "back": reverse("club", args=[club.pk]),
        "rules_form": rules,
        "extras": extras,
        **choice,
    }
    return render(request, "events/tournament_new.html", context)


def _game_choice(request: HttpRequest, club: Club) -> dict[str, Any]:
    """Among the games that the club has turned on: the one asked for, or else the last played."""
    games = games_offered(club.features)
    wanted = request.GET.get("game") or club.tournaments.values_list("game", flat=True).first()
    return {"games": games, "game": wanted if wanted in games else CardGame.SKAT.value}
