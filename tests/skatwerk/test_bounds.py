"""A page and the API take the same values."""

import ast
from importlib import import_module
from pathlib import Path

import pytest
from django import forms

from support.api import Body

ROOT = Path(__file__).parents[2]
BOUNDS = ("min_value", "max_value", "min_length", "max_length", "max_digits", "decimal_places")
SOURCES = [
    path
    for app in ("clubs", "tournaments", "play")
    for path in sorted((ROOT / app).rglob("*.py"))
    if {"api", "forms"} & set(path.relative_to(ROOT).with_suffix("").parts)
]

# A form, and the body that does the same job. Their fields are matched by name.
SAME_JOB = [
    ("clubs.AccountForm", "clubs.SignUpBody"),
    ("clubs.ClubForm", "clubs.ClubBody"),
    ("clubs.EmailForm", "clubs.AccountBody"),
    ("clubs.ForgottenForm", "clubs.ForgottenBody"),
    ("clubs.MembershipForm", "clubs.MemberBody"),
    ("clubs.NameForm", "clubs.MemberBody"),
    ("club_page.ClubDateForm", "club_page.ClubDateBody"),
    ("club_page.ClubPageForm", "club_page.ClubPageBody"),
    ("divisions.DivisionForm", "divisions.DivisionBody"),
    ("divisions.NewDivisionForm", "divisions.DivisionBody"),
    ("cut.KeepForm", "cut.CutBody"),
    ("entrants.EntrantForm", "entrants.EntrantBody"),
    ("entrants.RegistrationSettingsForm", "events.TournamentBody"),
    ("entrants.WalkInForm", "entrants.NewEntrantBody"),
    ("entrants.WalkInForm", "entrants.RegistrationBody"),
    ("events.AssistantForm", "events.AssistantBody"),
    ("events.TournamentForm", "events.NewEveningBody"),
    ("events.TournamentForm", "events.TournamentBody"),
    ("league.DeductionForm", "league.DeductionBody"),
    ("league.FixturesForm", "league.FixturesBody"),
    ("league.HostedMatchForm", "league.MatchDateBody"),
    ("league.ReturnForm", "league.ReturnBody"),
    ("league.SheetForm", "league.NewSheetBody"),
    ("league.LeagueForm", "league.LeagueBody"),
    ("league.LeagueTeamForm", "league.LeagueTeamBody"),
    ("league.MatchForm", "league.MatchDateBody"),
    ("lists.CodeForm", "lists.CodeBody"),
    ("lists.LabelsForm", "lists.ListChangeBody"),
    ("lists.PrivateListForm", "lists.NewListBody"),
    ("lists.ReasonForm", "lists.ReasonBody"),
    ("lists.RulingForm", "lists.RulingBody"),
    ("lists.SeatsForm", "lists.SeatsBody"),
    ("money.CashEntryForm", "money.CashEntryBody"),
    ("money.MoneyPlanForm", "money.FeesBody"),
    ("money.MoneyPlanForm", "money.MoneyPlanBody"),
    ("money.MoneyPlanForm", "money.PrizePlanBody"),
    ("money.RateForm", "money.ListMoneyBody"),
    ("paper.GridForm", "lists.ChangeBody"),
    ("paper.TotalsForm", "paper.TotalsBody"),
    ("paper.PartnerTotalsForm", "paper.NoteBody"),
    ("play.CodeForm", "lists.CodeBody"),
    ("play.JoinForm", "play.JoinBody"),
    ("play.QuickMatchForm", "play.QuickMatchBody"),
    ("play.RecordForm", "play.RecordBody"),
    ("play.SeatForm", "play.JoinBody"),
    ("seasons.SeasonForm", "seasons.SeasonBody"),
    ("seasons.SeasonRulesForm", "seasons.SeasonRulesBody"),
    ("series.ClockForm", "series.ClockBody"),
    ("series.PartnerSeriesForm", "series.NewSeriesBody"),
    ("series.SeriesForm", "series.NewSeriesBody"),
    ("side_rankings.TeamForm", "side_rankings.TeamBody"),
]
ON_PURPOSE = {
    # The released schema allows 0, which the rules then refuse in their own words.
    ("seasons.SeasonRulesForm", "best"),
    # A hidden field, in which 0 stands for "left out".
    ("paper.TotalsForm", "replaces"),
    ("paper.PartnerTotalsForm", "replaces"),
}


def classes(base):
    found = {}
    for path in SOURCES:
        parts = path.relative_to(ROOT).with_suffix("").parts
        module = import_module(".".join(parts))
        feature = parts[1] if parts[0] == "tournaments" else parts[0]
        for name, each in vars(module).items():
            if (
                isinstance(each, type)
                and issubclass(each, base)
                and each.__module__ == module.__name__
            ):
                found[f"{feature}.{name}"] = each
    return found


def bounds(field):
    said = {name: getattr(field, name, None) for name in BOUNDS}
    return {name: value for name, value in said.items() if value is not None}


def bounded_fields(form):
    return {name: bounds(field) for name, field in form.base_fields.items() if bounds(field)}


FORMS, BODIES = classes(forms.BaseForm), classes(Body)


@pytest.mark.parametrize(("form", "body"), SAME_JOB)
def test_a_page_and_the_api_have_the_same_bounds(form, body):
    on_page, in_api = FORMS[form].base_fields, BODIES[body]().fields
    typed = forms.CharField | forms.IntegerField
    shared = [
        name
        for name, field in on_page.items()
        if name in in_api
        and isinstance(field, typed)
        and (form, name) not in ON_PURPOSE
        and not hasattr(in_api[name], "child")  # a list, which the page takes as lines of text
    ]
    assert shared
    assert {name: bounds(on_page[name]) for name in shared} == {
        name: bounds(in_api[name]) for name in shared
    }


def test_every_form_with_bounds_is_compared():
    compared = tuple(FORMS[form] for form, _body in SAME_JOB)
    unmatched = {
        name
        for name, form in FORMS.items()
        if bounded_fields(form)
        and not issubclass(form, compared)
        and any(set(bounded_fields(form)) & set(body().fields) for body in siblings(name))
    }
    assert unmatched == set()


def siblings(form):
    return [body for name, body in BODIES.items() if name.split(".")[0] == form.split(".")[0]]


def test_no_form_or_body_states_a_number_of_its_own():
    bare = [
        f"{path.relative_to(ROOT)}:{keyword.lineno}"
        for path in SOURCES
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) != "Bounds"
        for keyword in call.keywords
        if keyword.arg in BOUNDS and isinstance(keyword.value, ast.Constant)
    ]
    assert bare == []
