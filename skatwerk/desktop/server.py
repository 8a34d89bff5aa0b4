"""The window's hold on the server's process."""

import multiprocessing
from contextlib import suppress
from pathlib import Path
from typing import Any

from skatwerk.desktop.messages import Anew, Ask, Failure, Ready
from skatwerk.desktop.ports import PORTS

ANSWER_SECONDS, STOP_SECONDS = 60, 30


def _serve(*arguments: Any) -> None:
    from skatwerk.desktop import served  # only in that process: the window must appear quickly

    served.run(*arguments)


class Server:
    def __init__(self, log: Path, ports: range = PORTS) -> None:
        self.log, self._ports = log, ports

    def start(self, backup: Path | None = None, anew: Anew | None = None) -> None:
        """Restores `backup` first. `news` tells how it went."""
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        arguments = (far_end, self.log, self._ports, backup, anew)
        self._process = spawn.Process(target=_serve, args=arguments)
        self._process.start()
        far_end.close()

    def news(self) -> Ready | Anew | Failure | None:
        """After `Anew`, the successor is starting, and further news comes from it."""
        news: Ready | Anew | Failure | None = self._receive(0, otherwise=None)
        return news

    def ask(self, question: Ask) -> Any:
        """The answer, or news that came in its place: `Anew` or a `Failure`."""
        with suppress(OSError):  # it has ended, and its last word says why
            self._pipe.send(question)
        return self._receive(ANSWER_SECONDS, otherwise=Failure.UNKNOWN)

    def _receive(self, seconds: int, *, otherwise: Failure | None) -> Any:
        try:
            message = self._pipe.recv() if self._pipe.poll(seconds) else otherwise
        except (EOFError, OSError):
            return Failure.UNKNOWN
        if isinstance(message, Anew):
            self._process.join(STOP_SECONDS)  # it is ending, and must not be interrupted at that
            self.stop()
            self.start(anew=message)
        return message

    def stop(self) -> None:
        """The server ends when the pipe does, so it never outlives a window that was killed."""
        self._pipe.close()
        self._process.join(STOP_SECONDS)
        self._process.kill()
        self._process.join()
