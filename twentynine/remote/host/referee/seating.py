"""Who sits where at a table. Each function gives the table as it would be, or raises Refusal."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from twentynine.characters import cast, pick_table
from twentynine.i18n import _
from twentynine.presenter.company import names
from twentynine.presenter.company.evening import Evening
from twentynine.presenter.company.facts import Terms
from twentynine.remote.host.referee.ledger import Person, SavedTable, digest
from twentynine.rules import Seat

TOKEN_BYTES = 16
# Two friends are most often partners.
FILLING_ORDER = (Seat.S, Seat.N, Seat.W, Seat.E)


def new_token() -> str:
    return secrets.token_hex(TOKEN_BYTES)


def opened(code: str, address: str, name: str, terms: Terms) -> tuple[SavedTable, str]:
    """A new table, and the token of its opener."""
    token, empty = new_token(), SavedTable(code, address, terms, {}, Seat.S)
    return seated(empty, Seat.S, Person(name, digest(token), address)), token


def free_seat(table: SavedTable) -> Seat | None:
    """A seat that anyone with the code may take. Once the match has begun there is none."""
    return next((seat for seat in FILLING_ORDER if seat not in table.people and table.match is None), None)


def shown_name(name: str, others: Iterable[str] = ()) -> str:
    return names.distinct(names.visible(name) or _("A friend"), others)


def seated(table: SavedTable, seat: Seat, person: Person) -> SavedTable:
    """The person takes the place of whoever was there."""
    others = {other: who for other, who in table.people.items() if other is not seat}
    person = replace(person, name=shown_name(person.name, (who.name for who in others.values())))
    table = replace(returned(table, seat), people={**others, seat: person})
    return table if table.opener in table.people else replace(table, opener=seat)


def exchanged(table: SavedTable, one: Seat, other: Seat) -> SavedTable:
    """New sides begin a new tally."""
    moves = {one: other, other: one}
    return replace(
        table,
        people={moves.get(seat, seat): person for seat, person in table.people.items()},
        characters={moves.get(seat, seat): id for seat, id in table.characters.items()},
        opener=moves.get(table.opener, table.opener),
        evening=table.evening if one.team is other.team else Evening(),
    )


def without(table: SavedTable, seat: Seat, present: Iterable[Seat] = ()) -> SavedTable:
    """The opener's place goes to another person, one who is `present` if possible."""
    people = {other: person for other, person in table.people.items() if other is not seat}
    opener = next((heir for heir in (table.opener, *present, *people) if heir in people), seat)
    address = table.address
    if people and all(who.address != address for who in people.values()):
        address = people[opener].address
    table = replace(table, people=people, opener=opener, address=address)
    return table if table.match is None else with_characters(table)


def with_characters(table: SavedTable, *stood_in_for: Seat) -> SavedTable:
    """Characters take the seats that are empty, and those named. The code fixes who comes first."""
    characters = dict(table.characters)
    three = pick_table(table.terms.level, Random(table.code)).values()
    # A level has three characters, and all four seats may need one.
    free = (who.id for who in (*three, *cast().values()) if who.id not in characters.values())
    for seat in Seat:
        if seat not in characters and (seat not in table.people or seat in stood_in_for):
            characters[seat] = next(free)
    return replace(table, characters=characters)


def returned(table: SavedTable, seat: Seat) -> SavedTable:
    if seat not in table.characters:
        return table
    return replace(
        table, characters={other: id for other, id in table.characters.items() if other is not seat}
    )
