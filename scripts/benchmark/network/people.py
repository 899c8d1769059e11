"""Tables of scripted people, light enough that one process can play hundreds of them."""

import asyncio
import json
import time
from contextlib import suppress
from random import Random
from typing import Any

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from scripts.benchmark.desktop import Failure
from twentynine.languages import LANGUAGES
from twentynine.remote.guest.dialling import any_certificate
from twentynine.remote.protocol.vocabulary import PING_SECONDS, PROTOCOL, encode

PATIENCE = 60
PAGE_PING_SECONDS = 2.0
TLS = any_certificate()
RULES = {"single_hand": "off"}  # The host pauses for the offer of a set, and that is no delay of its own.


async def knock(url: str, **options: Any) -> ClientConnection:
    options = {"ping_interval": PING_SECONDS, "ping_timeout": None, "max_queue": None} | options
    return await connect(url.replace("ws:", "wss:"), ssl=TLS, proxy=None, **options)


async def expect(person: ClientConnection, *types: str) -> dict[str, Any]:
    async with asyncio.timeout(PATIENCE):
        while (message := json.loads(await person.recv()))["type"] not in types:
            if message["type"] == "error":
                raise Failure(str(message))
    return dict(message)


class Game:
    """A guest that is sent its seat's view, as the desktop game is."""

    def __init__(self, socket: ClientConnection, wishes: dict[str, object]) -> None:
        self.socket, self.wishes = socket, wishes
        self.step, self.legal = 0, list[str]()
        self.asks_for: str | None = None  # "next" or "again", between hands

    @classmethod
    async def arrive(cls, url: str, place: int) -> "Game":
        return cls(await knock(url), {})

    async def hear(self) -> None:
        state = await expect(self.socket, "state")
        self.step, self.legal = state["step"], state["view"]["legal"]
        self.asks_for = None if state["turn"] else "again" if state["winner"] else "next"


class Page(Game):
    """A guest that is sent the model in words, as a phone is. A table has all four languages."""

    def __init__(self, socket: ClientConnection, wishes: dict[str, object]) -> None:
        super().__init__(socket, wishes)
        self._model: dict[str, Any] = {}
        self._heartbeat = asyncio.create_task(self._beat())

    @classmethod
    async def arrive(cls, url: str, place: int) -> "Page":
        # A browser refuses the self-made certificate, so it comes in plain, as from a proxy or a tunnel.
        # It sends no pings but the page's own.
        socket = await connect(url, proxy=None, ping_interval=None, max_queue=None)
        return cls(socket, {"model": True, "language": list(LANGUAGES)[place % len(LANGUAGES)]})

    async def hear(self) -> None:
        news = await expect(self.socket, "model")
        for moment in (*news.get("beats", []), news):
            self._model |= moment.get("show", {})
        question, hand, result = (self._model.get(part) or {} for part in ("question", "hand", "result"))
        offered = [*question.get("choices", []), *question.get("numbers", []), *hand.get("cards", [])]
        actions = [*(choice.get("action") for choice in offered), self._model.get("forced")]
        actions += (self._model.get("pile") or {}).get("spread", [])
        self.step, self.legal = news["step"], [action for action in actions if action]
        self.asks_for = None if not result else "again" if result.get("match_over") else "next"

    async def _beat(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                heard = self.step
                await asyncio.sleep(PAGE_PING_SECONDS)
                if self.step == heard:  # As on the page, news from the host stands in for a heartbeat.
                    await self.socket.send(encode("ping"))


class Party:
    def __init__(self, seed: int, kind: type[Game] = Game) -> None:
        self.people: list[Game] = []
        self._rng, self._kind = Random(seed), kind

    async def sit_down(self, url: str, size: int = 4, level: str = "beginner") -> "Party":
        kind, fields = "create", dict[str, object](level=level, rules=RULES)
        for place in range(size):
            self.people.append(person := await self._kind.arrive(url, place))
            await person.socket.send(
                encode(kind, protocol=PROTOCOL, name="Friend", **fields, **person.wishes)
            )
            kind, fields = "join", {"table": (await expect(person.socket, "seated"))["table"]}
        await self.people[0].socket.send(encode("start"))
        await self._hear()
        return self

    async def step(self) -> float:
        """Takes the next action or deal. Returns the seconds until everyone had heard of it."""
        started = time.monotonic()
        for person in self.people:
            if person.legal:
                # The first two are a pass and the lowest bid, which keeps a hand to its usual length.
                action = self._rng.choice(person.legal[:2])
                await person.socket.send(encode("act", step=person.step, action=action))
            elif person.asks_for:
                await person.socket.send(encode(person.asks_for))
        await self._hear()
        return time.monotonic() - started

    async def _hear(self) -> None:
        for person in self.people:
            before = person.step
            while person.step == before:
                await person.hear()
