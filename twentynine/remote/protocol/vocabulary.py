"""What a host and its guests agree on: the version, the limits, and the words that they share."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from twentynine.ai.levels import LEVELS
from twentynine.presenter.company.facts import Terms
from twentynine.records import Fault, RecordError, rules_from_json
from twentynine.records.errors import quote
from twentynine.records.fields import Fields, one_of, plain, text
from twentynine.records.text import parse_json

PROTOCOL = 1
DEFAULT_PORT = 2929
EVERY_ADDRESS, LOOPBACK = "0.0.0.0", "127.0.0.1"
LISTENING_HEADER = "Listening-On"  # It tells a guest on the same computer whether others can come too.
MAX_REQUEST_BYTES = 16 * 1024
MAX_TOKEN_LENGTH = 128
PING_SECONDS = 2.5
SILENT_PEER_SECONDS = 9.0
CLOSING_SECONDS = 1.0
PHRASE_GAP_SECONDS = 3.0
LONGEST_CLOCK = 600
LARGEST_COUNT = 2**53  # Above this, a JSON number is not exact in every language.


class Reason(StrEnum):
    """Why a host refuses a message, or sends a guest away."""

    WRONG_CODE = "wrong_code"
    TABLE_FULL = "table_full"
    OLD_PROTOCOL = "old_protocol"
    NEWER_PROTOCOL = "newer_protocol"
    STALE_STEP = "stale_step"
    ILLEGAL_ACTION = "illegal_action"
    BAD_MESSAGE = "bad_message"
    TOO_FAST = "too_fast"
    NOT_ALLOWED = "not_allowed"
    SERVER_FULL = "server_full"
    TOO_MANY_TABLES = "too_many_tables"
    NOT_SAVED = "not_saved"
    REPLACED = "replaced"
    REMOVED = "removed"
    REFUSED = "refused"
    TABLE_ENDED = "table_ended"


class ClockKind(StrEnum):
    """What a countdown ends in."""

    TURN = "turn"
    NEXT = "next"
    SET = "set"


class Refusal(Exception):
    """Becomes an `error` message. Nothing has changed at the table."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def read_terms(fields: Fields) -> Terms:
    level, clock = fields.optional("level"), fields.optional("clock")
    return Terms(
        rules_from_json(fields.optional("rules")),
        "casual" if level is None else one_of(LEVELS, '"level"', level),
        0 if clock is None else count(clock, "clock", LONGEST_CLOCK),
    )


def read_portrait(value: object) -> str | None:
    """It is not checked against our portraits, since a newer game may have more."""
    return value if isinstance(value, str) and re.fullmatch("[a-z0-9_-]{1,32}", value) else None


def encode(type: str, **fields: object) -> str:
    return json.dumps({"type": type, **fields}, separators=(",", ":"))


def decode(frame: str | bytes) -> tuple[str, Fields]:
    """A message's type and its fields. Raises RecordError."""
    if not isinstance(frame, str):
        raise RecordError(Fault.NOT_JSON, "a message must be a text frame")
    fields = Fields(parse_json(frame), "a message")
    return text(fields.required("type")).lower(), fields


def whole(value: object, name: str) -> int:
    number = plain(value)
    if type(number) is not int:
        raise RecordError(Fault.MALFORMED, f'"{name}" must be a whole number, not {quote(value)}')
    return number


def count(value: object, name: str, most: int = LARGEST_COUNT) -> int:
    if not 0 <= (number := whole(value, name)) <= most:
        raise RecordError(Fault.MALFORMED, f'"{name}" must be from 0 to {most}, not {quote(value)}')
    return number


@contextmanager
def refusing(reason: Reason) -> Iterator[None]:
    """Turns a reader's error into a refusal."""
    try:
        yield
    except RecordError as error:
        raise Refusal(reason, str(error)) from None
