"""Many tables at once: how soon an action reaches everyone, and how much memory they take."""

import asyncio
import gc
import os
import resource
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from scripts.benchmark.frames import percentile
from scripts.benchmark.measures import Row
from scripts.benchmark.network.people import Game, Page, Party
from scripts.benchmark.network.programs import Server, scratch

SECONDS = 50
STEPS_IN_A_HAND = 41  # roughly
MOST_MS = 100
STEPS_BEFORE_WEIGHING = 20
MOST_GROWTH = 1.25  # of the memory for a table, from 50 tables to 500


def people(tables: int) -> Iterator[Row]:
    with _server_on_one_core() as server:
        yield asyncio.run(_latency(server, f"{tables} tables over TLS", tables))


def pages(tables: int) -> Iterator[Row]:
    with _server_on_one_core() as server:
        yield asyncio.run(_latency(server, f"{tables} tables of pages", tables, Page))


def experts(tables: int) -> Iterator[Row]:
    with _server_on_one_core() as server:
        yield asyncio.run(_latency(server, "and one with three experts", tables, has_experts=True))


def memory() -> Iterator[Row]:
    async def weigh(server: Server) -> Row:
        parties, sizes = list[Party](), {}
        for count in (1, 50, 500):  # The first table pays for all that is loaded only once.
            while len(parties) < count:
                parties.append(party := await Party(len(parties)).sit_down(server.url))
                for _ in range(STEPS_BEFORE_WEIGHING):
                    await party.step()
            sizes[count] = server.megabytes
        few, many = ((sizes[count] - sizes[1]) / (count - 1) for count in (50, 500))
        figure = ", ".join(f"{size:.0f} MB with {count}" for count, size in sizes.items())
        return Row("memory", f"{figure}: {few:.2f} and {many:.2f} MB a table", many <= few * MOST_GROWTH)

    with _server_on_one_core() as server:
        yield asyncio.run(weigh(server))


async def _latency(
    server: Server, name: str, tables: int, kind: type[Game] = Game, has_experts: bool = False
) -> Row:
    parties = [await Party(seed, kind).sit_down(server.url) for seed in range(tables)]
    for place, party in enumerate(parties):  # Real tables do not all deal in the same second.
        for _ in range(place % STEPS_IN_A_HAND):
            await party.step()
    experts_table = await Party(0).sit_down(server.url, 1, "expert") if has_experts else None
    gc.freeze()  # This process's own pauses would count against the server.
    waits, decisions = list[float](), 0
    started, used = time.monotonic(), server.processor_seconds

    async def play(party: Party, offset: float) -> None:
        for second in range(SECONDS):
            await asyncio.sleep(started + offset + second - time.monotonic())
            waits.append(1000 * await party.step())

    async def keep_experts_busy() -> None:
        nonlocal decisions
        while experts_table and time.monotonic() < started + SECONDS:
            decisions += not (experts_table.people[0].legal or experts_table.people[0].asks_for)
            await experts_table.step()

    await asyncio.gather(
        keep_experts_busy(), *(play(party, index / tables) for index, party in enumerate(parties))
    )
    share, slowest = (server.processor_seconds - used) / (time.monotonic() - started), percentile(waits, 0.99)
    figure = (
        f"{slowest:.1f} ms at the 99th percentile of {len(waits):,} steps, "
        f"median {percentile(waits, 0.5):.1f}, worst {max(waits):.0f}; {share:.0%} of the core"
    )
    return Row(name, figure + (f"; {decisions} decisions" if has_experts else ""), slowest <= MOST_MS)


@contextmanager
def _server_on_one_core() -> Iterator[Server]:
    """Its AI processes inherit that core. The scripted people run on the others."""
    cores = os.sched_getaffinity(0)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with (
        scratch() as home,
        closing(Server(home, through=["taskset", "--cpu-list", str(min(cores))])) as server,
    ):
        os.sched_setaffinity(0, cores - {min(cores)} or cores)
        try:
            yield server
        finally:
            os.sched_setaffinity(0, cores)
