"""Deal codes: 25 characters that fix the dealer and the order of all 32 cards.

The deal's place among all deals is multiplied by 37 and written in Crockford's base 32. Since 37 is a prime
above 32, and the first 36 powers of 32 differ modulo 37, changing one character or swapping any two never
gives another multiple of 37.
"""

import unicodedata
from math import factorial

from twentynine.records.errors import Fault, RecordError, quote
from twentynine.records.finder import GROUP, find_code
from twentynine.rules import DECK, Deal
from twentynine.rules.seats import SEATS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 25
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
    return written(number * CHECK_PRIME, LENGTH, GROUP)


def deal_from_code(text: str) -> Deal:
    """Takes a code alone, or the last one in a message. Raises RecordError.

    It ignores case, spaces and dashes, and takes digits of any script.
    """
    return find_code(text, LENGTH, _deal_of)


def _deal_of(text: str) -> Deal:
    number, remainder = divmod(typed_number(text, LENGTH, "deal code"), CHECK_PRIME)
    if remainder or number >= DEAL_COUNT:
        raise RecordError(Fault.BAD_CODE, "this deal code has a mistyped character")
    picks = []
    for choices in range(1, len(DECK) + 1):
        number, pick = divmod(number, choices)
        picks.append(pick)
    left = list(DECK)
    return Deal(SEATS[number], tuple(left.pop(pick) for pick in reversed(picks)))


def written(number: int, length: int, group: int) -> str:
    """A number as that many characters, with a dash between the groups."""
    text = "".join(ALPHABET[(number >> 5 * place) % len(ALPHABET)] for place in reversed(range(length)))
    return "-".join(text[start : start + group] for start in range(0, length, group))


def typed_number(text: str, length: int, name: str) -> int:
    """The number in a code, however it was typed. Raises RecordError, which calls the code by `name`."""
    if len(text) > MAX_TYPED:
        raise RecordError(Fault.BAD_CODE, f"a {name} has {length} letters and digits: this is far longer")
    number, chars = 0, [char for char in text if not is_separator(char)]
    for char in chars:
        if not (meant := meant_by(char)):
            raise RecordError(Fault.BAD_CODE, f"a {name} cannot contain {quote(char)}")
        number = number * len(ALPHABET) + ALPHABET.index(meant)
    if len(chars) != length:
        raise RecordError(Fault.BAD_CODE, f"a {name} has {length} letters and digits, not {len(chars)}")
    return number


def is_separator(char: str) -> bool:
    return char.isspace() or char == "−" or unicodedata.category(char) in _SEPARATORS


def meant_by(char: str) -> str:
    """The character of the alphabet that a typed one stands for. It is empty if there is none."""
    if char.isdecimal():
        return str(int(char))
    letter = _LOOKALIKES.get(char.upper(), char.upper())
    return letter if char.isascii() and letter in ALPHABET else ""
