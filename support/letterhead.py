"""Who stands behind a print, a picture or the projector's page."""

from typing import NamedTuple


class Letterhead(NamedTuple):
    organizer: str = ""
    venue: str = ""
    logo: bytes = b""  # a PNG on a white ground, at most 600 pixels wide and high
    logo_url: str = ""  # of the same picture; anyone who is given it may open it

    @property
    def line(self) -> str:
        return " · ".join(filter(None, [self.organizer, self.venue]))


NO_LETTERHEAD = Letterhead()
