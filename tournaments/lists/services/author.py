from dataclasses import dataclass

from clubs.models import User
from tournaments.models import Assistant, Entry


@dataclass(frozen=True)
class Author:
    """Who writes to a list, as its history will name them."""

    source: Entry.Source
    user: User | None = None
    assistant: Assistant | None = None

    @property
    def at_desk(self) -> bool:
        return self.source == Entry.Source.DESK

    @property
    def organizes(self) -> bool:
        """Only an organizer may change a list that is locked."""
        return self.at_desk and self.assistant is None
