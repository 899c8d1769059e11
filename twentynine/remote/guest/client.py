"""A place at a table that is hosted elsewhere: what the host has said of it, and our answers."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from websockets.asyncio.client import ClientConnection

from twentynine import i18n
from twentynine.presenter.company.facts import Company, News, Occupant, Onlooker, Terms
from twentynine.records import Fault, RecordError
from twentynine.records.notation import marker_rank_to_json
from twentynine.remote.guest import dialling
from twentynine.remote.guest.dialling import Dialler
from twentynine.remote.guest.troubles import Trouble, Troubled, trouble_of_refusal
from twentynine.remote.protocol.reports import (
    Clock,
    Ended,
    Refused,
    Report,
    Said,
    Seated,
    State,
    Waiting,
    Watching,
    read_report,
)
from twentynine.remote.protocol.vocabulary import PROTOCOL, ClockKind, Reason, encode
from twentynine.rules import Action, Phase, Say, Seat, Trump
from twentynine.session.connection import Update

# A window that is further behind than this, as after a long time in a menu, jumps to the present.
MOST_UNSEEN_UPDATES = 64
MOST_UNSEEN_PHRASES = 8
DISMISSALS = (Reason.REPLACED, Reason.REMOVED, Reason.REFUSED, Reason.TABLE_ENDED)


class Guest(Dialler):
    """A `Connection`, once `state` is set. No call waits. `wake` is called, on another thread, with news."""

    def __init__(
        self, url: str, name: str, table: str | Terms, wake: Callable[[], object], token: str | None = None
    ) -> None:
        """`table` is the code of one to join, or the terms of one to open. Nothing happens until `start`."""
        super().__init__(url, wake)
        self.portrait: str | None = None
        self.seated: Seated | None = None
        self.watching: Watching | None = None
        self.is_waiting = False  # for the opener to give it a seat
        self.state: State | None = None  # the latest, which the window may not have shown yet
        self.clock_ends: float | None = None  # by time.monotonic
        self.heard: deque[Said] = deque(maxlen=MOST_UNSEEN_PHRASES)
        self.news: deque[News] = deque(maxlen=MOST_UNSEEN_PHRASES)
        self.endings: deque[Ended] = deque(maxlen=MOST_UNSEEN_UPDATES)
        self.missed_step: int | None = None  # of the last action that the clock took for this seat
        self._name, self._table, self._token, self._language = name, table, token, i18n.language()
        self._company: Company | None = None
        self._updates: deque[Update] = deque(maxlen=MOST_UNSEEN_UPDATES)
        self._unconfirmed: str | None = None  # our answer to the latest state
        self._set_offer_ends: float | None = None  # None until the host has timed an offer
        self._has_declared_set = False

    @property
    def company(self) -> Company | None:
        company, state = self._company, self.state
        if company is None or state is None or not state.update.is_hand_over:
            return company
        return company._replace(rest_step=state.update.step, has_ended=bool(state.update.finished.winner))

    @property
    def onlooker(self) -> Onlooker:
        seated, watching = self.seated, self.watching
        return Onlooker(seated.seat if seated else None, bool(watching and watching.is_keeper))

    @property
    def set_seconds_left(self) -> float | None:
        """None at an older host, which leaves the timing of the offer to each window."""
        return None if self._set_offer_ends is None else max(0, self._set_offer_ends - time.monotonic())

    @property
    def has_state_of_its_seat(self) -> bool:
        return self.state is not None and _seat_of(self.state) is self.onlooker.seat

    def sit_down(self) -> None:
        """Makes an update ready for a new table to start from, without those of a match that is over."""
        while self._updates and self._updates[0].finished.winner is not None:
            self._updates.popleft()
        if not self._updates and self.state is not None:
            self._updates.append(self.state.update)

    def receive(self) -> Update | None:
        return self._updates.popleft() if self._updates else None

    def act(self, step: int, action: Action) -> None:
        """While the host times the offer of a set, a set may be declared out of turn."""
        if action is Say.SINGLE and self._set_offer_ends is not None:
            self._background.call(self._declare_set)
        else:
            shown = marker_rank_to_json(action.rank) if isinstance(action, Trump) else {}
            message = encode("act", step=step, action=str(action), **shown)
            self._background.call(lambda: self._answer(step, message))

    def next_hand(self) -> None:
        """After the last hand of a match, this asks for another match."""
        if self.state is not None and (update := self.state.update).is_hand_over:
            message = encode("next" if update.finished.winner is None else "again", step=update.step)
            self._background.call(lambda: self._answer(update.step, message))

    def think_ahead(self) -> None:
        """The host's players do not wait for this window."""

    def ask(self, type: str, **fields: object) -> None:
        """Sends any other message of the protocol. It is dropped if the link is down."""
        self._background.call(lambda: self._send(encode(type, **fields)))

    @property
    def _has_seat(self) -> bool:
        return self._token is not None or self.watching is not None

    async def _converse(self, socket: ClientConnection) -> None:
        await socket.send(self._greeting())
        async with asyncio.timeout(dialling.ANSWER_SECONDS):
            while not isinstance(report := await self._read(socket), Seated | Watching | Waiting):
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
        about = {
            "protocol": PROTOCOL,
            "name": self._name,
            "language": self._language,
            "portrait": self.portrait,
            "timed_set": True,
        }
        if isinstance(self._table, Terms):
            return encode("create", **about, **self._table.to_json())
        return encode(
            "join", **about, table=self._table, token=self._token, ask=True, watch=bool(self.watching)
        )

    def _take(self, report: Report | None) -> None:
        match report:
            case Seated():
                self.seated, self.watching, self.is_waiting = report, None, False
                self._table, self._token = report.code, report.token
            case Watching():
                self.seated, self.watching, self.is_waiting, self._table = None, report, False, report.code
            case Waiting():
                self.watching, self.is_waiting = None, True
            case Company():
                self._company, self.trouble = report, None
            case State():
                self._take_state(report)
            case Clock(kind, seconds) if kind is not ClockKind.SET:
                self.clock_ends = time.monotonic() + seconds if kind else None
            case Said():
                self.heard.append(report)
            case News():
                self.news.append(report)
            case Ended():
                self.endings.append(report)
            case Refused(reason) if reason in DISMISSALS:
                raise Troubled(trouble_of_refusal(reason, has_token=True))
            case Refused(Reason.NOT_SAVED):
                self.trouble = Trouble.NOT_SAVED
                asyncio.get_running_loop().call_later(dialling.RETRY_SECONDS, self._answer_again)

    def _take_state(self, state: State) -> None:
        view, before, now = state.update.view, self.state, time.monotonic()
        if _seat_of(state) is not self.onlooker.seat:
            raise RecordError(Fault.ILLEGAL, "the view is not this seat's")
        if self._company is None:  # Another program's host may not say who is at its table.
            self._company = Company(Terms(view.rules), dict.fromkeys(Seat, Occupant(name="")), Seat.S, True)
        was_on_the_clock = self.clock_ends is not None
        self.clock_ends = None if state.seconds_left is None else now + state.seconds_left
        if state.set_seconds_left is not None or self._set_offer_ends is not None:
            self._set_offer_ends = now + (state.set_seconds_left or 0)
        self._has_declared_set &= view.board.phase is Phase.SINGLE
        if before is None or state.update != before.update:
            if was_on_the_clock and before is not None and self._has_run_out_of_time(before, state):
                self.missed_step = state.update.step
            if before is not None and _seat_of(before) is not _seat_of(state):
                self._updates.clear()
            self._unconfirmed = None
            self._updates.append(state.update)
        self.state, self.trouble = state, None
        self._answer_again()  # The link may have dropped before the host had our answer.

    def _has_run_out_of_time(self, before: State, state: State) -> bool:
        was_asked = bool(before.update.view.legal)
        return was_asked and self._unconfirmed is None and state.update.step > before.update.step

    def _declare_set(self) -> None:
        self._has_declared_set = self.state is not None and self.state.update.view.board.phase is Phase.SINGLE
        self._answer_again()

    def _answer_again(self) -> None:
        if self._has_declared_set and self.state is not None:
            self._send(encode("act", step=self.state.update.step, action=Say.SINGLE))
        elif self._unconfirmed is not None:
            self._send(self._unconfirmed)

    def _answer(self, step: int, message: str) -> None:
        if self.state is not None and self.state.update.step == step:
            self._unconfirmed = message
            self._send(message)


def _seat_of(state: State) -> Seat | None:
    view = state.update.view
    return view.seat if view.is_seated else None
