"""Gives each person to one row at most. The order of the rows plays no part in who gets whom."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from skatcore.matching.comparison import PROVEN
from skatcore.matching.identity import Profile
from skatcore.matching.index import Findings
from skatcore.matching.verdicts import Verdict


class Assignment:
    """Rows and people are positions. The weightiest claims are heard first.

    A row gets a person if it has no other claim as weighty, and no other row has one on them.
    """

    def __init__(
        self, rows: Sequence[Profile], findings: Mapping[int, Findings], owners: Mapping[int, int]
    ) -> None:
        """`owners` has the row of each person who is given away already."""
        self.owners = dict(owners)
        self.person_of: dict[int, int] = {}
        # The rows that may mean a person, who is then not given to a row with a weaker claim.
        self.claimants: dict[int, list[int]] = {}
        self._rows, self._findings = rows, findings
        self._heard: set[int] = set()
        by_weight: dict[int, dict[int, list[int]]] = defaultdict(dict)
        for row, found in findings.items():
            for person, comparison in found.compared.items():
                if comparison.verdict is not Verdict.NEW:
                    by_weight[comparison.weight].setdefault(row, []).append(person)
        for weight in sorted(by_weight, reverse=True):
            self._hear(by_weight[weight], is_proven=weight >= PROVEN)

    def _hear(self, claims: Mapping[int, list[int]], is_proven: bool) -> None:
        free = {
            row: [person for person in people if person not in self.owners]
            for row, people in claims.items()
            if row not in self._heard
        }
        claimants: dict[int, list[int]] = defaultdict(list)
        for row, people in free.items():
            if people:
                self._heard.add(row)
            for person in people:
                claimants[person].append(row)
        for person, (row, *rivals) in claimants.items():
            found = self._findings[row]
            is_sure = found.is_complete and found.compared[person].verdict is Verdict.SAME
            # Of two equal rows with a birth date or a number, either is as good as the other.
            is_alone = all(is_proven and self._rows[each] == self._rows[row] for each in rivals)
            if is_sure and is_alone and len(free[row]) == 1 and person not in self.claimants:
                self.owners[person], self.person_of[row] = row, person
            else:
                self.claimants.setdefault(person, []).extend(claimants[person])
