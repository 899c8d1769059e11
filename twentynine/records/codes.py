"""Deal codes: 25 characters that fix the dealer and the order of all 32 cards.

The deal's place among all deals is multiplied by 37 and written in Crockford's base 32. Since 37 is a prime
above 32, and the first 36 powers of 32 differ modulo 37, changing one character or swapping any two never
gives another multiple of 37.
"""

import unicodedata
from math import factorial

from twentynine.records.errors import Fault, RecordError, quote
from twentynine.rules import DECK, Deal
from twentynine.rules.seats import SEATS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 25
GROUP = 5
CHECK_PRIME = 37
MAX_TYPED = 200
DEAL_COUNT = len(SEATS) * factorial(len(DECK))

_LOOKALIKES = {"O": "0", "I": "1", "L": "1"}
_SEPARATORS = ("Zs", "Pd", "Cf")  # spaces, dashes, and the invisible marks that copying brings along


def deal_code(deal: Deal) -> str:
    left, number = list(DECK), SEATS.index(deal.dealer)
    for card in deal.cards:
        number = number * len(left) + left.index(card)
        left.remove(card)
    number *= CHECK_PRIME
    text = "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(LENGTH))[
        ::-1
    ]
    return "-".join(text[start : start + GROUP] for start in range(0, LENGTH, GROUP))


def deal_from_code(text: str) -> Deal:
    """Ignores case, spaces and dashes, and takes digits of any script. Raises RecordError."""
    if len(text) > MAX_TYPED:
        raise RecordError(Fault.BAD_CODE, f"a deal code has {LENGTH} letters and digits: this is far longer")
    digits = [_digit(char) for char in text if not _is_separator(char)]
    if len(digits) != LENGTH:
        raise RecordError(Fault.BAD_CODE, f"a deal code has {LENGTH} letters and digits, not {len(digits)}")
    total = sum(digit * len(ALPHABET) ** place for place, digit in enumerate(reversed(digits)))
    number, remainder = divmod(total, CHECK_PRIME)
    if remainder or number >= DEAL_COUNT:
        raise RecordError(Fault.BAD_CODE, "this deal code has a mistyped character")
    picks = []
    for choices in range(1, len(DECK) + 1):
        number, pick = divmod(number, choices)
        picks.append(pick)
    left = list(DECK)
    return Deal(SEATS[number], tuple(left.pop(pick) for pick in reversed(picks)))


def _is_separator(char: str) -> bool:
    return char.isspace() or char == "−" or unicodedata.category(char) in _SEPARATORS


def _digit(char: str) -> int:
    if char.isdecimal():
        return int(char)
    letter = _LOOKALIKES.get(char.upper(), char.upper())
    if not char.isascii() or letter not in ALPHABET:
        raise RecordError(Fault.BAD_CODE, f"a deal code cannot contain {quote(char)}")
    return ALPHABET.index(letter)
