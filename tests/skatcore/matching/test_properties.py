"""Seeded people from a small stock of names and details, so that they collide often."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from skatcore.matching import Identity, Matcher, Reason, Verdict, compare, index, yes_to_all

SAME, PERHAPS, NEW = Verdict
GIVEN = ["Jürgen", "Hans", "Hans-Peter", "Hanspeter", "Ute", "Uwe", "Josef", "Sepp", "H.", ""]
SURNAMES = ["Müller", "Meier", "Meyer", "Brand", "Brandl", "Weiß", "von der Heide", "Meier jun."]
DAYS = [date(1950, 3, 4), date(1951, 3, 4), date(1950, 4, 3), date(1978, 11, 23), 1950, 1979]
SPELLINGS = [
    str.upper,
    lambda name: name.replace("ü", "ue").replace("ß", "ss"),
    lambda name: name.replace("-", " "),
    lambda name: " ".join(reversed(name.split())),
    lambda name: f"Dr. {name}",
    lambda name: ", ".join(reversed(name.split(" ", 1))),
]
seeded = pytest.mark.parametrize("random", range(8), indirect=True)


@pytest.fixture
def random(request):
    return Random(request.param)


def someone(random, given=GIVEN, surnames=SURNAMES):
    def maybe(values, unknown=""):
        return random.choice(values) if random.random() < 0.5 else unknown

    return Identity(
        f"{random.choice(given)} {random.choice(surnames)}".strip(),
        born=maybe(DAYS, None),
        number=maybe(["1", "2", "3", "4"]),
        club=maybe(["Pik As Gera", "SC Pik As Gera", "Pik As Jena", "Pik As"]),
        phone=maybe(["0365 123456", "0171 7654321"]),
    )


def people(random, count, **stock):
    return [someone(random, **stock) for _ in range(count)]


@seeded
def test_comparing_is_symmetric_and_everyone_is_themselves(random):
    for one, other in zip(people(random, 400), people(random, 400), strict=True):
        assert compare(one, other) == compare(other, one)
        assert compare(one, one).verdict is SAME


@seeded
def test_another_spelling_is_the_same_person(random):
    for person in people(random, 100):
        name = person.name
        for respell in random.sample(SPELLINGS, 3):
            name = respell(name)
        assert Matcher({1: person}).match(replace(person, name=name)).person == 1, name


@seeded
def test_nothing_overrules_another_given_name_and_birth_date(random):
    for person in people(random, 100, given=["Hans"]):
        hans = replace(person, born=DAYS[0])
        name = person.name.replace("Hans", random.choice(["Ute", "Hanns", "Johann"]))
        other = replace(person, name=name, born=random.choice(DAYS[1:4]))
        assert Matcher({1: hans}).match(other).verdict is not SAME


@seeded
@pytest.mark.parametrize("stock", [{}, {"given": ["Hans"], "surnames": ["Meier"]}])
def test_the_index_agrees_with_comparing_every_pair(random, stock):
    known = people(random, index.MOST_COMPARED, **stock)
    matcher = Matcher(dict(enumerate(known)))
    for row in people(random, 100, **stock):
        match = matcher.match(row)
        fitting = {
            key: comparison
            for key, person in enumerate(known)
            if (comparison := compare(row, person)).verdict is not NEW
        }
        if match.verdict is NEW:
            assert not fitting, row
        elif match.verdict is SAME:
            chosen = fitting.pop(match.person)
            assert chosen.verdict is SAME
            assert all(other.weight < chosen.weight for other in fitting.values()), row


@seeded
def test_nobody_is_given_to_two_rows_even_after_yes_to_all(random):
    for _ in range(20):
        matcher, rows = Matcher(dict(enumerate(people(random, 15)))), people(random, 15)
        first = matcher.match_all(rows)
        for matches in (first, matcher.match_all(rows, yes_to_all(first))):
            found = [match.person for match in matches if match.verdict is SAME]
            offered = {key for m in matches if m.verdict is PERHAPS for key in m.candidates}
            assert len(found) == len(set(found))
            assert offered.isdisjoint(found)


@seeded
def test_the_order_of_rows_and_people_changes_nothing(random):
    def outcome(known, rows):
        matches = Matcher(dict(known)).match_all(rows)
        # Which of two rows is the repeat does depend on their order.
        return sorted(
            (repr(row), match.verdict, sorted(match.candidates))
            for row, match in zip(rows, matches, strict=True)
            if match.verdict is not NEW and match.reason is not Reason.REPEATED
        )

    for _ in range(20):
        known, rows = list(enumerate(people(random, 12))), people(random, 12)
        assert outcome(known, rows) == outcome(random.sample(known, 12), random.sample(rows, 12))


@seeded
def test_any_text_is_taken(random):
    def junk():
        return "".join(random.choices("aü ,.-'@+0²٣ß\u0308\x00İ李ǆ", k=random.randrange(12)))

    rows = [
        Identity(junk(), number=junk(), club=junk(), phone=junk(), email=junk()) for _ in range(99)
    ]
    matches = Matcher(dict(enumerate(rows))).match_all(rows)
    assert NEW not in {match.verdict for match in matches}
