"""Calling a host, and calling again when the link drops."""

import asyncio
import logging
import ssl
from abc import ABC, abstractmethod
from collections.abc import Callable

import truststore
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from twentynine.records import Fault, RecordError
from twentynine.records.text import MAX_BYTES
from twentynine.remote.guest.troubles import PASSING, Trouble, Troubled, trouble_of_error
from twentynine.remote.loop_thread import Background
from twentynine.remote.protocol import vocabulary

ANSWER_SECONDS = 8.0
RETRY_SECONDS = 1.0
SIGNS_OF_A_NEWER_HOST = (Fault.NEWER_FORMAT, Fault.BAD_RULES)

log = logging.getLogger(__name__)
library_log = logging.getLogger(f"{__name__}.websockets")
library_log.disabled = True  # Each of its errors reaches the player as a `Trouble`.


class _ConnectWithoutRedirects(connect):
    """A guest contacts only the server that the player named."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


class Dialler(ABC):
    """No call waits. `wake` is called, on another thread, with news."""

    def __init__(self, url: str, wake: Callable[[], object]) -> None:
        self.url = url
        self.has_started = self.is_connected = False
        self.trouble: Trouble | None = None
        self.has_given_up = False
        self._wake = wake
        self._socket: ClientConnection | None = None
        self._background = Background("guest", self._stay_seated)

    def start(self) -> None:
        self.has_started = True
        self._background.start()

    def close(self, patience: float = 0) -> None:
        """The seat is kept, and its token brings this person back."""
        self._background.stop(patience)

    @property
    @abstractmethod
    def _has_seat(self) -> bool:
        """Without a seat to come back to, the first trouble is the last."""

    @abstractmethod
    async def _converse(self, socket: ClientConnection) -> None:
        """Talks until an error ends it. It sets `is_connected` once the table has let us in."""

    async def _stay_seated(self) -> None:
        while not self.has_given_up:
            try:
                await self._visit()
            except Troubled as error:
                trouble = error.trouble
            except RecordError as error:
                log.error("The host sent a message that cannot be used: %s", error)
                trouble = Trouble.GAME_TOO_OLD if error.kind in SIGNS_OF_A_NEWER_HOST else Trouble.BAD_HOST
            except (OSError, WebSocketException) as error:
                trouble = trouble_of_error(error)
            except Exception:
                log.exception("The connection to the host met an unexpected error")
                trouble = Trouble.BAD_HOST
            self._socket, self.is_connected = None, False
            # "The host has closed the table" says more than the silence that follows it.
            if self.trouble is not Trouble.HOST_CLOSED or trouble not in PASSING:
                self.trouble = trouble
            self.has_given_up = trouble not in PASSING or not self._has_seat
            self._wake()
            await asyncio.sleep(0 if self.has_given_up else RETRY_SECONDS)

    async def _visit(self) -> None:
        """One connection, from its opening to the error that ends it."""
        async with _ConnectWithoutRedirects(
            self.url,
            ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if self.url.startswith("wss:") else None,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=MAX_BYTES,
            open_timeout=ANSWER_SECONDS,
            ping_interval=vocabulary.PING_SECONDS,
            ping_timeout=vocabulary.SILENT_PEER_SECONDS,
            close_timeout=vocabulary.CLOSING_SECONDS,
            logger=library_log,
        ) as socket:
            self._socket = socket
            await self._converse(socket)

    def _send(self, message: str) -> None:
        if self._socket is not None and self.is_connected:
            broadcast([self._socket], message)
