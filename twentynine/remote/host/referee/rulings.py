"""The referee's answer to each request: who may come in, who may sit where, and who may ask for what."""

import time
from collections.abc import Callable
from dataclasses import replace

from twentynine.ai.player import Player
from twentynine.i18n import speaking
from twentynine.presenter.company.facts import Company, Event, News, Occupant, Phrase, Terms
from twentynine.remote.host.referee import seating
from twentynine.remote.host.referee.announcer import Announcer
from twentynine.remote.host.referee.attendance import Attendance, Attendee, Link
from twentynine.remote.host.referee.ledger import Ledger, SavedTable, digest, with_endings_seen
from twentynine.remote.host.referee.proceedings import Proceedings
from twentynine.remote.host.referee.timing import Alarm, Waits
from twentynine.remote.protocol import requests
from twentynine.remote.protocol.requests import Join, Order, TableRequest
from twentynine.remote.protocol.vocabulary import PHRASE_GAP_SECONDS, Reason, Refusal
from twentynine.rules import Seat

MOST_KNOCKS = 4
MOST_WATCHERS = 8


class Referee:
    """Use it from one thread at a time, and call `settle` after every other call.

    Each call raises Refusal, or OSError if the table cannot be saved. Nothing has changed then.
    """

    def __init__(
        self,
        saved: SavedTable,
        save: Callable[[SavedTable], object],
        player_for: Callable[[str], Player],
        wake: Callable[[], object],
        waits: Waits,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """`wake` is called, on any thread, when `settle` may have an AI player's action to take."""
        self._ledger, self._waits, self.alarm = Ledger(saved, save), waits, Alarm(now)
        self._attendance = Attendance(self._ledger, self.alarm, waits)
        self._play = Proceedings(self._ledger, self._attendance, self.alarm, waits, player_for, wake)
        self.announcer = Announcer(self._attendance, now)
        self._spoke_at: dict[str, float] = {}  # by key, since people change seats
        self._nudge: tuple[str, float] | None = None  # who has asked the opener to start, and when

    @property
    def saved(self) -> SavedTable:
        return self._ledger.saved

    def join(self, link: Link, request: Join) -> None:
        with speaking(request.wishes.locale):
            attendee = Attendee(link, seating.shown_name(request.name), request.wishes)
        if request.token is not None:
            self._come_back(attendee, request.token)
        elif request.watches:
            self._watch(attendee)
        else:
            self._take_a_seat(attendee, request.asks)
        self._attendance.add(attendee)

    def drop(self, link: Link) -> None:
        """The connection has gone. Its seat is kept."""
        if (attendee := self._attendance.attendees.get(link)) is not None:
            self.announcer.forget(attendee)
            if not attendee.wishes.model:
                self._play.ready.discard(attendee.key or "")

    def handle(self, link: Link, request: TableRequest | Join) -> None:
        if (attendee := self._attendance.attendees.get(link)) is None:
            raise Refusal(Reason.NOT_ALLOWED, "this connection has no seat any more")
        seat = self.saved.seat_of(attendee.key)
        if seat is self.saved.opener and not isinstance(request, requests.Speak):
            self._nudge = None
        match request:
            case requests.Speak(locale):
                attendee.wishes = attendee.wishes._replace(locale=locale)
            case Order.LEAVE:
                self._leave(attendee, seat)
            case requests.StandIn(absent) if attendee.key is not None:
                self._stand_in(absent)
            case Order.START | Order.RISE | Terms() | requests.Choose() | requests.ForOpener():
                if seat is not self.saved.opener and (seat is not None or attendee.key is None):
                    raise Refusal(Reason.NOT_ALLOWED, "only the person who opened the table may do that")
                self._direct(seat, request)
            case _ if seat is not None:
                self._serve_person(attendee, seat, request)
            case _:
                self._serve_onlooker(attendee, request)

    def settle(self) -> None:
        """Makes any move that is the table's own, and tells everyone what has changed."""
        self.alarm.clear()
        if self.saved.is_abandoned:
            for attendee in list(self._attendance.attendees.values()):
                self.announcer.send_away(attendee, Refusal(Reason.TABLE_ENDED, "the last person has left"))
            return
        try:
            self._fill_free_seats()
            self._hand_over_if_due()
            self._play.move_on()
        finally:
            play = self._play
            self.announcer.tell(
                self.saved, self._company(), play.take_steps(), play.present, play.countdown()
            )

    def _come_back(self, attendee: Attendee, token: str) -> None:
        key, saved = digest(token), self.saved
        if (seat := saved.seat_of(key)) is not None:
            saved, portrait = seating.returned(saved, seat), attendee.wishes.portrait
            if portrait not in (None, saved.people[seat].portrait):
                saved = replace(
                    saved, people={**saved.people, seat: replace(saved.people[seat], portrait=portrait)}
                )
            self._ledger.keep(saved)
        elif key != saved.keeper:
            raise Refusal(Reason.WRONG_CODE, "no table has that code and that token")
        if earlier := self._attendance.holder(key):
            self.announcer.send_away(
                earlier, Refusal(Reason.REPLACED, "another connection has taken this seat")
            )
        attendee.hold(token)

    def _watch(self, attendee: Attendee) -> None:
        if len(self._attendance.watchers) >= MOST_WATCHERS:
            raise Refusal(Reason.TABLE_FULL, f"a table has at most {MOST_WATCHERS} watchers")
        others = [who.name for who in self.saved.people.values()]
        others += [watcher.name for watcher in self._attendance.watchers]
        attendee.name, attendee.knock = seating.shown_name(attendee.name, others), None
        self.announcer.spread(News(Event.WATCHING, attendee.name))

    def _take_a_seat(self, attendee: Attendee, may_knock: bool) -> None:
        if (seat := seating.free_seat(self.saved)) is not None:
            self._seat(attendee, seat)
        elif may_knock and len(knocks := self._attendance.knocks) < MOST_KNOCKS:
            attendee.name = seating.shown_name(attendee.name, (knock.name for knock in knocks))
            self._attendance.let_knock(attendee)
        else:
            begun = "" if self.saved.match is None else "the match has begun, and "
            raise Refusal(Reason.TABLE_FULL, f"{begun}all four seats are taken")

    def _seat(self, attendee: Attendee, seat: Seat) -> None:
        token = seating.new_token()
        self._ledger.keep(seating.seated(self.saved, seat, attendee.as_person(token)))
        attendee.hold(token)

    def _leave(self, attendee: Attendee, seat: Seat | None) -> None:
        saved = self.saved
        kept = replace(saved, keeper=None) if attendee.key and attendee.key == saved.keeper else saved
        self._ledger.keep(kept if seat is None else seating.without(kept, seat, self._attendance.playing))
        if seat is not None:
            self.announcer.spread(News(Event.LEFT, saved.people[seat].name))
        self.announcer.see_off(attendee)

    def _stand_in(self, absent: Seat) -> None:
        if self.saved.match is None:
            raise Refusal(Reason.ILLEGAL_ACTION, "the match has not begun")
        if absent in self._attendance.playing and absent not in self._play.keeping_waiting(
            self._waits.overdue
        ):
            raise Refusal(Reason.NOT_ALLOWED, "that person is at the table, and has not kept it waiting")
        self._ledger.keep(seating.with_characters(self.saved, absent))

    def _serve_person(self, attendee: Attendee, seat: Seat, request: TableRequest | Join) -> None:
        key = self.saved.people[seat].key
        if not isinstance(request, Phrase | Join):  # Whoever plays on has seen how the earlier matches ended.
            self._ledger.keep(with_endings_seen(self.saved, seat, attendee.told_endings))
        match request:
            case requests.Act(step, action):
                self._play.act(seat, step, action)
            case requests.Ready(step, for_match):
                self._play.get_ready(seat, step, for_match)
            case Phrase():
                self._say(key, seat, request)
            case requests.Sit(wanted):
                self._check_lobby()
                if wanted is not seat:
                    self._ledger.keep(seating.exchanged(self.saved, seat, self._vacant(wanted)))
            case Order.NUDGE:
                self._check_lobby()
                if seat is not self.saved.opener:
                    self._nudge = self._nudge or (key, self.alarm.now())
            case Order.BACK:
                self._ledger.keep(seating.returned(self.saved, seat))
            case Join(token=attendee.token) if seat in self.saved.characters:
                self._ledger.keep(seating.returned(self.saved, seat))
                self.announcer.start_afresh(attendee)
            case Order.SEEN:
                pass
            case _:
                raise Refusal(Reason.BAD_MESSAGE, "this connection has a seat already")

    def _serve_onlooker(self, attendee: Attendee, request: TableRequest | Join) -> None:
        match request:
            case requests.Sit(wanted) if attendee.token is not None:
                self._check_lobby()
                seated = seating.seated(self.saved, self._vacant(wanted), attendee.as_person(attendee.token))
                self._ledger.keep(replace(seated, opener=wanted))
            case Order.WATCH if attendee.knock is not None:
                self._watch(attendee)
            case Order.KNOCK if attendee.knock is None and attendee.key is None:
                self._take_a_seat(attendee, may_knock=True)
            case _:
                raise Refusal(Reason.NOT_ALLOWED, "this connection has no seat")

    def _direct(self, own: Seat | None, request: TableRequest) -> None:
        """What only the opener may ask for."""
        saved = self.saved
        match request:
            case requests.Admit(id, seat):
                self._admit(self._knocker(id), seat)
            case requests.Refuse(id):
                self.announcer.send_away(self._knocker(id), Refusal(Reason.REFUSED, "you were not let in"))
            case requests.Swap(one, other):
                if not saved.has_ended:
                    self._check_lobby()
                self._ledger.keep(seating.exchanged(saved, one, other))
            case requests.Choose(term, value, is_terms) if saved.match is None or term == "clock":
                usual = requests.USUAL_TERMS if is_terms and saved.match is None else saved.terms
                self._ledger.keep(replace(saved, terms=requests.chosen(usual, term, value)))
            case _ if saved.match is not None:
                self._check_lobby()
            case Terms():
                self._ledger.keep(replace(saved, terms=request))
            case requests.Remove(other):
                if other is own or other not in saved.people:
                    raise Refusal(Reason.NOT_ALLOWED, "no other person sits there")
                removed = self._attendance.at(other)
                self._ledger.keep(seating.without(saved, other, self._attendance.playing))
                self._unseat(removed, "the person who opened the table has freed your seat")
            case Order.START if saved.people:
                self._play.begin(seating.with_characters(saved))
            case Order.RISE if own is not None and saved.keeper in (None, saved.people[own].key):
                risen = seating.without(saved, own, self._attendance.playing)
                self._ledger.keep(replace(risen, keeper=saved.people[own].key, address=saved.address))
            case _:
                raise Refusal(Reason.NOT_ALLOWED, "that cannot be done now")

    def _admit(self, knocker: Attendee, seat: Seat) -> None:
        if seat in self._attendance.playing:
            raise Refusal(Reason.NOT_ALLOWED, "that person is at the table")
        earlier = self._attendance.at(seat)
        self._seat(knocker, seat)
        self._unseat(earlier, "your seat has been given to another")
        self.announcer.spread(News(Event.ADMITTED, self.saved.people[seat].name))

    def _unseat(self, attendee: Attendee | None, why: str) -> None:
        """The keeper stays to watch. A table that runs in the keeper's window would end without it."""
        if attendee is not None and attendee.key != self.saved.keeper:
            self.announcer.send_away(attendee, Refusal(Reason.REMOVED, why))

    def _knocker(self, id: int) -> Attendee:
        for attendee in self._attendance.attendees.values():
            if attendee.knock == id:
                return attendee
        raise Refusal(Reason.NOT_ALLOWED, "nobody is asking for a seat with that id")

    def _check_lobby(self) -> None:
        if self.saved.match is not None:
            raise Refusal(Reason.NOT_ALLOWED, "the match has begun")

    def _vacant(self, seat: Seat) -> Seat:
        if seat in self.saved.people:
            raise Refusal(Reason.NOT_ALLOWED, "that seat is taken")
        return seat

    def _say(self, key: str, seat: Seat, phrase: Phrase) -> None:
        now = self.alarm.now()
        self._spoke_at = {who: at for who, at in self._spoke_at.items() if now - at < PHRASE_GAP_SECONDS}
        if key in self._spoke_at:
            raise Refusal(Reason.TOO_FAST, f"a seat may say one phrase every {PHRASE_GAP_SECONDS:g} seconds")
        self._spoke_at[key] = now
        self.announcer.repeat(self.saved, seat, phrase)

    def _fill_free_seats(self) -> None:
        for knock in self._attendance.knocks:
            if (seat := seating.free_seat(self.saved)) is not None:
                self._seat(self._knocker(knock.id), seat)

    def _hand_over_if_due(self) -> None:
        """An opener who is gone, or does not answer, must not hold up the others."""
        saved, playing, overdue = self.saved, self._attendance.playing, self._waits.overdue
        nudger = saved.seat_of(self._nudge[0]) if self._nudge else None
        if self._nudge is None or nudger not in playing or nudger is saved.opener or saved.match is not None:
            self._nudge = None
        elif self.alarm.has_passed(self._nudge[1] + overdue):
            return self._hand_over(nudger)
        if not playing or saved.opener in playing:
            return None
        is_walked_off = self._attendance.at(saved.opener) is not None
        if is_walked_off or self._attendance.has_been_gone(saved.opener, overdue):
            self._hand_over(next(seat for n in (1, 2, 3) if (seat := saved.opener.clockwise(n)) in playing))
        return None

    def _hand_over(self, seat: Seat) -> None:
        self._ledger.keep(replace(self.saved, opener=seat))
        self._nudge = None
        self.announcer.spread(News(Event.NEW_OPENER, self.saved.people[seat].name))

    def _company(self) -> Company:
        saved, attendance, play = self.saved, self._attendance, self._play
        characters = (saved if saved.match else seating.with_characters(saved)).characters
        knocks, ready = attendance.knocks, play.ready_seats()
        seats = {seat: Occupant(character=characters.get(seat)) for seat in Seat}
        for seat, who in saved.people.items():
            # Someone who knocks may be the owner of a sleeping phone, on another device.
            is_away = attendance.holder(who.key) is None and (attendance.is_away(seat) or bool(knocks))
            seats[seat] = Occupant(who.name, characters.get(seat), is_away, seat in ready, who.portrait)
        present = play.present
        return Company(
            saved.terms,
            seats,
            saved.opener,
            saved.match is not None,
            frozenset({saved.opener}) if self._nudge else play.keeping_waiting(self._waits.reminder),
            play.keeping_waiting(self._waits.overdue),
            knocks,
            tuple(watcher.name for watcher in attendance.watchers),
            saved.evening,
            saved.is_reseated,
            present.number if present and present.match.hand.is_over else None,
            saved.has_ended,
        )
