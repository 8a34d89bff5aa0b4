"""All people are invented."""

from datetime import date, timedelta

import pytest

from skatcore.matching import Identity, Match, Matcher, Reason, Verdict, index, yes_to_all

SAME, PERHAPS, NEW = Verdict
HANS, UTE = date(1950, 3, 4), date(1953, 11, 23)


def named(*names):
    return Matcher({name: Identity(name) for name in names})


def rows(*names):
    return [Identity(name) for name in names]


def test_ute_moves_up_to_the_number_of_hans():
    matcher = Matcher(
        {
            "hans": Identity("Hans Meier", born=HANS, number="2"),
            "ute": Identity("Ute Meier", born=UTE, number="3"),
        }
    )
    assert matcher.match(Identity("Meier, Ute", born=UTE, number="2")).person == "ute"
    undated = matcher.match(Identity("Meier, Ute", number="2"))
    assert undated == Match(PERHAPS, Reason.OTHER_NUMBER, ("ute",))
    stranger = matcher.match(Identity("Otto Koch", number="2"))
    assert stranger == Match(NEW, Reason.NUMBER_TAKEN, ("hans",))


def test_a_twin_who_is_given_the_other_s_number_stays_herself():
    twins = {"Maria": "2", "Marie": "3"}
    matcher = Matcher({n: Identity(f"Meier {n}", born=UTE, number=twins[n]) for n in twins})
    assert matcher.match(Identity("Meier Marie", born=UTE, number="2")).person == "Marie"


def test_a_corrected_year_and_a_corrected_surname_are_put_to_a_person():
    matcher = Matcher({1: Identity("Hans Meier", born=HANS, phone="0365 123456")})
    year = matcher.match(Identity("Hans Meier", born=HANS.replace(year=1951)))
    assert year == Match(PERHAPS, Reason.SIMILAR_BIRTH_DATE, (1,))
    surname = matcher.match(Identity("Hans Meyer", phone="+49 365 123456"))
    assert surname == Match(PERHAPS, Reason.SIMILAR_NAME, (1,))
    assert year.person is surname.person is None


def test_namesakes_are_told_apart_by_their_club():
    matcher = Matcher({c: Identity("Dieter Becker", club=f"Pik As {c}") for c in ("Gera", "Jena")})
    assert matcher.match(Identity("Becker, Dieter", club="SC Pik As Jena e.V.")).person == "Jena"
    assert matcher.match(Identity("Dieter Becker")) == Match(
        PERHAPS, Reason.SEVERAL, ("Gera", "Jena")
    )
    assert matcher.match(Identity("Dieter Becker", club="Kreuz Bube")) == Match(
        NEW, Reason.OTHER_CLUB, ("Gera", "Jena")
    )


def test_one_who_registered_himself_is_found_by_the_import():
    row = Identity("Müller, Jürgen", born=HANS, number="17", club="Kreuz-Bube")
    assert Matcher({1: Identity("juergen mueller", club="Kreuzbube")}).match(row).person == 1


def test_a_bare_namesake_does_not_hide_a_likelier_person():
    matcher = Matcher({1: Identity("Hans Meier"), 2: Identity("Hans Meyer", born=HANS)})
    match = matcher.match(Identity("Hans Meier", born=HANS))
    assert (match.verdict, match.candidates) == (PERHAPS, (2, 1))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Schaefer", Match(PERHAPS, Reason.PART_OF_NAME, (1,))),
        ("Schmidt", Match(PERHAPS, Reason.PART_OF_NAME, (2,))),
        ("Schmdit", Match(PERHAPS, Reason.PART_OF_NAME, (2,))),
        ("Josef Brand", Match(PERHAPS, Reason.SIMILAR_NAME, (3,))),
        ("brandl josef", Match(SAME, Reason.NAME, (3,))),
        (" 02", Match(SAME, Reason.NUMBER, (2,))),
        ("99", Match(PERHAPS, Reason.NO_NAME)),
        ("?", Match(PERHAPS, Reason.NO_NAME)),
        ("Erna Koch", Match(NEW, Reason.UNKNOWN)),
    ],
)
def test_at_check_in(typed, expected):
    names = enumerate(["Ute Schäfer", "Karl Schmidt", "Josef Brandl"], 1)
    matcher = Matcher({n: Identity(name, number=str(n)) for n, name in names})
    assert matcher.match(matcher.identity_typed(typed)) == expected


def test_two_rows_never_become_one_person():
    assert named("Hans Meier").match_all(rows("Hans Meier", "Meier, Hans")) == [
        Match(PERHAPS, Reason.CONTESTED, ("Hans Meier",), other_row=1),
        Match(PERHAPS, Reason.CONTESTED, ("Hans Meier",), other_row=0),
    ]


def test_a_known_name_typed_again_in_another_order_is_asked_about():
    matches = named("Hans Meier").match_all(rows("Hans Meier", "Meier Hans"))
    assert matches[0].person == "Hans Meier"
    assert matches[1] == Match(PERHAPS, Reason.REPEATED, other_row=0)


def test_father_and_son_may_both_be_the_one_without_a_birth_date():
    both = [Identity("Hans Meier", born=born) for born in (HANS, date(1978, 1, 2))]
    assert [m.reason for m in named("Hans Meier").match_all(both)] == [Reason.CONTESTED] * 2
    answered = named("Hans Meier").match_all(both, {1: "Hans Meier"})
    assert [(m.verdict, m.person) for m in answered] == [(NEW, None), (SAME, "Hans Meier")]


def test_a_row_that_stands_twice():
    hans = Identity("Hans Meier", born=HANS)
    repeated = Match(PERHAPS, Reason.REPEATED, other_row=0)
    assert Matcher({1: hans}).match_all([hans, hans]) == [
        Match(SAME, Reason.BIRTH_DATE, (1,)),
        repeated,
    ]
    assert Matcher({}).match_all([hans, hans]) == [Match(NEW, Reason.UNKNOWN), repeated]


def test_a_name_typed_twice_is_asked_about_once():
    typed = rows("Otto", "Jürgen Müller", "Erna", "Mueller Juergen")
    assert [m.other_row for m in named().match_all(typed)] == [None, None, None, 1]
    assert {m.verdict for m in named().match_all(typed, {3: None})} == {NEW}


def test_namesakes_with_their_own_details_are_no_repeat():
    three = [Identity("Dieter Becker", club=club) for club in ("Gera", "Jena", "Zeitz")]
    assert {match.verdict for match in named().match_all(three)} == {NEW}


def test_a_similar_name_is_new_once_the_known_one_has_its_own_row():
    matches = named("Josef Brandl").match_all(rows("Josef Brand", "Josef Brandl"))
    assert [match.verdict for match in matches] == [NEW, SAME]


def test_yes_to_all_leaves_out_what_would_be_a_guess():
    matcher = named("Hans Meier", "Ute Koch", "Otto Koch", "Karl Schmidt")
    typed = rows("Hans Meyer", "Koch", "Karl Schmitt", "Carl Schmidt")
    answers = yes_to_all(matcher.match_all(typed))
    assert answers == {0: "Hans Meier"}
    assert matcher.match_all(typed, answers)[0] == Match(SAME, Reason.ANSWERED, ("Hans Meier",))


@pytest.mark.parametrize("answers", [{0: "Hans Meier", 1: "Hans Meier"}, {0: "gone", 7: None}])
def test_an_impossible_answer_is_asked_again(answers):
    matches = named("Hans Meier").match_all(rows("Hans Meyer", "Hans Maier"), answers)
    assert [match.verdict for match in matches] == [PERHAPS, PERHAPS]


def test_among_too_many_namesakes_nothing_is_guessed():
    known = {n: Identity("Hans Müller", club=f"Ort {n}") for n in range(100)}
    matcher = Matcher(known | {100: Identity("Hans Müller")})
    assert matcher.match(Identity("Hans Müller", club="Ort 77")).person == 77
    assert matcher.match(Identity("Hans Müller", club="Gera")).reason is Reason.TOO_MANY


CROWDS = {
    "one name": lambda n: Identity("Hans Müller"),
    "birth dates": lambda n: Identity("Hans Müller", born=HANS + timedelta(n)),
    "numbers": lambda n: Identity("Hans Müller", number=str(n + 1), born=HANS),
    "clubs": lambda n: Identity("Hans Müller", club=f"Ort {n}", number="1"),
    "counted": lambda n: Identity(f"Spieler {n}", phone="0365 123456"),
}


@pytest.mark.parametrize("crowd", CROWDS.values(), ids=CROWDS)
@pytest.mark.parametrize("shift", [0, 5000], ids=["known", "others"])
def test_a_row_is_compared_with_few_of_a_crowd(crowd, shift, monkeypatch):
    pairs, compare = [], index.compare_profiles
    monkeypatch.setattr(index, "compare_profiles", lambda *two: pairs.append(1) or compare(*two))
    matcher = Matcher({n: crowd(n) for n in range(500)})
    matcher.match_all([crowd(n + shift) for n in range(500)])
    assert len(pairs) <= 500 * 50
