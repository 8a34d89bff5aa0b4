"""Whom the rows stand for in a ranking list: by pass number, then by name and club."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from clubs.guests import name_key
from clubs.importing.questions import Answers, Question, identify
from clubs.matching import reason_text
from skatcore.matching import Identity, Reason, Verdict, compare
from skatcore.matching.numbers import number_key
from support.text import fold
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.models import ImportedResult, Season
from tournaments.seasons.importing.people import Match, new_guest
from tournaments.seasons.importing.rows import Player


def pass_holders_meant(
    season: Season, players: Iterable[Player], answers: Answers
) -> tuple[dict[Player, Match], list[Question]]:
    """As `people_meant`. Whoever has no pass number yet gets the row's, unless it is taken."""
    by_label = {player.label: player for player in players}
    rows = {
        label: Identity(player.name, number=player.number, club=player.club_name)
        for label, player in by_label.items()
    }
    club = KnownPeople(season.club)
    known = club.by_pass_number(rows.values())
    results = ImportedResult.objects.filter(evening__season=season).exclude(club_name="")
    last_clubs = dict(results.order_by("evening__date").values_list("person", "club_name"))
    known |= {pk: replace(known[pk], club=name) for pk, name in last_clubs.items() if pk in known}

    by_pass = _by_pass(by_label, known, club)
    settled = set(by_pass.values())
    found = identify(
        {pk: who for pk, who in known.items() if pk not in settled},
        {label: row for label, row in rows.items() if label not in by_pass},
        answers,
    )
    taken = {number_key(who.number) for who in known.values()} | {""}
    matches = {}
    for label, player in by_label.items():
        if label not in by_pass and label not in found.matches:
            continue
        pk = by_pass.get(label) or found.matches[label].person or 0
        person = club.people[pk] if pk else new_guest(player)
        number, doubt = number_key(player.number), ""
        if not pk and (reason := found.matches[label].reason) is not Reason.ANSWERED:
            reason = Reason.NUMBER_TAKEN if number and number in taken else reason
            doubt = "" if reason is Reason.UNKNOWN else reason_text(reason)
        gains = "" if person.pass_number or number in taken else player.number
        taken.add(number_key(gains))
        matches[player] = Match(player, person, club.members.get(pk), None, gains, doubt)
    return matches, found.questions


def _by_pass(
    players: Mapping[str, Player], known: Mapping[int, Identity], club: KnownPeople
) -> dict[str, int]:
    """Another club, spelling or surname is no doubt. Another's name may mean a mistyped number."""
    holders = defaultdict(list)
    for pk, who in known.items():
        holders[number_key(who.number)].append(pk)
    holders.pop("", None)
    names = {name_key(who.name) for who in known.values()}
    in_file = {name_key(player.name) for player in players.values()}

    def fits(player: Player, pk: int) -> bool:
        own, said = name_key(known[pk].name), name_key(player.name)
        if own == said:
            return True
        if said in names or own in in_file:
            return False
        is_alike = compare(Identity(player.name), Identity(known[pk].name)).verdict != Verdict.NEW
        return is_alike or fold(player.first_name) == fold(club.people[pk].first_name) != ""

    settled = {}
    for label, player in players.items():
        fitting = [pk for pk in holders.get(number_key(player.number), ()) if fits(player, pk)]
        if len(fitting) == 1:
            settled[label] = fitting[0]
    return settled
