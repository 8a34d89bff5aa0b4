from datetime import date

from skatcore.matching import Identity, namesake_labels


def labels(*details, **options):
    people = {n: Identity("Dieter Becker", **each) for n, each in enumerate(details)}
    found = namesake_labels(people, **options)
    return [f"{found[n].kind} {found[n].text}" for n in people]


def test_only_namesakes_are_labelled_however_they_are_spelt():
    names = ["Jürgen Müller", "Ute Müller", "Juergen Mueller", "Jürgen Müller jun."]
    assert set(namesake_labels(dict(enumerate(map(Identity, names))))) == {0, 2}


def test_the_club_comes_first_and_the_number_within_one_club():
    assert labels(
        {"club": "Pik As Jena", "number": "1"},
        {"club": "Pik As Gera", "number": "2"},
        {"club": "SC Pik As Gera e.V.", "number": "3"},
    ) == ["club Pik As Jena", "number 2", "number 3"]


def test_a_birth_year_is_shown_only_if_allowed_and_leaves_no_trace_otherwise():
    son, father = {"born": date(1978, 1, 2)}, {"born": 1950}
    assert labels(son, father, may_show_birth_year=True) == ["birth_year 1978", "birth_year 1950"]
    assert labels(son, father) == labels(father, son) == ["counter 1", "counter 2"]


def test_a_detail_that_two_share_tells_neither_apart():
    both = {"club": "Gera", "number": "7", "born": 1950}
    assert labels(both, both, may_show_birth_year=True) == ["counter 1", "counter 2"]
