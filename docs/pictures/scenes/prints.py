"""The first page of each kind of print. It adds a logo, a championship and a league."""

from io import BytesIO
from itertools import product
from pathlib import Path
from random import Random

from django.utils.timezone import localdate
from PIL import Image, ImageDraw, ImageFont

from docs.pictures.printed import first_page
from docs.pictures.stage import LOCALES, Stage

ROOT = Path(__file__).parents[3]
API, DPI, COLOURS = "/api/v1", 90, 16
CLUBS = [
    "Kreuz Bube Musterhausen",
    "Herz Dame Beispielstadt",
    "Lustige Wenzel",
    "Skatvereinigung der Eisenbahnfreunde Ober- und Untermusterbach von 1921 e. V.",
]


def invented_logo() -> bytes:
    logo, file = Image.new("RGB", (600, 600), "white"), BytesIO()
    draw = ImageDraw.Draw(logo)
    draw.ellipse((0, 0, 599, 599), outline="#14532d", width=26)
    for text, y, size in ("♣", 240, 380), ("SFM", 450, 110):
        font = ImageFont.truetype(ROOT / "support/fonts/DejaVuSans-Bold.ttf", size)
        draw.text((300, y), text, "#14532d", font, anchor="mm")
    logo.save(file, "PNG")
    return file.getvalue()


class Desk:
    """Types in invented lists."""

    def __init__(self, stage: Stage) -> None:
        self.club, self.send, self.rng = stage.club, stage.send, Random(1813)

    def values(self, games: int) -> int:
        return sum(self.rng.choices([18, 20, 22, 23, 24, 27, 30, 33, 36, 48, 72, 96], k=games))

    def play(self, event: str) -> int:
        series = self.send("post", f"{event}/series/", games=36)
        self.send("post", f"series/{series['id']}/start/")
        for table in series["tables"]:
            seats = [
                {
                    "points": self.values(won) - 2 * self.values(12 - won),
                    "won": won,
                    "lost": 12 - won,
                }
                for won in self.rng.choices(range(8, 13), k=len(table["seats"]))
            ]
            self.send("put", f"tables/{table['id']}/totals/", seats=seats, passed=0)
        return int(series["id"])


def championship(desk: Desk) -> dict[str, str]:
    from clubs.models import Person
    from skatwerk.demo import NAMES
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create, tournament_finish
    from tournaments.money.services import money_plan_update
    from tournaments.side_rankings.services.side_rankings import side_ranking_create

    name, venue = "Stadtmeisterschaft (erfunden)", "Gasthof Zur Linde"
    tournament = tournament_create(club=desk.club, name=name, venue=venue, planned_series=6)
    first, last = zip(*(each.split() for names in NAMES.values() for each in names), strict=True)
    names = desk.rng.sample([f"{a} {b}bach" for a, b in product(first, last)], 68)
    people = [{"name": each, "club_name": desk.rng.choice(CLUBS)} for each in names]
    entrants_add(tournament=tournament, people=people)
    women = [each.split()[0] for each in NAMES["ms"]]
    Person.objects.filter(first_name__in=women).update(salutation="ms")
    side_ranking_create(tournament=tournament, kind="women")
    prizes = {"method": "percentages", "shares": [30, 20, 15, 12, 10, 8, 5], "goods": ["Pokal"]}
    money_plan_update(tournament=tournament, fees={"entry": 1500}, prizes=prizes)
    event = f"tournaments/{tournament.pk}"
    series = [desk.play(event) for _ in range(6)]
    tournament_finish(tournament=tournament)
    return {
        "results": f"{API}/{event}/results.pdf",
        "certificate": f"{API}/{event}/certificates.pdf",
        "certificate-text": f"{API}/{event}/certificates.pdf?text_only=true",
        "prizes": f"{API}/{event}/money/prizes.pdf",
        "cash-sheet": f"{API}/{event}/money/cash.pdf",
        "table-sign": f"{API}/{event}/prints/table-signs.pdf?tables=1",
        "seating-by-name": file_path("seating-by-name", series[0]),
        "seating-by-table": file_path("seating-by-table", series[0]),
        "start-cards": file_path("start-cards", tournament.pk),
    }


def league(desk: Desk) -> dict[str, str]:
    teams = ["Skatfreunde Musterhausen", *CLUBS[:3]]
    pk = desk.send("post", f"clubs/{desk.club.pk}/leagues/", name="Liga (erfunden)", teams=teams)
    path = f"leagues/{pk['id']}"
    ids = [team["id"] for team in desk.send("get", f"{path}/teams/")["results"]]
    match = desk.send("post", f"{path}/matches/", day=1, date=str(localdate()), teams=ids)
    surnames, first = ["Nord", "Ost", "Süd", "West"], ["Ada", "Bruno", "Clara", "Detlef"]
    line_ups = [
        {"team": team, "players": [f"{name} {surname}" for name in first]}
        for team, surname in zip(ids, surnames, strict=True)
    ]
    desk.send("put", f"matches/{match['id']}/line-ups/", teams=line_ups)
    for _ in range(2):
        desk.play(f"tournaments/{match['tournament']}")
    return {
        "league-table": f"{API}/{path}/table.pdf",
        "match-report": f"{API}/matches/{match['id']}/report.pdf",
    }


def cash_book(desk: Desk) -> dict[str, str]:
    book, year = f"clubs/{desk.club.pk}/cash-book", localdate().year
    desk.send("put", f"{book}/{year}/opening/", cents=41250)
    for kind, purpose, cents in ("income", "Spende", 5000), ("expense", "Spielkarten", 3980):
        desk.send("post", f"{book}/entries/", kind=kind, purpose=purpose, cents=cents)
    return {"cash-book": f"{API}/{book}/{year}/book.pdf"}


def demo(desk: Desk) -> dict[str, str]:
    events = desk.club.tournaments.order_by("pk")
    skat, jass, watten = (events.filter(game=game)[0] for game in ("skat", "jass", "watten"))
    table = skat.series.all()[0].tables.all()[0]
    return {
        "skat-list": f"{API}/tables/{table.pk}/list.pdf",
        "table-guide": f"{API}/tournaments/{skat.pk}/prints/table-guide.pdf",
        "jass": f"{API}/tournaments/{jass.pk}/standings.pdf",
        "watten": f"{API}/tournaments/{watten.pk}/standings.pdf",
        "season": f"{API}/seasons/{desk.club.seasons.get().pk}/table.pdf",
    }


def file_path(kind: str, subject: int) -> str:
    from django.urls import reverse

    return reverse("file-order", args=[kind, subject])


def take(stage: Stage) -> None:
    from clubs.services.logo import logo_set

    logo_set(club=stage.club, picture=invented_logo())
    desk = Desk(stage)
    # The season is printed before the championship's guests crowd it.
    for prints in demo, championship, league, cash_book:
        for (name, path), language in product(prints(desk).items(), LOCALES):
            page = first_page(stage, path, language, DPI)
            small = page.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
            small.save(stage.file(f"print-{name}", language), lossless=True)
