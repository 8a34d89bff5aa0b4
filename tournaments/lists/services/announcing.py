from typing import Any

from support.live import publish
from tournaments import hooks
from tournaments.topics import list_topic


def list_announce(list_id: int, *, is_online: bool, **news: Any) -> None:
    """Call inside the transaction that changes a list, its players or the state of its series."""
    publish(list_topic(list_id), **news)
    if is_online:
        for tell in hooks.ON_ONLINE_LIST_CHANGED:
            tell(list_id)
