"""The window's hold on the server's process."""

import multiprocessing
from pathlib import Path
from typing import Any

from skatwerk.desktop.messages import Ask, Failure, Ready
from skatwerk.desktop.ports import PORTS

ANSWER_SECONDS, STOP_SECONDS = 60, 30


def _serve(*arguments: Any) -> None:
    from skatwerk.desktop import served  # only in that process: the window must appear quickly

    served.run(*arguments)


class Server:
    def __init__(self, log: Path, ports: range = PORTS) -> None:
        self.log, self._ports = log, ports

    def start(self, backup: Path | None = None) -> None:
        """Restores `backup` first. `news` tells how it went."""
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=(far_end, self.log, self._ports, backup))
        self._process.start()
        far_end.close()

    def news(self) -> Ready | Failure | None:
        try:
            return self._pipe.recv() if self._pipe.poll() else None
        except (EOFError, OSError):
            return Failure.UNKNOWN

    def ask(self, question: Ask) -> Any:
        """The answer, or a `Failure`."""
        try:
            self._pipe.send(question)
            return self._pipe.recv() if self._pipe.poll(ANSWER_SECONDS) else Failure.UNKNOWN
        except (EOFError, OSError):
            return Failure.UNKNOWN

    def stop(self) -> None:
        """The server ends when the pipe does, so it never outlives a window that was killed."""
        self._pipe.close()
        self._process.join(STOP_SECONDS)
        self._process.kill()
        self._process.join()
