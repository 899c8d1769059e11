"""The one error that the readers raise."""

from __future__ import annotations

import json
from dataclasses import dataclass
from enum import StrEnum

QUOTE_LIMIT = 40


class Fault(StrEnum):
    """What went wrong, for a caller that words the message in another language."""

    UNREADABLE = "unreadable"  # the file cannot be opened or read
    TOO_LARGE = "too_large"
    NOT_JSON = "not_json"  # empty, cut short, in an unknown encoding, or not JSON at all
    NEWER_FORMAT = "newer_format"
    MALFORMED = "malformed"  # a field is missing, or holds the wrong kind of value
    BAD_RULES = "bad_rules"
    BAD_DEAL = "bad_deal"
    ILLEGAL = "illegal"  # the rules do not allow an action or a hand
    BAD_CODE = "bad_code"


@dataclass(eq=False)
class RecordError(ValueError):
    """`str()` names the place and the reason in English. `hand` and `action` count from 1."""

    kind: Fault
    reason: str
    hand: int | None = None
    action: int | None = None
    action_text: str | None = None  # quoted, and safe to print

    def __str__(self) -> str:
        places = [f"hand {self.hand}"] if self.hand else []
        if self.action:
            places.append(f"action {self.action} ({self.action_text})")
        return f"{', '.join(places)}: {self.reason}" if places else self.reason

    def in_hand(self, number: int) -> RecordError:
        return RecordError(self.kind, self.reason, number, self.action, self.action_text)

    def at_action(self, number: int, written: object) -> RecordError:
        return RecordError(self.kind, self.reason, self.hand, number, quote(written))


def quote(value: object) -> str:
    """Part of the input for a message: short, on one line, and with no control characters."""
    if isinstance(value, str):
        shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in value[:QUOTE_LIMIT])
        return f'"{shown}..."' if len(value) > QUOTE_LIMIT else f'"{shown}"'
    if isinstance(value, int) and abs(value) >= 10**QUOTE_LIMIT:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    return "a list" if isinstance(value, list | tuple) else "an object"
