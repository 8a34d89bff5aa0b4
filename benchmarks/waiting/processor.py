import asyncio

import psutil

IDLE_SHARE = 0.15


def cpu_seconds() -> float:
    """Of the processes that this one has started."""
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())


async def until_idle() -> float:
    """Returns the share of a core that they use when there is nothing to do."""
    async with asyncio.timeout(300):
        while await _share(0.5) >= IDLE_SHARE:
            pass
    return await _share(2)


async def _share(seconds: float) -> float:
    before = cpu_seconds()
    await asyncio.sleep(seconds)
    return (cpu_seconds() - before) / seconds
