"""Challenges: six deals that follow from a seed, and the code that holds the seed.

A day's seed is its number in the calendar, so the deals of the day are a challenge like any other.
Dates and codes must give the same deals in every release, so none of the arithmetic here may ever change.
"""

import secrets
import unicodedata
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import Any, Self

from twentynine.records.codes import typed_number, written
from twentynine.records.errors import Fault, RecordError
from twentynine.records.finder import GROUP, find_code
from twentynine.records.matches import record_from_match
from twentynine.rules import DECK, PRESETS, Card, Deal, Hand, Match, Seat

HANDS = 6
RULES = PRESETS["classic"]
CODE_LENGTH = 10
SEEDS = 2**40
LAST_DAY = date.max.toordinal()
# One wrong character, or any two swapped, never turns a multiple of this prime into another.
CHECK_PRIME = 1021
# Multiplying by an odd number can be undone. It makes the codes of neighbouring days look unrelated.
SCRAMBLE = 0x9E3779B97F


@dataclass(frozen=True, slots=True)
class Challenge:
    seed: int

    @classmethod
    def of_day(cls, day: date) -> Self:
        return cls(day.toordinal())

    @classmethod
    def fresh(cls) -> Self:
        return cls(LAST_DAY + 1 + secrets.randbelow(SEEDS - LAST_DAY - 1))

    @classmethod
    def from_code(cls, text: str) -> Self:
        """Ignores case, spaces and dashes, and takes digits of any script. Raises RecordError."""
        number = typed_number(unicodedata.normalize("NFKC", text), CODE_LENGTH, "challenge code")
        scrambled, remainder = divmod(number, CHECK_PRIME)
        if remainder or scrambled >= SEEDS:
            raise RecordError(Fault.BAD_CODE, "this challenge code has a mistyped character")
        return cls(scrambled * pow(SCRAMBLE, -1, SEEDS) % SEEDS)

    @classmethod
    def from_message(cls, text: str) -> Self:
        """Takes a code alone, or the last one in a message from a friend. Raises RecordError."""
        return find_code(text, CODE_LENGTH, cls.from_code)

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.seed) if 1 <= self.seed <= LAST_DAY else None

    @property
    def code(self) -> str:
        return written(self.seed * SCRAMBLE % SEEDS * CHECK_PRIME, CODE_LENGTH, GROUP)

    def deal(self, index: int) -> Deal:
        """The cards are sorted by a hash. Unlike `random.shuffle`, that is the same on every Python."""

        def lot(card: Card) -> bytes:
            return sha256(f"twentynine {self.seed} {index} {card}".encode()).digest()

        return Deal(Seat("SWNE"[(self.seed + index) % len(Seat)]), tuple(sorted(DECK, key=lot)))

    def start(self, index: int) -> Match:
        return Match(RULES).deal(self.deal(index)).standing_alone()

    def record(self) -> dict[str, Any]:
        hands = tuple(Hand.start(RULES, self.deal(index)) for index in range(HANDS))
        names = {"code": self.code} | ({"date": self.day.isoformat()} if self.day else {})
        return record_from_match(Match(RULES, hands)) | names
