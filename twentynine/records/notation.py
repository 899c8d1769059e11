"""Reading seats, cards and actions. Writing them is `str()`."""

import unicodedata

from twentynine.records.errors import Fault, RecordError, quote
from twentynine.rules import (
    DECK,
    Action,
    Bid,
    Card,
    Marker,
    Move,
    NoSuit,
    Play,
    Say,
    Seat,
    Seventh,
    Suit,
    Trump,
)
from twentynine.rules.marker import LOW_RANKS

MAX_DIGITS = 4

# Symbols pasted from a phone bring a variation selector with them.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc", "\ufe0e\ufe0f\u200b\ufeff")
_SEATS = {seat.lower(): seat for seat in Seat}
_SAYINGS = {say.value: say for say in Say}
_CARDS = {name: card for card in DECK for name in (str(card).lower(), str(card).lower().replace("t", "10"))}
_CHOICES: dict[str, Suit | NoSuit] = {suit.lower(): suit for suit in Suit}
_CHOICES |= {choice.value: choice for choice in NoSuit}


def parse_seat(text: object) -> Seat:
    if seat := _SEATS.get(" ".join(_words(text))):
        return seat
    raise _unknown(text, "a seat (S, W, N or E)")


def parse_card(text: object) -> Card:
    if card := _CARDS.get("".join(_words(text))):
        return card
    raise _unknown(text, "a card of this game, such as JH or 7C")


def parse_marker(text: object) -> Marker:
    name = "".join(_words(text))
    if marker := _CHOICES.get(name) or _CARDS.get(name):
        return marker
    raise _unknown(text, "a marker (a suit, none, reverse or a card)")


def parse_action(text: object) -> Action:
    """An action such as `bid 17 double` or `play 10♣`. Raises RecordError."""
    if action := _action(_words(text)):
        return action
    raise _unknown(text, 'an action, such as "bid 17" or "play JH"')


def parse_move(text: object) -> Move:
    """A seat and its action, such as `S bid 16`. Raises RecordError."""
    words = _words(text)
    if words and words[0] in _SEATS and (action := _action(words[1:])):
        return Move(_SEATS[words[0]], action)
    raise _unknown(text, 'a seat and an action, such as "S bid 17" or "W play JH"')


def marker_rank_to_json(rank: str) -> dict[str, str]:
    """The field that says which card of the pile marks trump. Notation leaves that out, as it is for show."""
    return {} if rank == LOW_RANKS[0] else {"marker_rank": rank}


def parse_marker_rank(written: object) -> str:
    """The rank changes nothing in the game, so anything unknown is a 2, and no reason to refuse a file."""
    return next((rank for rank in LOW_RANKS if rank == str(written).strip()), LOW_RANKS[0])


def with_marker_rank(action: Action, written: object) -> Action:
    return Trump(action.choice, parse_marker_rank(written)) if isinstance(action, Trump) else action


def _words(text: object) -> list[str]:
    if not isinstance(text, str):
        return []
    return unicodedata.normalize("NFKC", text).lower().translate(_PLAIN).split()


def _action(words: list[str]) -> Action | None:
    match words:
        case [word]:
            return _SAYINGS.get(word)
        case ["play", *name] if card := _CARDS.get("".join(name)):
            return Play(card)
        case ["bid", number] | ["bid", number, "double"] if _is_number(number):
            return Bid(int(number), double=len(words) == 3)
        case ["trump", choice] if choice == "?" or choice in _CHOICES:
            return Trump(_CHOICES.get(choice))
        case ["seventh", place] if _is_number(place):
            return Seventh(int(place))
    return None


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= MAX_DIGITS


def _unknown(text: object, expected: str) -> RecordError:
    return RecordError(Fault.MALFORMED, f"{quote(text)} is not {expected}")
