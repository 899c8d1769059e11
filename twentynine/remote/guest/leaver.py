"""Gives up a seat at a table that the player is not at."""

import asyncio

from websockets.asyncio.client import ClientConnection

from twentynine.remote.guest import dialling
from twentynine.remote.guest.dialling import Dialler
from twentynine.remote.protocol.vocabulary import PROTOCOL, encode


class Leaver(Dialler):
    """It tries once. If the host cannot be reached, the others can still give the seat away."""

    def __init__(self, url: str, code: str, token: str, fingerprint: str | None) -> None:
        super().__init__(url, lambda: None)
        self.fingerprint = fingerprint
        self._greeting = encode("join", protocol=PROTOCOL, name="", table=code, token=token)

    @property
    def _has_seat(self) -> bool:
        return False

    async def _converse(self, socket: ClientConnection) -> None:
        await socket.send(self._greeting)
        await socket.send(encode("leave"))
        async with asyncio.timeout(dialling.ANSWER_SECONDS):
            while True:
                await socket.recv()  # The host hangs up once it has done it.
