"""A seat at a table that is hosted elsewhere. If the link drops, it comes back by itself."""

import asyncio
import logging
import ssl
import time
from collections import deque
from collections.abc import Callable

import truststore
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from twentynine.records import Fault, RecordError
from twentynine.records.text import MAX_BYTES
from twentynine.remote.guest.troubles import PASSING, Trouble, Troubled, trouble_of_error, trouble_of_refusal
from twentynine.remote.loop_thread import Background
from twentynine.remote.protocol import vocabulary
from twentynine.remote.protocol.reports import (
    Company,
    Occupant,
    Refused,
    Report,
    Said,
    Seated,
    State,
    read_report,
)
from twentynine.remote.protocol.vocabulary import PROTOCOL, Reason, Terms, encode
from twentynine.rules import Action, Seat
from twentynine.session import Update

ANSWER_SECONDS = 8.0
RETRY_SECONDS = 1.0
# A window that is further behind than this, as after a long time in a menu, jumps to the present.
MOST_UNSEEN_UPDATES = 64
MOST_UNSEEN_PHRASES = 8
SIGNS_OF_A_NEWER_HOST = (Fault.NEWER_FORMAT, Fault.BAD_RULES)

log = logging.getLogger(__name__)
library_log = logging.getLogger(f"{__name__}.websockets")
library_log.disabled = True  # Each of its errors reaches the player as a `Trouble`.


class _ConnectWithoutRedirects(connect):
    """A guest contacts only the server that the player named."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


class Guest:
    """A `Connection`, once `state` is set. No call waits. `wake` is called, on another thread, with news."""

    def __init__(
        self, url: str, name: str, table: str | Terms, wake: Callable[[], object], token: str | None = None
    ) -> None:
        """`table` is the code of one to join, or the terms of one to open. Nothing happens until `start`."""
        self.url = url
        self.seated: Seated | None = None
        self.company: Company | None = None
        self.state: State | None = None  # the latest, which the window may not have shown yet
        self.clock_ends: float | None = None  # by time.monotonic
        self.heard: deque[Said] = deque(maxlen=MOST_UNSEEN_PHRASES)
        self.missed_step: int | None = None  # of the last action that the clock took for this seat
        self.has_started = self.is_connected = False
        self.trouble: Trouble | None = None
        self.has_given_up = False
        self._name, self._table, self._token, self._wake = name, table, token, wake
        self._updates: deque[Update] = deque(maxlen=MOST_UNSEEN_UPDATES)
        self._socket: ClientConnection | None = None
        self._unconfirmed: str | None = None  # our answer to the latest state
        self._background = Background("guest", self._stay_seated)

    def start(self) -> None:
        self.has_started = True
        self._background.start()

    def receive(self) -> Update | None:
        return self._updates.popleft() if self._updates else None

    def act(self, step: int, action: Action) -> None:
        self._background.call(lambda: self._answer(step, encode("act", step=step, action=str(action))))

    def next_hand(self) -> None:
        """After the last hand of a match, this asks for another match."""
        if self.state is not None and (update := self.state.update).is_hand_over:
            message = encode("next" if update.finished.winner is None else "again")
            self._background.call(lambda: self._answer(update.step, message))

    def think_ahead(self) -> None:
        """The host's players do not wait for this window."""

    def close(self, patience: float = 0) -> None:
        """The seat is kept, and its token brings this person back."""
        self._background.stop(patience)

    def ask(self, type: str, **fields: object) -> None:
        """Sends any other message of the protocol. It is dropped if the link is down."""
        self._background.call(lambda: self._send(encode(type, **fields)))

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
            self.has_given_up = trouble not in PASSING or self._token is None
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
            await socket.send(self._greeting())
            async with asyncio.timeout(ANSWER_SECONDS):
                while not isinstance(report := await self._read(socket), Seated):
                    if isinstance(report, Refused):
                        raise Troubled(trouble_of_refusal(report.reason, self._token is not None))
            self.is_connected, self.trouble = True, None
            while True:
                self._take(report)
                self._wake()
                report = await self._read(socket)

    async def _read(self, socket: ClientConnection) -> Report | None:
        await asyncio.sleep(0)  # Or a host's flood would keep this thread from ever being stopped.
        return read_report(await socket.recv(), self.state.update.finished if self.state else None)

    def _greeting(self) -> str:
        if isinstance(self._table, Terms):
            return encode("create", protocol=PROTOCOL, name=self._name, **self._table.to_json())
        return encode("join", protocol=PROTOCOL, name=self._name, table=self._table, token=self._token)

    def _take(self, report: Report | None) -> None:
        match report:
            case Seated():
                self._check_seat(report.seat if self.state is None else self.state.update.view.seat, report)
                self.seated, self._table, self._token = report, report.code, report.token
            case Company():
                self.company, self.trouble = report, None
            case State():
                self._take_state(report)
            case Said():
                self.heard.append(report)
            case Refused(Reason.REPLACED | Reason.REMOVED as reason):
                raise Troubled(trouble_of_refusal(reason, has_token=True))
            case Refused(Reason.NOT_SAVED):
                self.trouble = Trouble.NOT_SAVED
                asyncio.get_running_loop().call_later(RETRY_SECONDS, self._answer_again)

    def _take_state(self, state: State) -> None:
        self._check_seat(state.update.view.seat, self.seated)
        if self.company is None:  # Another program's host may not say who is at its table.
            seats = dict.fromkeys(Seat, Occupant(name=""))
            self.company = Company(Terms(state.update.view.rules), seats, Seat.S, has_started=True)
        is_news = self.state is None or state.update != self.state.update
        self.clock_ends = None if state.seconds_left is None else time.monotonic() + state.seconds_left
        if is_news:
            was_asked = self.state is not None and self.state.update.view.legal
            if was_asked and self._unconfirmed is None and self.company and self.company.terms.clock:
                self.missed_step = state.update.step
            self._unconfirmed = None
            self._updates.append(state.update)
        self.state, self.trouble = state, None
        self._answer_again()  # The link may have dropped before the host had our answer.

    def _answer_again(self) -> None:
        if self._unconfirmed is not None:
            self._send(self._unconfirmed)

    @staticmethod
    def _check_seat(seat: Seat, seated: Seated | None) -> None:
        if seated is None or seat is not seated.seat:
            raise RecordError(Fault.ILLEGAL, "the view is not this seat's")

    def _answer(self, step: int, message: str) -> None:
        if self.state is not None and self.state.update.step == step:
            self._unconfirmed = message
            self._send(message)

    def _send(self, message: str) -> None:
        if self._socket is not None and self.is_connected:
            broadcast([self._socket], message)
