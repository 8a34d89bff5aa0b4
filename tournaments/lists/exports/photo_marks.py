"""What a printed list carries for the camera."""

from support.pdf import MARGIN, Box, Document
from tournaments.lists.identity import Identity

IDENTITY_SIZE = 44
_FROM_THE_EDGE, _ARM = 18, 14  # within what printers can reach


def draw_photo_marks(document: Document, identity: Identity) -> None:
    """The corners show what must be in the picture, and the code says whose list it is."""
    for x, inward in ((_FROM_THE_EDGE, _ARM), (document.width - _FROM_THE_EDGE, -_ARM)):
        for y, down in ((_FROM_THE_EDGE, _ARM), (document.height - _FROM_THE_EDGE, -_ARM)):
            document.rule(Box(x, y, inward, 0), heavy=True)
            document.rule(Box(x, y, 0, down), heavy=True)
    document.qr_code(identity.text, Box(MARGIN, MARGIN + 4, IDENTITY_SIZE, IDENTITY_SIZE))
