"""What an import will do. The preview shows it, and the import carries it out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import sha256

from clubs.importing.plan import Action
from clubs.importing.questions import Answers, Question
from skatcore.errors import IllegalError, UnreadableError
from skatcore.matching import Reason
from support.report import shown
from tournaments.models import ImportedEvening, Season
from tournaments.seasons.importing.earlier import EarlierResults, Stored
from tournaments.seasons.importing.pass_holders import pass_holders_meant
from tournaments.seasons.importing.people import Match, people_meant
from tournaments.seasons.importing.rows import Player
from tournaments.seasons.importing.totals import Total

ZERO_MEANINGS = ("absent", "result")


@dataclass(frozen=True)
class PlannedEvening:
    date: date
    action: Action
    totals: list[Total]
    # Those that it replaces. If it is skipped, the one that has these results under another date.
    earlier: list[ImportedEvening]

    @property
    def series_count(self) -> int:
        return len({total.series_number for total in self.totals})

    @property
    def player_count(self) -> int:
        return len({total.player for total in self.totals})

    @property
    def is_written(self) -> bool:
        return self.action in (Action.CREATED, Action.UPDATED)


@dataclass(frozen=True)
class ImportPlan:
    evenings: list[PlannedEvening]
    matches: dict[Player, Match]
    first_zero: Total | None
    zero_is_undecided: bool
    questions: list[Question]
    import_id: int | None = None  # once it is carried out

    @property
    def to_check(self) -> list[Match]:
        return [match for match in self.matches.values() if match.candidates is not None]

    @property
    def newcomers(self) -> list[Match]:
        asked = {question.key for question in self.open_questions}
        return [m for m in self.matches.values() if not m.person.pk and m.player.label not in asked]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.answer is None]

    @property
    def fingerprint(self) -> str:
        """Differs if any result would go to another person, or any evening fare otherwise."""
        people = [(player, match.person.pk) for player, match in self.matches.items()]
        evenings = [
            (evening.date, evening.action.value, [e.key for e in evening.earlier])
            for evening in self.evenings
        ]
        return sha256(repr([people, evenings]).encode()).hexdigest()

    def require_fingerprint(self, previewed: str) -> None:
        if previewed and previewed != self.fingerprint:
            raise IllegalError(
                "Something has changed since the preview. Nothing was imported; look again."
            )

    @property
    def guests(self) -> list[str]:
        return [player.label for player, match in self.matches.items() if not match.member]

    @property
    def changes_anything(self) -> bool:
        return any(evening.is_written for evening in self.evenings)

    def require_decisions(self) -> None:
        if self.first_zero and self.zero_is_undecided:
            raise UnreadableError(
                "Row %(row)s has a 0. Say whether that means absent, or is a result.",
                field="zero",
                row=self.first_zero.row,
            )
        for question in self.open_questions:
            # One of them it is, so a further guest of that name would be wrong.
            if question.reason is Reason.SEVERAL:
                raise UnreadableError(
                    "Several people are called %(name)s. Choose the right one.",
                    field="members",
                    name=question.row.name,
                )


def import_plan(
    season: Season,
    totals: Sequence[Total],
    *,
    zero: str = "",
    members: Mapping[str, int | None] | None = None,
    answers: Answers | None = None,
) -> ImportPlan:
    """`members` overrules, by a name as in the sheet, whom it means: a member's id, or a guest."""
    first_zero = next((total for total in totals if total.points == 0), None)
    kept = [total for total in totals if total.points or zero != "absent"]
    players = (total.player for total in kept)
    if not season.is_ranking_list:
        matches, questions = people_meant(season, players, answers or Answers(), members or {})
    elif members:
        raise UnreadableError(
            "A ranking list takes answers to its questions instead.", field="members"
        )
    else:
        matches, questions = pass_holders_meant(season, players, answers or Answers())
    evenings = _evenings(season, [total for total in kept if total.player in matches], matches)
    return ImportPlan(evenings, matches, first_zero, not zero, questions)


def _evenings(
    season: Season, totals: list[Total], matches: dict[Player, Match]
) -> list[PlannedEvening]:
    by_date = defaultdict(list)
    rows: dict[tuple[date, int, int], int] = {}
    for total in totals:
        by_date[total.date].append(total)
        # By identity, since a new guest has no id yet.
        slot = (total.date, total.series_number, id(matches[total.player].person))
        if slot in rows:
            raise UnreadableError(
                "Row %(row)s: %(name)s already has a result for this series of %(date)s in row"
                " %(other)s. Tell namesakes apart by a column “Member number” or “Club”.",
                row=total.row,
                name=total.player.name,
                date=shown(total.date),
                other=rows[slot],
            )
        rows[slot] = total.row

    evenings, stored = [], EarlierResults(season)
    for day, each in sorted(by_date.items()):
        action, earlier = stored.fate(day, [as_stored(season, total, matches) for total in each])
        evenings.append(PlannedEvening(day, action, each, earlier))
    return evenings


def as_stored(season: Season, total: Total, matches: Mapping[Player, Match]) -> Stored:
    player = total.player
    origin = (player.club_name, player.division) if season.is_ranking_list else ("", "")
    return Stored(total.series_number, matches[player].person.pk, total.points, *origin)
