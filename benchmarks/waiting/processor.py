"""The CPU time of the processes that this one has started. For Linux."""

import asyncio
from pathlib import Path
from time import clock_gettime, perf_counter

import psutil

IDLE_SHARE, PATIENCE_SECONDS = 0.05, 180
SWEEP_SECONDS = 3  # an idle server repeats itself after this
POLLS_A_SECOND = 20


class Meter:
    """Counts work only. Threads that poll use more than a slow hall's hands, and vary more."""

    def __init__(self) -> None:
        self._processes = psutil.Process().children()
        self._pollers: list[Path] = []
        self._idle_share = 0.0

    async def calibrate(self) -> None:
        """Waits for the work that follows a start: a busy thread must not pass for a poller."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            calm_seconds: list[set[Path]] = []
            while len(calm_seconds) <= SWEEP_SECONDS:
                if (pollers := await self._find_pollers()) is not None:
                    calm_seconds.append(set(pollers))
            # A worker's sweep wakes often too, but not in every second.
            self._pollers = list(set.intersection(*calm_seconds))
            while (share := await self._share(SWEEP_SECONDS)) >= IDLE_SHARE:
                pass
        self._idle_share = share

    async def _find_pollers(self) -> list[Path] | None:
        """None while a thread works. Event loops wake often too, but are always counted."""
        threads = [
            Path(f"/proc/{process.pid}/task/{thread.id}/schedstat")
            for process in self._processes
            for thread in process.threads()
            if thread.id != process.pid
        ]
        try:
            before = [_scheduled(thread) for thread in threads]
            await asyncio.sleep(1)
            after = [_scheduled(thread) for thread in threads]
        except (FileNotFoundError, ProcessLookupError):  # it has just ended its work
            return None
        pollers = []
        for thread, (used, turns), (used_now, turns_now) in zip(
            threads, before, after, strict=True
        ):
            if used_now - used >= IDLE_SHARE:
                return None
            if turns_now - turns > POLLS_A_SECOND:
                pollers.append(thread)
        return pollers

    def seconds(self) -> float:
        """Only the difference of two readings means anything."""
        return self._used() - self._idle_share * perf_counter()

    async def until_idle(self) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await self._share(0.5) >= IDLE_SHARE:
                pass

    async def _share(self, seconds: float) -> float:
        before, start = self._used(), perf_counter()
        await asyncio.sleep(seconds)
        return (self._used() - before) / (perf_counter() - start)

    def _used(self) -> float:
        # The id that clock_getcpuclockid(3) gives. psutil counts in steps of 10 ms.
        whole = sum(clock_gettime(~process.pid << 3 | 2) for process in self._processes)
        return whole - sum(_scheduled(thread)[0] for thread in self._pollers)


def _scheduled(thread: Path) -> tuple[float, int]:
    """Its seconds on a processor, and how many turns it has had there."""
    running, _waiting, turns = map(int, thread.read_text().split())
    return running / 1e9, turns
