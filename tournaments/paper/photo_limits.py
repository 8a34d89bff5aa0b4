"""How large a photo or scan of a list may be. Apart from the reader, which is slow to load."""

from skatcore.errors import UnreadableError

MOST_BYTES = 50 * 10**6
MOST_PIXELS = 52 * 10**6  # phones' 50 megapixels are a little more than that
MOST_PAGES = 100


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(
            "This file is larger than %(most)s MB. Make it smaller, or split it.",
            most=MOST_BYTES // 10**6,
        )
