"""Tells each connection what has changed at the table, in the form that it asked for."""

from collections.abc import Callable, Iterable

from twentynine.presenter.company.facts import Company, News, Phrase
from twentynine.remote.host.referee.attendance import Attendance, Attendee, Link
from twentynine.remote.host.referee.bulletin import Bulletin, Teller
from twentynine.remote.host.referee.ledger import SavedTable
from twentynine.remote.host.referee.models import ModelTeller, TableTalk
from twentynine.remote.host.referee.proceedings import Countdown, Step
from twentynine.remote.protocol.vocabulary import Refusal
from twentynine.rules import Seat

HANG_UP = None
"""In the outbox, in place of a message."""


class Announcer:
    def __init__(self, attendance: Attendance, now: Callable[[], float]) -> None:
        self.outbox: list[tuple[Link, str | None]] = []
        self._attendance, self._now = attendance, now
        self._tellers: dict[Attendee, Teller] = {}
        self._news: list[News] = []
        self._talk = TableTalk()

    def tell(
        self,
        saved: SavedTable,
        company: Company,
        steps: list[Step],
        present: Step | None,
        clock: Countdown | None,
    ) -> None:
        bulletin = Bulletin(saved, company, steps, present, clock, self._news, self._now())
        self._news = []
        for attendee in self._attendance.attendees.values():
            self._send(attendee, self._teller(attendee).tell(bulletin))

    def spread(self, news: News) -> None:
        self._news.append(news)

    def repeat(self, saved: SavedTable, seat: Seat, phrase: Phrase) -> None:
        answered, answer = self._talk.answer(phrase, saved)
        for attendee in self._attendance.audience:
            self._send(attendee, [self._teller(attendee).said(seat, phrase, answered, answer)])

    def start_afresh(self, attendee: Attendee) -> None:
        """The connection is told everything again, as if it were new."""
        self._tellers.pop(attendee, None)

    def send_away(self, attendee: Attendee, why: Refusal) -> None:
        self._send(attendee, [self._teller(attendee).dismissal(why), HANG_UP])
        self.forget(attendee)

    def see_off(self, attendee: Attendee) -> None:
        self._send(attendee, [*self._teller(attendee).farewell(), HANG_UP])
        self.forget(attendee)

    def forget(self, attendee: Attendee) -> None:
        self._attendance.remove(attendee)
        self._tellers.pop(attendee, None)

    def _teller(self, attendee: Attendee) -> Teller:
        if attendee not in self._tellers:
            is_page = attendee.wishes.model
            self._tellers[attendee] = ModelTeller(attendee, self._talk) if is_page else Teller(attendee)
        return self._tellers[attendee]

    def _send(self, attendee: Attendee, messages: Iterable[str | None]) -> None:
        self.outbox += [(attendee.link, message) for message in messages]
