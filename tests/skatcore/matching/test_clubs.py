import pytest

from skatcore.matching import Identity, Verdict, club_key, compare, same_club


@pytest.mark.parametrize(
    "spellings",
    [
        ["Pik As Gera", "SC Pik As Gera e.V.", "Skatclub „Pik-Ass“ Gera e. V.", "PIK AS GERA EV"],
        ["Kreuz Bube", "Kreuz-Bube", "Kreuzbube", "Skat-Klub Kreuz Bube", "S.C. Kreuzbube"],
        ["1. SC Zeitz", "1.Skatclub Zeitz", "Erster Skatclub Zeitz", "SC Zeitz"],
        ["2. SC Zeitz", "Zweiter Skatklub Zeitz"],
        ["Grün Ober II", "Gruen Ober 2"],
        ["Skatclub", "skatclub"],
    ],
)
def test_spellings_of_one_club(spellings):
    assert all(same_club(spellings[0], other) for other in spellings)
    assert len(set(map(club_key, spellings))) == 1


@pytest.mark.parametrize(
    ("one", "other", "namesakes_are"),
    [
        ("Pik As Gera", "Pik As Jena", Verdict.NEW),
        ("1. SC Zeitz", "2. SC Zeitz", Verdict.NEW),
        ("SC Zeitz", "2. SC Zeitz", Verdict.NEW),
        ("Pik As I", "Pik As II", Verdict.NEW),
        ("Pik 7", "Pik 77", Verdict.NEW),
        ("Club A", "Club B", Verdict.NEW),
        ("Pik As Gera", "Pik As Gera II", Verdict.PERHAPS),
        ("Kreuzbube", "Kreuz Bube Altenburg", Verdict.PERHAPS),
        ("Kreuz Bube", "Kreuz Bude", Verdict.PERHAPS),
    ],
)
def test_other_clubs(one, other, namesakes_are):
    assert not same_club(one, other)
    beckers = [Identity("Dieter Becker", club=club) for club in (one, other)]
    assert compare(*beckers).verdict is namesakes_are


@pytest.mark.parametrize("text", ["", "–", "ohne Verein", "vereinslos", "Gast"])
def test_no_club(text):
    assert club_key(text) == ""
    assert not same_club(text, text)
