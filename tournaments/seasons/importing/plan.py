"""What an import will do. The preview shows it, and the import carries it out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from clubs.importing.plan import Action
from clubs.models import Member, Person
from clubs.selectors import members_of
from skatcore.errors import UnreadableError
from support.report import shown
from tournaments.models import ImportedResult, Season
from tournaments.seasons.importing.rows import Player
from tournaments.seasons.importing.totals import Total, name_key
from tournaments.seasons.selectors.season_events import events_of

ZERO_MEANINGS = ("absent", "result")
# In a larger club, the preview offers only members who share a part of the name.
MOST_CANDIDATES = 100


@dataclass(frozen=True)
class Match:
    """Whom a name in the sheet stands for."""

    player: Player
    person: Person  # not saved, if a new guest
    member: Member | None
    namesakes: int  # among the members
    is_undecided: bool
    candidates: list[Member]  # to choose from

    @property
    def is_plain(self) -> bool:
        return self.namesakes == 1


@dataclass(frozen=True)
class PlannedEvening:
    date: date
    action: Action
    totals: list[Total]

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

    @property
    def to_check(self) -> list[Match]:
        return [match for match in self.matches.values() if not match.is_plain]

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
        for match in self.matches.values():
            if match.is_undecided:
                raise UnreadableError(
                    "Several members are called %(name)s. Choose the right one.",
                    field="members",
                    name=match.player.name,
                )


def import_plan(
    season: Season,
    totals: Sequence[Total],
    *,
    zero: str = "",
    members: Mapping[str, int | None] | None = None,
) -> ImportPlan:
    """`members` overrules, by a name as in the sheet, whom it means: a member's id, or a guest."""
    first_zero = next((total for total in totals if total.points == 0), None)
    kept = [total for total in totals if total.points or zero != "absent"]
    everyone = list(members_of(season.club))
    matches = _matches(season, [total.player for total in kept], everyone, members or {})
    return ImportPlan(_evenings(season, kept, matches), matches, first_zero, not zero)


def _matches(
    season: Season, players: list[Player], members: list[Member], chosen: Mapping[str, int | None]
) -> dict[Player, Match]:
    by_id = {member.pk: member for member in members}
    by_name, by_word = defaultdict(list), defaultdict(list)
    for each in members:
        by_name[key := name_key(each.person.name)].append(each)
        for word in key:
            by_word[word].append(each)
    known = Person.objects.filter(imported_results__evening__season=season, memberships=None)
    guests = {name_key(guest.name): guest for guest in known.distinct()}

    matches = {}
    for player in dict.fromkeys(players):
        found = by_name[key := name_key(player.name)]
        if number := player.member_number:
            found = [each for each in found if each.member_number == number] or found
        member = found[0] if len(found) == 1 else None
        if player.label in chosen:
            member_id = chosen[player.label]
            member = by_id.get(member_id or 0)
            if member_id and not member:
                raise UnreadableError(
                    "The club has no member %(id)s.", field="members", id=member_id
                )
        if not member and key not in guests:
            guests[key] = Person()
            guests[key].set_name(player.first_name, player.last_name)
        is_undecided = len(found) > 1 and player.label not in chosen
        person = member.person if member else guests[key]
        alike = found or [each for word in key for each in by_word[word][:MOST_CANDIDATES]]
        candidates = members if len(members) <= MOST_CANDIDATES else list(dict.fromkeys(alike))
        matches[player] = Match(player, person, member, len(found), is_undecided, candidates)
    return matches


def _evenings(
    season: Season, totals: list[Total], matches: dict[Player, Match]
) -> list[PlannedEvening]:
    played_here = {event.tournament.date for event in events_of(season) if event.counted}
    stored = defaultdict(set)
    results = ImportedResult.objects.filter(evening__season=season)
    for day, *result in results.values_list("evening__date", "series_number", "person", "points"):
        stored[day].add(tuple(result))

    by_date = defaultdict(list)
    rows: dict[tuple[date, int, int], int] = {}
    for total in totals:
        by_date[total.date].append(total)
        # By identity, since a new guest has no id yet.
        slot = (total.date, total.series_number, id(matches[total.player].person))
        if slot in rows:
            raise UnreadableError(
                "Row %(row)s: %(name)s already has a result for this series of %(date)s in row"
                " %(other)s. Tell namesakes apart by a column “Member number”.",
                row=total.row,
                name=total.player.name,
                date=shown(total.date),
                other=rows[slot],
            )
        rows[slot] = total.row

    evenings = []
    for day, each in sorted(by_date.items()):
        read = {(t.series_number, matches[t.player].person.pk, t.points) for t in each}
        if day in played_here:
            action = Action.SKIPPED
        elif day in stored:
            action = Action.UNCHANGED if stored[day] == read else Action.UPDATED
        else:
            action = Action.CREATED
        evenings.append(PlannedEvening(day, action, each))
    return evenings
