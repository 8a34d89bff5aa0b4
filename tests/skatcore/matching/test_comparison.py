"""All people are invented."""

from datetime import date

import pytest

from skatcore.matching import Identity, compare

BORN, OTHER_DAY = date(1950, 3, 4), date(1978, 11, 23)
PHONE = "0365 123456"


def said(one, other):
    there, back = compare(one, other), compare(other, one)
    assert there == back
    return f"{there.verdict}: {there.reason}"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jürgen Müller", "Müller Jürgen"),
        ("Jürgen Müller", "Juergen Mueller"),
        ("Jürgen Müller", "Dr. Jürgen Müller"),
        ("Jürgen Müller", "MÜLLER, Prof. Dr. med. Jürgen"),
        ("Jürgen Müller", "Herr Dipl.-Ing. (FH) Jürgen  Müller"),
        ("Jürgen Müller", "Ju\u0308rgen Mül\u00adler"),
        ("Otto Brandt", "Brandt, Otto"),
        ("Ute Weiß", "UTE WEISS"),
        ("Ayşe Özdemir", "Ayse Ozdemir"),
        ("Ayşe Özdemir", "Ayse Oezdemir"),
        ("Uwe Bäuerle", "Uwe Baeuerle"),
        ("René Wałęsa", "Rene Walesa"),
        ("Sean O’Neill", "Sean O Neill"),
        ("Hans-Peter Koch", "Hans Peter Koch"),
        ("Hans-Peter Koch", "Koch, Hanspeter"),
        ("Otto von der Heide", "Heide, Otto von der"),
        ("Otto von der Heide", "Otto Vonderheide"),
        ("Otto von der Heide", "Otto Heide"),
        ("Hans Meier jun.", "Meier jr., Hans"),
        ("Hans Herr", "Herr, Hans"),
        ("Ali Şen", "Sen Ali"),
        ("Иван Петров", "петров иван"),
    ],
)
def test_spellings_of_one_name(one, other):
    assert said(Identity(one), Identity(other)) == "same: name"
    assert said(Identity(one, born=BORN), Identity(other, born=BORN)) == "same: birth_date"


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [
        ("Josef Brand", "Josef Brandl", "similar_name"),
        ("Hans Meier", "Hans Meyer", "similar_name"),
        ("Hans Meier", "Hanns Mayr", "similar_name"),
        ("Karl Schmidt", "Carl Schmitt", "similar_name"),
        ("Karl Schmidt", "Karl Schmdit", "similar_name"),
        ("Sepp Huber", "Josef Huber", "similar_name"),
        ("Mario Koch", "Maria Koch", "similar_name"),
        ("Uwe Bauer", "Uwe Baur", "similar_name"),
        ("Schaefer", "Ute Schäfer", "part_of_name"),
        ("Frau Schäfer", "Ute Schäfer", "part_of_name"),
        ("U. Schäfer", "Ute Schäfer", "part_of_name"),
        ("H.-P. Koch", "Hans-Peter Koch", "part_of_name"),
        ("Hans Koch", "Hans-Peter Koch", "part_of_name"),
        ("Ute Koch", "Ute Koch-Weber", "part_of_name"),
        ("Hans Meier", "Hans Meier jun.", "part_of_name"),
    ],
)
def test_a_name_that_is_only_alike_is_put_to_a_person(one, other, reason):
    assert said(Identity(one), Identity(other)) == f"perhaps: {reason}"
    details = {"born": BORN, "phone": PHONE, "club": "Pik As"}
    assert said(Identity(one, **details), Identity(other, **details)) == f"perhaps: {reason}"
    assert said(Identity(one, born=BORN), Identity(other, born=OTHER_DAY)) == "new: other_name"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ute Meier", "Uwe Meier"),
        ("Hans Meier", "Hans Koch"),
        ("Hans Müller", "Hans Mahler"),
        ("Paul Amann", "Paula Mann"),
        ("Hans Meier jun.", "Hans Meier sen."),
        ("Herr Meier", "Frau Meier"),
        ("Spieler 12", "Spieler 13"),
        ("H. M.", "Hans Meier"),
        ("K. Meier", "Hans Meier"),
        ("", ""),
    ],
)
def test_other_names(one, other):
    assert said(Identity(one), Identity(other)) == "new: other_name"


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ({"born": BORN}, {"born": date(1951, 3, 4)}, "perhaps: similar_birth_date"),
        ({"born": BORN}, {"born": date(1950, 4, 3)}, "perhaps: similar_birth_date"),
        ({"born": BORN}, {"born": 1950}, "same: name"),
        ({"born": BORN}, {"born": 1951}, "perhaps: similar_birth_date"),
        ({"born": BORN}, {"born": 1978}, "new: other_birth_date"),
        ({"born": BORN}, {}, "same: name"),
        (
            {"born": BORN, "number": "7"},
            {"born": date(1951, 3, 4), "number": "007"},
            "same: number",
        ),
        ({"born": BORN, "number": "7"}, {"born": BORN, "number": "8"}, "same: birth_date"),
        ({"number": "7"}, {"number": "8"}, "new: other_number"),
        ({"number": "7", "phone": PHONE}, {"number": "8", "phone": PHONE}, "perhaps: other_number"),
        ({"club": "Pik As Gera"}, {"club": "Pik As Jena"}, "new: other_club"),
        ({"club": "Pik As Gera"}, {"club": "SC Pik As Gera e.V."}, "same: name"),
        ({"club": "Pik As Gera"}, {"club": "Pik As"}, "perhaps: similar_club"),
        ({"club": "Gera", "born": BORN}, {"club": "Jena", "born": BORN}, "perhaps: other_club"),
        ({"club": "Gera", "number": "7"}, {"club": "Jena", "number": "7"}, "same: number"),
        ({"phone": PHONE}, {"phone": "0171 7654321"}, "same: name"),
    ],
)
def test_namesakes(one, other, expected):
    assert said(Identity("Dieter Becker", **one), Identity("Dieter Becker", **other)) == expected


def test_father_and_son_share_name_phone_and_address():
    home = {"phone": PHONE, "email": "becker@example.org"}
    father, son = (Identity("Dieter Becker", born=born, **home) for born in (BORN, OTHER_DAY))
    assert said(father, son) == "new: other_birth_date"


def test_twins_share_all_but_the_given_name():
    home = {"born": BORN, "phone": PHONE, "email": "meier@example.org"}
    assert said(Identity("Hans Meier", **home), Identity("Ute Meier", **home)) == "new: other_name"


@pytest.mark.parametrize(
    ("name", "born", "expected"),
    [
        ("Hans Meier", OTHER_DAY, "new: other_name"),
        ("Hans Meier", None, "new: other_name"),
        ("Hans Meier", BORN, "perhaps: other_name"),
        ("Ute Meier", OTHER_DAY, "perhaps: other_birth_date"),
        ("Ute Koch", OTHER_DAY, "new: other_name"),
        ("Ute Koch", None, "perhaps: other_surname"),
        ("Ute Koch", BORN, "same: renamed"),
        ("Ute Meyer", None, "perhaps: similar_name"),
    ],
)
def test_what_a_number_can_and_cannot_overrule(name, born, expected):
    ute = Identity("Ute Meier", born=BORN, number="2")
    assert said(ute, Identity(name, born=born, number="2")) == expected


@pytest.mark.parametrize(
    ("one", "other", "is_shared"),
    [
        ({"phone": "0365 / 12 34 56"}, {"phone": "+49 (0)365 123456"}, True),
        ({"phone": "(0365) 123456"}, {"phone": "0049-365-123456"}, True),
        ({"phone": "0664 1234567"}, {"phone": "+43 664 123 45 67"}, True),
        ({"phone": "079 123 45 67"}, {"phone": "+41791234567"}, True),
        ({"phone": "0171 1234567"}, {"phone": "1711234567"}, True),
        ({"phone": "0171 1234567"}, {"phone": "491711234567"}, True),
        ({"phone": "0431 123456"}, {"phone": "+49 431 123456"}, True),
        ({"phone": "0171 1234567"}, {"phone": "0365 123456 oder 0171/1234567"}, True),
        ({"email": "Ute@Example.org"}, {"email": "a@example.org; ute@example.org"}, True),
        ({"phone": "0171 1234567"}, {"phone": "0172 1234567"}, False),
        ({"phone": "0000000"}, {"phone": "0000000"}, False),
        ({"email": "keine"}, {"email": "keine"}, False),
    ],
)
def test_a_shared_phone_or_address_hints_at_a_wedding(one, other, is_shared):
    expected = "perhaps: other_surname" if is_shared else "new: other_name"
    assert said(Identity("Ute Meier", **one), Identity("Ute Koch", **other)) == expected
