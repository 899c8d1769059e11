"""Who sits where at a table. Each function gives the table as it would be, or raises Refusal."""

import secrets
from dataclasses import replace
from random import Random

from twentynine.characters import pick_table
from twentynine.presenter.company.facts import Terms
from twentynine.remote.host.saved import Person, SavedTable
from twentynine.remote.protocol.vocabulary import Reason, Refusal
from twentynine.rules import Seat

TOKEN_BYTES = 16
# Two friends are most often partners.
FILLING_ORDER = (Seat.S, Seat.N, Seat.W, Seat.E)


def opened(code: str, address: str, name: str, terms: Terms) -> SavedTable:
    return SavedTable(code, address, terms, {Seat.S: _newcomer(name)}, Seat.S)


def seat_of(table: SavedTable, token: str) -> Seat | None:
    given = token.encode(errors="replace")
    owners = (seat for seat, who in table.people.items() if secrets.compare_digest(who.token.encode(), given))
    return next(owners, None)


def joined(table: SavedTable, name: str) -> tuple[SavedTable, Seat]:
    if table.match is not None:
        raise Refusal(Reason.TABLE_FULL, "the match has begun, and all four seats are taken")
    seat = next((seat for seat in FILLING_ORDER if seat not in table.people), None)
    if seat is None:
        raise Refusal(Reason.TABLE_FULL, "all four seats are taken")
    return replace(table, people={**table.people, seat: _newcomer(name)}), seat


def exchanged(table: SavedTable, one: Seat, other: Seat) -> SavedTable:
    moves = {one: other, other: one}
    people = {moves.get(seat, seat): person for seat, person in table.people.items()}
    return replace(table, people=people, opener=moves.get(table.opener, table.opener))


def without(table: SavedTable, seat: Seat) -> SavedTable:
    """If the opener goes, another person may start the match."""
    people = {other: person for other, person in table.people.items() if other is not seat}
    return replace(
        table, people=people, opener=table.opener if table.opener in people else next(iter(people), seat)
    )


def with_characters(table: SavedTable, *stood_in_for: Seat) -> SavedTable:
    """Characters take the seats that are empty, and those named. The code fixes who comes first."""
    characters = dict(table.characters)
    three = pick_table(table.terms.level, Random(table.code)).values()
    free = [character.id for character in three if character.id not in characters.values()]
    for seat in Seat:
        if seat not in characters and (seat not in table.people or seat in stood_in_for):
            characters[seat] = free.pop(0)
    return replace(table, characters=characters)


def returned(table: SavedTable, seat: Seat) -> SavedTable:
    return replace(
        table, characters={other: id for other, id in table.characters.items() if other is not seat}
    )


def _newcomer(name: str) -> Person:
    return Person(name, secrets.token_hex(TOKEN_BYTES))
