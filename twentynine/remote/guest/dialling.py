"""Calling a host, and calling again when the link drops."""

import asyncio
import logging
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from urllib.parse import urlsplit

import truststore
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from twentynine.records import Fault, RecordError
from twentynine.records.text import MAX_BYTES
from twentynine.remote.discovery import invitations_here
from twentynine.remote.guest.troubles import PASSING, Trouble, Troubled, trouble_of_error
from twentynine.remote.loop_thread import Background
from twentynine.remote.protocol import vocabulary
from twentynine.remote.protocol.fingerprints import fingerprint_of
from twentynine.remote.protocol.invitations import Invitation, is_this_computer
from twentynine.remote.protocol.vocabulary import EVERY_ADDRESS

ANSWER_SECONDS = 8.0
RETRY_SECONDS = 1.0
NEXT_ADDRESS_SECONDS = 0.25  # A name's IPv6 address may be dead while its IPv4 address works.
RETURNING_SECONDS = 30.0  # How long we call a table that was not open when we came back to it.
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
        self.fingerprint: str | None = None
        """Set it before `start` to accept only that host. Otherwise the first that answers is kept to."""
        self.has_started = self.is_connected = False
        self.trouble: Trouble | None = None
        self.has_given_up = False
        self._wake = wake
        self._is_host_public = False
        self._socket: ClientConnection | None = None
        self._background = Background("guest", self._stay_seated)

    def start(self) -> None:
        self.has_started = True
        self._background.start()

    def close(self, patience: float = 0) -> None:
        """The seat is kept, and its token brings this person back."""
        self._background.stop(patience)

    def invitations(self, code: str) -> list[Invitation]:
        """Those that lead another computer to this host, the likeliest first. There may be none."""
        if not is_this_computer(self.url):
            return [Invitation(self.url, code, self.fingerprint)]
        if self._is_host_public and self.fingerprint is not None:
            return invitations_here(urlsplit(self.url).port or 80, code, self.fingerprint)
        return []

    @property
    @abstractmethod
    def _has_seat(self) -> bool:
        """Without a seat to come back to, the first trouble is the last."""

    @abstractmethod
    async def _converse(self, socket: ClientConnection) -> None:
        """Talks until an error ends it. It sets `is_connected` once the table has let us in."""

    async def _stay_seated(self) -> None:
        deadline, was_ever_in = time.monotonic() + RETURNING_SECONDS, False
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
            was_ever_in = was_ever_in or self.is_connected
            self._socket, self.is_connected = None, False
            if self._has_seat and not was_ever_in and trouble in (Trouble.NO_ANSWER, Trouble.NOBODY_HOSTING):
                trouble = Trouble.NOT_OPEN
            # "The host has closed the table" says more than the silence that follows it.
            if self.trouble is not Trouble.HOST_CLOSED or trouble not in PASSING:
                self.trouble = trouble
            is_hopeless = not was_ever_in and time.monotonic() > deadline
            self.has_given_up = trouble not in PASSING or not self._has_seat or is_hopeless
            self._wake()
            await asyncio.sleep(0 if self.has_given_up else RETRY_SECONDS)

    async def _visit(self) -> None:
        """One connection, from its opening to the error that ends it."""
        async with await self._dial() as socket:
            assert socket.response is not None
            self._is_host_public = EVERY_ADDRESS in socket.response.headers.get_all(
                vocabulary.LISTENING_HEADER
            )
            self._socket = socket
            await self._converse(socket)

    async def _dial(self) -> ClientConnection:
        """Nothing of ours has been said on the connection that this gives, and its host is the right one."""
        if self.url.startswith("wss:") and self.fingerprint is None:
            return await _connect(self.url, truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        try:
            socket = await _connect(_over_tls(self.url), any_certificate())
        except (ssl.SSLError, ConnectionResetError, ConnectionAbortedError):
            if self.fingerprint is not None:
                raise
            return await self._dial_in_plain()
        met = fingerprint_of(socket.transport.get_extra_info("ssl_object").getpeercert(binary_form=True))
        if self.fingerprint not in (None, met):
            socket.transport.abort()
            raise Troubled(Trouble.OTHER_HOST)
        self.fingerprint = met
        return socket

    async def _dial_in_plain(self) -> ClientConnection:
        """With another computer, this only finds out what to tell the player."""
        socket = await _connect(self.url, None)
        if not is_this_computer(self.url):
            socket.transport.abort()
            raise Troubled(Trouble.NOT_ENCRYPTED)
        return socket

    def _send(self, message: str) -> None:
        if self._socket is not None and self.is_connected:
            broadcast([self._socket], message)


def _connect(url: str, tls: ssl.SSLContext | None) -> connect:
    return _ConnectWithoutRedirects(
        url,
        ssl=tls,
        proxy=None,
        happy_eyeballs_delay=NEXT_ADDRESS_SECONDS,
        compression=None,
        user_agent_header=None,
        max_size=MAX_BYTES,
        open_timeout=ANSWER_SECONDS,
        ping_interval=vocabulary.PING_SECONDS,
        ping_timeout=vocabulary.SILENT_PEER_SECONDS,
        close_timeout=vocabulary.CLOSING_SECONDS,
        logger=library_log,
    )


def _over_tls(url: str) -> str:
    parts = urlsplit(url)
    usual_port = ":80" if parts.scheme == "ws" and parts.port is None else ""
    return parts._replace(scheme="wss", netloc=parts.netloc + usual_port).geturl()


def any_certificate() -> ssl.SSLContext:
    """The handshake still proves that the host has the certificate's key. We then check the fingerprint."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
