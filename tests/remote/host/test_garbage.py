"""A server's own collections free old cycles too, and leave Python's in charge when they stop."""

import asyncio
import gc
import weakref

from twentynine.remote.host import garbage


class Cycle:
    def __init__(self):
        self.me = self


def test_an_old_cycle_is_freed_once_the_heap_has_grown(monkeypatch):
    blocks = [100]
    monkeypatch.setattr(garbage, "SECONDS_BETWEEN", 0)
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks[0])

    async def some_turns():
        for _ in range(3):
            await asyncio.sleep(0)

    async def serve():
        collecting, cycle = asyncio.create_task(garbage.keep_collecting()), Cycle()
        old = weakref.ref(cycle)
        await some_turns()
        del cycle
        young = weakref.ref(Cycle())
        await some_turns()
        assert young() is None and old() is not None
        blocks[0] = 200
        await some_turns()
        assert old() is None
        collecting.cancel()

    asyncio.run(serve())
    assert gc.isenabled()
