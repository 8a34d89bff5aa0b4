import pytest

from skatcore.matching.mentions import NameFinder

OTHERS = [("Jürgen", "Müller"), ("Gisela", "Berg"), ("Anna Gisela", "Müller")]


def marked(text, name=("Gisela", "Müller"), others=OTHERS):
    """[Certain] and <doubtful>."""
    for start, end, is_certain in reversed(NameFinder(name, others).find(text)):
        left, right = "[]" if is_certain else "<>"
        text = f"{text[:start]}{left}{text[start:end]}{right}{text[end:]}"
    return text


def plain(text):
    return text.translate(dict.fromkeys(map(ord, "[]<>")))


@pytest.mark.parametrize(
    "text",
    [
        "Laut [Gisela Müller] mit 2",
        "[MUELLER GISELA], [Müller, Gisela] und [gisela muller]",
        "[Gisela Mu\u0308ller]",
        "[gisela.mueller]@example.org",
        "[Gisela Müllers] Spiel",
        "[Gisela-Müller]-Pokal",
        "Jürgen Müller hatte mit 2",
        "Müller, Jürgen und Jürgen Müllers Grand",
        "Jürgen Müller, [Gisela Müller]",
        "Müller Jürgen, [Müller Gisela]",
        "Jürgen Müller Gisela Berg",
        "<Müller>, Gisela Berg",
        "Anna Gisela Müller",
        "Frau <Müller> und <Giselas> Mann",
        "Es gab <Gisela>. <Müller> passte",
        "<Gisela Müller>-Lüdenscheidt",
        "Müllerstraße 3",
    ],
)
def test_what_is_found(text):
    assert marked(plain(text)) == text


@pytest.mark.parametrize(
    ("name", "others", "text"),
    [
        (("Otto", "Krause"), [("Otto", "Krause")], "<Otto Krause>"),
        (("Otto", "Peter"), [("Otto", "Peters")], "Otto Peters und [Otto Peter]"),
        (("", "Bube"), [], "Kreuz <Bube>"),
        (("Hans-Peter", "Weiß"), [], "[Hanspeter Weiss] und <Hans Peter>"),
        (("Dr. Uwe", "von der Heide"), [], "[Uwe von der Heide], von der Bank"),
        (("Sean", "O'Neill"), [], "[Sean O’Neill]"),
    ],
)
def test_other_kinds_of_name(name, others, text):
    assert marked(plain(text), name, others) == text
