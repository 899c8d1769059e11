"""Tables of scripted people, light enough that one process can play hundreds of them."""

import asyncio
import json
import time
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from scripts.benchmark.desktop import Failure
from twentynine.remote.protocol.vocabulary import PING_SECONDS, PROTOCOL, encode

PATIENCE = 60


async def knock(url: str, **options: Any) -> ClientConnection:
    return await connect(
        url, proxy=None, ping_interval=PING_SECONDS, ping_timeout=None, max_queue=None, **options
    )


async def expect(person: ClientConnection, *types: str) -> dict[str, Any]:
    async with asyncio.timeout(PATIENCE):
        while (message := json.loads(await person.recv()))["type"] not in types:
            if message["type"] == "error":
                raise Failure(message["message"])
    return dict(message)


class Party:
    def __init__(self, seed: int) -> None:
        self.people: list[ClientConnection] = []
        self.states: list[dict[str, Any]] = []
        self._rng = Random(seed)

    async def sit_down(self, url: str, size: int = 4, level: str = "beginner") -> "Party":
        greeting = encode("create", protocol=PROTOCOL, name="Opener", level=level)
        for _ in range(size):
            self.people.append(person := await knock(url))
            await person.send(greeting)
            code = (await expect(person, "seated"))["table"]
            greeting = encode("join", protocol=PROTOCOL, name="Friend", table=code)
        await self.people[0].send(encode("start"))
        await self._hear()
        return self

    async def step(self) -> float:
        """Takes the next action or deal. Returns the seconds until everyone had heard of it."""
        started = time.monotonic()
        for person, state in zip(self.people, self.states, strict=True):
            if legal := state["view"]["legal"]:
                # The first two are a pass and the lowest bid, which keeps a hand to its usual length.
                action = "pass" if "single" in legal else self._rng.choice(legal[:2])
                await person.send(encode("act", step=state["step"], action=action))
            elif state["turn"] is None:
                await person.send(encode("again" if state["winner"] else "next"))
        await self._hear()
        return time.monotonic() - started

    async def leave(self) -> None:
        await asyncio.gather(*(person.close() for person in self.people))

    async def _hear(self) -> None:
        self.states = [await expect(person, "state") for person in self.people]
