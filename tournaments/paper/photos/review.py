"""A photo's reading for its table, and what a person still has to look at."""

from dataclasses import asdict, dataclass, field
from typing import Any

from django.utils.functional import cached_property

from skatcore.errors import IllegalError
from skatcore.skat.paper import Column
from skatcore.skat.scan import Evidence, Line, Reading, Slip, TableFacts, most_likely_list
from skatcore.skat.scan.reading import READABLE_RULES
from tournaments.lists.selectors.sheets import Sheet, sheet_of
from tournaments.models import Photo
from tournaments.paper.photos.places import is_placed


@dataclass
class Answers:
    """Kept apart from the evidence, so that they can be taken back. Later ones win."""

    games: list[tuple[int, int | None, int]] = field(default_factory=list)  # number, seat, value
    cells: list[tuple[int, int, str]] = field(default_factory=list)  # number, cell, text
    footer: list[tuple[int, int, str]] = field(default_factory=list)  # row, column, text
    seen: list[str] = field(default_factory=list)  # the keys of questions
    ramsch: list[int] = field(default_factory=list)  # the numbers of those `games` that are one

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def settled(self) -> dict[int, tuple[int | None, int]]:
        return {number: (seat, value) for number, seat, value in self.games}

    def applied_to(self, evidence: Evidence) -> Evidence:
        for cell in self.cells:
            evidence = evidence.with_cell(*cell)
        for cell in self.footer:
            evidence = evidence.with_footer_cell(*cell)
        return evidence


@dataclass(frozen=True)
class Question:
    """About a game, or about a seat's footer, or with neither about the list's early end."""

    number: int | None = None
    seat: int | None = None
    slips: tuple[Slip, ...] = ()
    games: int | None = None

    @property
    def key(self) -> str:
        """It changes with the figures, so that a nod to some does not pass others."""
        slips = [(slip.kind.value, slip.seat, slip.written, slip.right) for slip in self.slips]
        return repr((self.number, self.seat, slips, self.games))


@dataclass(frozen=True)
class Review:
    photo: Photo
    sheet: Sheet
    answers: Answers
    reading: Reading

    @property
    def stamp(self) -> str:
        """Names what was shown: an answer or an acceptance holds for nothing later."""
        return f"{self.photo.version}.{self.sheet.score_list.version}"

    @property
    def columns(self) -> list[Column]:
        return [Column(t.points, t.won, t.lost, t.total) for t in self.reading.tallies]

    @property
    def ends_early(self) -> bool:
        return len(self.reading.lines) < len(self.sheet.turns)

    @property
    def is_too_long(self) -> bool:
        return len(self.reading.lines) > len(self.sheet.turns)

    @cached_property
    def questions(self) -> list[Question]:
        """Those still open, in the order of the paper."""
        reading, seen = self.reading, self.answers.seen
        doubtful = set(reading.doubtful) - set(self.answers.settled)
        games = [self.about_game(line.number) for line in reading.lines]
        footers = [self.about_footer(who.seat) for who in self.sheet.occupants]
        others = [q for q in footers if q.slips or q.seat in reading.doubtful_footers]
        if self.ends_early:
            others.append(self.about_the_end())
        return [
            *(q for q in games if q.number in doubtful or (q.slips and q.key not in seen)),
            *(q for q in others if q.key not in seen),
        ]

    def line(self, number: int) -> Line:
        if not 1 <= number <= len(self.reading.lines):
            raise IllegalError("The photo has no game %(number)s.", number=number)
        return self.reading.lines[number - 1]

    def about_game(self, number: int) -> Question:
        slips = tuple(slip for slip in self.reading.slips if slip.number == number)
        return Question(number=self.line(number).number, slips=slips)

    def about_footer(self, seat: int) -> Question:
        if not 1 <= seat <= len(self.reading.tallies):
            raise IllegalError("This player is not on the list.", field="seat")
        slips = (slip for slip in self.reading.slips if (slip.number, slip.seat) == (None, seat))
        return Question(seat=seat, slips=tuple(slips))

    def about_the_end(self) -> Question:
        return Question(games=len(self.reading.lines))


def review_of(photo: Photo, answers: Answers | None = None) -> Review:
    """Takes a moment, so call it outside any transaction. A refusal says why there is none."""
    if photo.state == Photo.State.ACCEPTED:
        raise IllegalError("This photo has already been accepted.")
    if photo.state != Photo.State.READ:
        raise IllegalError("This photo has not been read.")
    if not (photo.score_list and is_placed(photo)):
        raise IllegalError("Choose the table first.")
    sheet = sheet_of(photo.score_list)
    score_list = sheet.score_list
    stays = [(who.first_game, who.last_game) for who in sheet.occupants]
    if stays != [(1, None)] * score_list.seats:
        raise IllegalError("The players changed during this list, so it has to be typed in.")
    if not set(score_list.paper_rules) <= READABLE_RULES:
        raise IllegalError("A list with these house rules has to be typed in.")
    answers = answers or Answers(**photo.answers)
    rules = score_list.house_rules, score_list.terms.ramsch_cap
    facts = TableFacts(score_list.seats, len(sheet.turns), *rules)
    evidence = answers.applied_to(Evidence.from_data(photo.evidence))
    reading = most_likely_list(evidence, facts, answers.settled, ramsch=answers.ramsch)
    if not reading.lines:
        raise IllegalError("No game is written on this list.")
    return Review(photo, sheet, answers, reading)
