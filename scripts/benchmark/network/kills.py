"""Kills the server or a guest at random moments, and then compares what was confirmed with what was kept."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import pairwise
from random import Random
from typing import Any

from scripts.benchmark.measures import Row
from scripts.benchmark.network.programs import ScriptedGuest, Server, scratch, wait_for
from twentynine.records import record_from_match
from twentynine.remote.host.saved import Shelf

LONGEST_PAUSE = 0.3


def measure(kills: int) -> Iterator[Row]:
    rng, lost, server_kills = Random(29), 0, 0
    with scratch() as folder, ExitStack() as stack:
        server = stack.enter_context(closing(Server(folder / "server")))
        guests = [stack.enter_context(closing(ScriptedGuest(folder / "one", server.url, ["--again"])))]
        wait_for(lambda: guests[0].events("code"), "a table")
        code = guests[0].events("code")[0]["code"]
        guests.append(
            stack.enter_context(
                closing(ScriptedGuest(folder / "two", server.url, ["--again", "--code", code]))
            )
        )

        def confirmed() -> int:
            return max((event["step"] for guest in guests for event in guest.events("step")), default=0)

        def saved() -> dict[int, str]:
            table = Shelf(server.home, "tables").file(code).load()
            assert table is not None and table.match is not None
            return _moves_by_step(record_from_match(table.match), table.earlier_steps)

        for _ in range(kills):
            _wait_for_play(guests)
            time.sleep(rng.uniform(0, LONGEST_PAUSE))
            victim = rng.choice([server, server, *guests])
            victim.close()
            if victim is server:
                server_kills += 1
                lost += confirmed() > max(saved())
            victim.start()
        stack.close()
        records = {
            event["last_step"]: event["record"] for guest in guests for event in guest.events("record")
        }
        kept = saved()
        for last_step, record in records.items():
            kept |= _moves_by_step(record, last_step - len(_moves_by_step(record, 0)))
        unsent = 0
        for guest in guests:
            seen, seat = guest.events("step"), guest.events("code")[0]["seat"]
            lost += sum(later["step"] < earlier["step"] for earlier, later in pairwise(seen))
            lost += sum(not _is_same(event["moves"], kept.get(event["step"])) for event in seen)
            sent = {(event["at"] + 1, f"{seat} {event['sent']}") for event in guest.events("sent")}
            unsent += sum(
                move.startswith(f"{seat} ") and (step, move) not in sent for step, move in kept.items()
            )
    figure = (
        f"{lost} lost and {unsent} taken twice in {len(kept):,} steps; {server_kills} kills were the server's"
    )
    yield Row(f"{kills} kills", figure, lost == unsent == 0)


def _wait_for_play(guests: list[ScriptedGuest]) -> None:
    """Every guest must act again, so that the next kill falls in the middle of play."""
    before = {guest: len(guest.events("sent")) for guest in guests}
    wait_for(lambda: all(len(guest.events("sent")) > sent for guest, sent in before.items()), "play")


def _moves_by_step(record: dict[str, Any], earlier_steps: int) -> dict[int, str]:
    moves = [move for hand in record["hands"] for move in ("deal", *hand["actions"])]
    return dict(enumerate(moves, earlier_steps + 1))


def _is_same(seen: list[str], kept: str | None) -> bool:
    """A guest sees another seat's choice of trump as a question mark."""
    return kept is not None and kept.startswith(seen[0].removesuffix("?") if seen else "deal")
