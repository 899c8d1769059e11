"""Why a guest is not at its table. The window has a message for each."""

import errno
import socket
import ssl
from enum import Enum, auto

from websockets import ConnectionClosed, InvalidHandshake, InvalidStatus
from websockets.frames import CloseCode

from twentynine.remote.protocol.vocabulary import Reason

GATEWAY_ERRORS = (502, 503, 504, 530)  # A proxy or a tunnel answers so while the server behind it is down.


class Trouble(Enum):
    NO_ANSWER = auto()
    NOBODY_HOSTING = auto()
    UNKNOWN_ADDRESS = auto()
    BAD_CERTIFICATE = auto()
    OTHER_HOST = auto()
    NOT_ENCRYPTED = auto()
    NOT_OPEN = auto()
    NOT_A_HOST = auto()
    HOST_CLOSED = auto()
    LINK_LOST = auto()
    BAD_HOST = auto()
    WRONG_CODE = auto()
    SEAT_GONE = auto()
    TABLE_FULL = auto()
    GAME_TOO_OLD = auto()
    HOST_TOO_OLD = auto()
    TOO_MANY_TRIES = auto()
    SERVER_FULL = auto()
    TOO_MANY_TABLES = auto()
    NOT_SAVED = auto()
    REPLACED = auto()
    REMOVED = auto()
    REFUSED = auto()
    TABLE_ENDED = auto()
    PORT_IN_USE = auto()
    CANNOT_HOST = auto()


PASSING = frozenset(
    {
        Trouble.NO_ANSWER,
        Trouble.NOBODY_HOSTING,
        Trouble.UNKNOWN_ADDRESS,
        Trouble.NOT_OPEN,
        Trouble.NOT_A_HOST,
        Trouble.HOST_CLOSED,
        Trouble.LINK_LOST,
        Trouble.NOT_SAVED,
    }
)
"""A guest who has a seat keeps trying after these."""

_REFUSALS: dict[str, Trouble] = {
    Reason.WRONG_CODE: Trouble.WRONG_CODE,
    Reason.TABLE_FULL: Trouble.TABLE_FULL,
    Reason.OLD_PROTOCOL: Trouble.GAME_TOO_OLD,
    Reason.NEWER_PROTOCOL: Trouble.HOST_TOO_OLD,
    Reason.BAD_MESSAGE: Trouble.HOST_TOO_OLD,  # It does not know one of our rules.
    Reason.TOO_FAST: Trouble.TOO_MANY_TRIES,
    Reason.SERVER_FULL: Trouble.SERVER_FULL,
    Reason.TOO_MANY_TABLES: Trouble.TOO_MANY_TABLES,
    Reason.NOT_SAVED: Trouble.NOT_SAVED,
    Reason.REPLACED: Trouble.REPLACED,
    Reason.REMOVED: Trouble.REMOVED,
    Reason.REFUSED: Trouble.REFUSED,
    Reason.TABLE_ENDED: Trouble.TABLE_ENDED,
}


class Troubled(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble


def trouble_of_refusal(reason: str, has_token: bool) -> Trouble:
    if has_token and reason in (Reason.WRONG_CODE, Reason.TOO_FAST):
        return Trouble.SEAT_GONE
    return _REFUSALS.get(reason, Trouble.BAD_HOST)


def trouble_of_error(error: Exception) -> Trouble:
    match error:
        case ConnectionClosed(rcvd=closing) if closing and closing.code == CloseCode.GOING_AWAY:
            return Trouble.HOST_CLOSED
        case ConnectionClosed(sent=closing) if closing and closing.code == CloseCode.MESSAGE_TOO_BIG:
            return Trouble.BAD_HOST
        case ConnectionClosed():
            return Trouble.LINK_LOST
        case ssl.SSLCertVerificationError():
            return Trouble.BAD_CERTIFICATE
        case InvalidStatus(response=response) if response.status_code in GATEWAY_ERRORS:
            return Trouble.NOBODY_HOSTING
        case InvalidHandshake() | ssl.SSLError() | ConnectionResetError():
            return Trouble.NOT_A_HOST
        case socket.gaierror():
            return Trouble.UNKNOWN_ADDRESS
        case ConnectionRefusedError():
            return Trouble.NOBODY_HOSTING
        # For a name with several addresses, asyncio gives the errors only as one text.
        case OSError() if f"[Errno {errno.ECONNREFUSED}]" in str(error):
            return Trouble.NOBODY_HOSTING
    return Trouble.NO_ANSWER
