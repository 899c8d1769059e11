"""Passes each limit of the real server by one, and times its refusal."""

import asyncio
import os
import time
from collections.abc import Awaitable, Iterator
from contextlib import closing

from websockets import ConnectionClosed, InvalidStatus
from websockets.asyncio.client import ClientConnection

from scripts.benchmark.measures import Row
from scripts.benchmark.network.people import expect, knock
from scripts.benchmark.network.programs import Server, scratch
from twentynine.remote.host.limits import Limits
from twentynine.remote.protocol.vocabulary import MAX_REQUEST_BYTES, PROTOCOL, encode

LIMITS = Limits()
QUICKLY = 1.0
YEAR = 365 * 24 * 3600
CREATE = encode("create", protocol=PROTOCOL, name="Opener")
STRANGER = {"X-Forwarded-For": "203.0.113.1"}  # Only a header: every connection is to loopback.


def measure() -> Iterator[Row]:
    with scratch() as home, closing(Server(home, ["--behind-proxy"])) as server:
        yield from asyncio.run(_connections(server.url))
        yield from asyncio.run(_tables(server))


async def _connections(url: str) -> list[Row]:
    rows = [
        await _timed("a long message", _answer(await knock(url), " " * (MAX_REQUEST_BYTES + 1)), "closed")
    ]
    flooder = await knock(url)
    for _ in range(LIMITS.messages_a_second):
        await flooder.send("{}")
    for _ in range(LIMITS.messages_a_second):
        await expect(flooder, "error")
    rows.append(await _timed("too many messages", _answer(flooder, "{}"), "too_fast"))
    guesser, guess = (
        await knock(url, additional_headers=STRANGER),
        encode("join", protocol=PROTOCOL, name="", table="U"),
    )
    for _ in range(LIMITS.wrong_codes_a_minute):
        await _answer(guesser, guess)
    rows.append(await _timed("too many wrong codes", _answer(guesser, guess), "too_fast"))
    rows.append(await _timed("a web page", _from_a_web_page(url), "HTTP 403"))
    rows.append(await _timed("silence", _answer(await knock(url), None), "closed", LIMITS.silence_seconds))
    return rows


async def _tables(server: Server) -> list[Row]:
    async def create(headers: dict[str, str] | None = None) -> str:
        async with await knock(server.url, additional_headers=headers) as opener:
            return await _answer(opener, CREATE)

    opened = [await create(STRANGER) for _ in range(LIMITS.tables_from_one_address)]
    rows = [await _timed("tables from one address", create(STRANGER), "too_many_tables")]
    opened += [await create() for _ in range(LIMITS.tables - len(opened))]
    rows.append(await _timed("tables in all", create(), "server_full"))
    server.close()
    for path in server.home.glob("tables/*.json"):
        os.utime(path, (time.time() - YEAR,) * 2)
    started = time.monotonic()
    server.start()
    seconds, left = time.monotonic() - started, len(list(server.home.glob("tables/*.json")))
    figure = f"{left} of {opened.count('seated')} tables are left after a restart of {seconds:.1f} s"
    return [*rows, Row("tables a year old", figure, left == LIMITS.tables)]


async def _timed(name: str, attempt: Awaitable[str], expected: str, due: float = 0) -> Row:
    started = time.monotonic()
    answer, seconds = await attempt, time.monotonic() - started
    return Row(
        name, f"{answer} after {1000 * seconds:,.1f} ms", answer == expected and abs(seconds - due) < QUICKLY
    )


async def _answer(person: ClientConnection, message: str | None) -> str:
    try:
        if message is not None:
            await person.send(message)
        reply = await expect(person, "seated", "error")
    except ConnectionClosed:
        return "closed"
    return str(reply.get("reason", reply["type"]))


async def _from_a_web_page(url: str) -> str:
    try:
        await knock(url, origin="https://example.org")
    except InvalidStatus as error:
        return f"HTTP {error.response.status_code}"
    return "let in"
