"""Collects a server's garbage in small steps, since every table waits for each collection.

Python goes by the growth in objects. Busy tables replace theirs without growing, so it would let nearly all
of them pile up in the youngest generation, and then take a tenth of a second to walk it.
"""

import asyncio
import gc
import sys

from twentynine import collector

SECONDS_BETWEEN = 0.2
GROWTH = 1.5  # of the heap, before all of it is walked again


async def keep_collecting() -> None:
    with collector.paused():
        blocks = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(SECONDS_BETWEEN)
            gc.collect(1)
            if sys.getallocatedblocks() > GROWTH * blocks:
                gc.collect()
                blocks = sys.getallocatedblocks()
