"""How many files this process may open, and how they are shared out. A connection is one."""

import sys
from typing import NamedTuple

# macOS refuses more, whatever it names as the hard limit.
WANTED = 10_240 if sys.platform == "darwin" else 65_536
# For the database, and for the files that threads read.
OWN_FILES = 48
LONGEST_BACKLOG = 2048


class Shares(NamedTuple):
    backlog: int  # so many connections are accepted in one go, before any can be turned away
    connections: int
    sockets: int  # among the connections. The rest is kept for hands and pages.


if sys.platform == "win32":

    def limit_raise() -> None:
        """Windows does not count sockets as files."""

    def _limit() -> int:
        return WANTED

else:
    import resource

    def limit_raise() -> None:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))

    def _limit() -> int:
        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        return WANTED if soft == resource.RLIM_INFINITY else soft


def shares() -> Shares:
    limit = _limit()
    backlog = min(limit // 32, LONGEST_BACKLOG)
    connections = limit - OWN_FILES - 4 * backlog
    return Shares(backlog, connections, sockets=connections * 3 // 4)
