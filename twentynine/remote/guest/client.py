"""A seat at a table that is hosted elsewhere: what the host has said of it, and our answers."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from websockets.asyncio.client import ClientConnection

from twentynine.presenter.company.facts import Company, Occupant, Terms
from twentynine.records import Fault, RecordError
from twentynine.remote.guest import dialling
from twentynine.remote.guest.dialling import Dialler
from twentynine.remote.guest.troubles import Trouble, Troubled, trouble_of_refusal
from twentynine.remote.protocol.reports import Refused, Report, Said, Seated, State, read_report
from twentynine.remote.protocol.vocabulary import PROTOCOL, Reason, encode
from twentynine.rules import Action, Seat
from twentynine.session.connection import Update

# A window that is further behind than this, as after a long time in a menu, jumps to the present.
MOST_UNSEEN_UPDATES = 64
MOST_UNSEEN_PHRASES = 8


class Guest(Dialler):
    """A `Connection`, once `state` is set. No call waits. `wake` is called, on another thread, with news."""

    def __init__(
        self, url: str, name: str, table: str | Terms, wake: Callable[[], object], token: str | None = None
    ) -> None:
        """`table` is the code of one to join, or the terms of one to open. Nothing happens until `start`."""
        super().__init__(url, wake)
        self.seated: Seated | None = None
        self.company: Company | None = None
        self.state: State | None = None  # the latest, which the window may not have shown yet
        self.clock_ends: float | None = None  # by time.monotonic
        self.heard: deque[Said] = deque(maxlen=MOST_UNSEEN_PHRASES)
        self.missed_step: int | None = None  # of the last action that the clock took for this seat
        self._name, self._table, self._token = name, table, token
        self._updates: deque[Update] = deque(maxlen=MOST_UNSEEN_UPDATES)
        self._unconfirmed: str | None = None  # our answer to the latest state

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

    def ask(self, type: str, **fields: object) -> None:
        """Sends any other message of the protocol. It is dropped if the link is down."""
        self._background.call(lambda: self._send(encode(type, **fields)))

    @property
    def _has_seat(self) -> bool:
        return self._token is not None

    async def _converse(self, socket: ClientConnection) -> None:
        await socket.send(self._greeting())
        async with asyncio.timeout(dialling.ANSWER_SECONDS):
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
                asyncio.get_running_loop().call_later(dialling.RETRY_SECONDS, self._answer_again)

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
