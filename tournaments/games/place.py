from typing import NamedTuple

from skatcore.competition.tally import if_known

# The fields that a list from paper may leave out, with their names in a `Tally`.
OPTIONAL_FIGURES = {"won": "won", "lost": "lost", "plain": "points", "seeger_fabian": "total"}


class Place(NamedTuple):
    """A row of a ranking, in any game."""

    rank: int
    entrant: int
    total: int  # by the scoring that ranks
    won: int
    lost: int
    plain: int  # the points, without any bonus
    seeger_fabian: int
    conceded: int = 0
    dropped: int = 0  # the number of a series that does not count
    unknown: int = 0  # the flags of `Unknown` from any of its lists
    division: int = 0  # the id of the one in which it has this rank
    cut_after: int = 0  # the number of the series after which the entrant was cut
    prospect: int = 0  # a `Prospect` of going on to the next level
    bye_bits: int = 0  # bit n is set for a bye in series n, since a stored row holds only numbers

    @property
    def byes(self) -> list[int]:
        """The numbers of those series."""
        return [n for n in range(self.bye_bits.bit_length()) if self.bye_bits >> n & 1]

    @property
    def known(self) -> dict[str, int | None]:
        """The fields for showing: None where a list did not say."""
        figures = self._asdict()
        for field, name in OPTIONAL_FIGURES.items():
            figures[field] = if_known(name, figures[field], self.unknown)
        return figures
