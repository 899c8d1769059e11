"""The state of many hands: one column of a table for each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import Bools, Ints
from twentynine.rules import Rules


class _Rows:
    """Names some rows of the table, so that copying any hands is still one numpy call."""

    initial: list[int] = []  # noqa: RUF012 (every field adds its rows)

    def __init__(self, height: int = 1, initial: int = 0) -> None:
        top = len(self.initial)
        self.rows = top if height == 1 else slice(top, top + height)
        self.initial += [initial] * height

    def __get__(self, games: Games, owner: type) -> Ints:
        rows: Ints = games.table[self.rows]
        return rows

    def __set__(self, games: Games, value: Any) -> None:
        games.table[self.rows] = value


class Games:
    options = _Rows()
    min_bid = _Rows()
    max_bid = _Rows()

    held = _Rows(4)  # from the start, all eight; a seventh card leaves while it is under the pile
    first_four = _Rows(4)
    middle_cards = _Rows(2)  # the sixth and the seventh dealt: four bytes, each a seat's card number

    phase = _Rows()
    turn = _Rows()
    step = _Rows()
    caller = _Rows(initial=codes.NOBODY)  # during the auction, the holder
    challenger = _Rows(initial=codes.NOBODY)
    first_bidder = _Rows(initial=codes.NOBODY)
    bid = _Rows()
    stake = _Rows(initial=1)  # from doubles alone: `scoring.at_stake` counts a high bid too
    passed = _Rows()  # a bit for each seat
    doubled = _Rows()  # a bit for each seat that has doubled or redoubled
    top_bid = _Rows(4)  # the highest number that each seat has bid or held

    marker = _Rows(initial=codes.NOBODY)
    seventh = _Rows()  # the seventh card, if one was called
    soloist = _Rows(initial=codes.NOBODY)
    shown = _Rows()
    just_asked = _Rows()
    married = _Rows(initial=codes.NOBODY)
    won_since_shown = _Rows()  # a bit for each team

    played = _Rows(4)
    lacks = _Rows(4)  # whole suits in which each seat has shown out
    opened = _Rows(4)  # the cards that each seat has led
    discarded = _Rows(4)  # the cards that each seat has played when it could not follow
    trick = _Rows()
    led = _Rows(initial=codes.NOBODY)
    points = _Rows(2)
    tricks_won = _Rows(2)
    result = _Rows()

    def __init__(self, table: Ints) -> None:
        self.table = table
        self.columns = np.arange(table.shape[1])

    @classmethod
    def undealt(cls, rules: Sequence[Rules]) -> Games:
        """A hand for each of the rules, with no cards yet."""
        games = cls(np.tile(np.array(_Rows.initial)[:, None], len(rules)))
        games.options = [codes.options_code(each) for each in rules]
        games.min_bid = [each.min_bid for each in rules]
        games.max_bid = [each.max_bid for each in rules]
        games.turn = ~games.has("opener=dealer")
        return games

    def deal(self, packs: Ints) -> None:
        """Each row of `packs` numbers 32 cards: eight for each seat, in the order dealt."""
        hands = packs.T.reshape(4, 8, -1)
        self.held = (1 << hands).sum(axis=1)
        self.first_four = (1 << hands[:, :4]).sum(axis=1)
        self.middle_cards = (hands[:, 5:7] << 8 * np.arange(4)[:, None, None]).sum(axis=0)

    def __len__(self) -> int:
        return len(self.columns)

    def take(self, columns: Ints) -> Games:
        return Games(self.table.take(columns, axis=1))

    def copies(self, count: int) -> Games:
        """The first hand, that many times."""
        return Games(np.repeat(self.table[:, :1], count, axis=1))

    def has(self, option: str) -> Bools:
        in_force: Bools = self.options & codes.OPTION_BITS[option] != 0
        return in_force

    def own(self, by_seat: Ints) -> Ints:
        """Of a field with a row for each seat, the entry of the seat on turn."""
        row: Ints = by_seat.ravel().take(self.turn * len(self) + self.columns)
        return row

    def set_own(self, by_seat: Ints, values: Ints) -> None:
        by_seat[self.turn, self.columns] = values

    def around(self, by_seat: Ints) -> Ints:
        """The rows of the seat on turn, the next seat, the partner and the previous seat."""
        seats = (self.turn + np.arange(4)[:, None]) & 3
        rows: Ints = by_seat.ravel().take(seats * len(self) + self.columns)
        return rows

    def of_team(self, by_team: Ints, seat: Ints) -> Ints:
        row: Ints = np.where(seat & 1, by_team[1], by_team[0])
        return row

    def end(self, where: Bools, result: Ints | int) -> None:
        self.result = np.where(where, result, self.result)
        self.phase[where] = codes.OVER
