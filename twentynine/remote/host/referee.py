"""One table's referee. It knows nothing of sockets: requests go in, and messages pile up in `outbox`."""

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import replace

from twentynine.ai.player import Player
from twentynine.presenter.company.facts import Company, Occupant, Phrase, Terms
from twentynine.records import record_from_match, view_to_json
from twentynine.records.matches import MAX_HANDS
from twentynine.remote.host import seating
from twentynine.remote.host.saved import SavedTable
from twentynine.remote.protocol.reports import company_to_json
from twentynine.remote.protocol.requests import (
    Act,
    Again,
    Leave,
    Next,
    Remove,
    Sit,
    StandIn,
    Start,
    TableRequest,
)
from twentynine.remote.protocol.vocabulary import PHRASE_GAP_SECONDS, Reason, Refusal, encode
from twentynine.rules import IllegalAction, Match, Seat
from twentynine.session.connection import Update
from twentynine.session.session import LocalConnection, Session, StaleStep
from twentynine.session.thinker import rule_of_thumb

Link = Hashable
"""Whatever stands for one guest's connection."""
HANG_UP = None
"""In the outbox, in place of a message."""


class Table:
    """Use it from one thread at a time, and call `settle` after every other call.

    Every change is saved first. If `save` raises OSError, the change has not been made.
    """

    def __init__(
        self,
        saved: SavedTable,
        save: Callable[[SavedTable], object],
        player_for: Callable[[str], Player],
        wake: Callable[[], object],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """`wake` is called, on any thread, when `settle` may have an AI player's action to take."""
        self.saved, self.outbox = saved, list[tuple[Link, str | None]]()
        self._save, self._player_for, self._wake, self._now = save, player_for, wake, now
        self._links: dict[Seat, Link] = {}
        self._connections: dict[Seat, LocalConnection] = {}
        self._needs_record: set[Seat] = set()
        self._wants_another_match: set[Seat] = set()
        self._spoke_at: dict[str, float] = {}  # by token, since people change seats
        self._company: Company | None = None  # as it was last sent to everyone
        self._clock: tuple[int, float] | None = None  # the step that it is running for, and its end
        self._session = None if saved.match is None else self._open_session(saved.match)

    @property
    def seconds_left(self) -> float | None:
        """Until the turn clock runs out, when `settle` is due again."""
        return None if self._clock is None else max(0, self._clock[1] - self._now())

    def join(self, link: Link, name: str) -> None:
        saved, seat = seating.joined(self.saved, name)
        self._keep(saved)
        self._seat(link, seat)

    def come_back(self, link: Link, token: str) -> None:
        if (seat := seating.seat_of(self.saved, token)) is None:
            raise Refusal(Reason.WRONG_CODE, "no table has that code and that token")
        if seat in self.saved.characters:
            self._keep(seating.returned(self.saved, seat))
            self._match_in_progress().hand_to_person(seat)
        self._send_away(seat, Reason.REPLACED, "another connection has taken this seat")
        self._seat(link, seat)

    def drop(self, link: Link) -> None:
        """The connection has gone. Its seat is kept."""
        if (seat := self._seat_of(link)) is not None:
            del self._links[seat]
            self._wants_another_match.discard(seat)
            if seat in self._connections:
                self._connections.pop(seat).close()

    def handle(self, link: Link, request: TableRequest) -> None:
        """Raises Refusal."""
        if (seat := self._seat_of(link)) is None:
            raise Refusal(Reason.NOT_ALLOWED, "this connection has no seat any more")
        match request:
            case Act(step, action):
                try:
                    self._match_in_progress().act(seat, step - self.saved.earlier_steps, action)
                except StaleStep:
                    raise Refusal(Reason.STALE_STEP, f"the match is at step {self._step}") from None
                except IllegalAction as error:
                    raise Refusal(Reason.ILLEGAL_ACTION, str(error)) from None
            case Next():
                if len(self._match_in_progress().match.hands) >= MAX_HANDS:
                    raise Refusal(Reason.NOT_ALLOWED, f"a match has at most {MAX_HANDS:,} hands")
                self._match_in_progress().next_hand(seat)
            case Again():
                if self._match_in_progress().match.winner is not None:
                    self._wants_another_match.add(seat)
            case StandIn(absent):
                self._stand_in(absent)
            case Phrase():
                self._say(seat, request)
            case _:
                self._handle_in_lobby(seat, request)

    def settle(self) -> None:
        """Makes any move that is the table's own, and tells everyone what has changed."""
        try:
            self._tell()
            if self._session is not None and self._links:  # A table that nobody is watching stands still.
                self._move_on(self._session)
        finally:
            self._tell()

    def _handle_in_lobby(self, seat: Seat, request: Sit | Remove | Start | Leave | Terms) -> None:
        if self._session is not None:
            raise Refusal(Reason.NOT_ALLOWED, "the match has begun")
        if seat is not self.saved.opener and not isinstance(request, Sit | Leave):
            raise Refusal(Reason.NOT_ALLOWED, "only the person who opened the table may do that")
        match request:
            case Sit(wanted) if wanted is not seat:
                if wanted in self.saved.people:
                    raise Refusal(Reason.NOT_ALLOWED, "that seat is taken")
                self._keep(seating.exchanged(self.saved, seat, wanted))
                self._seat(self._links.pop(seat), wanted)
            case Remove(other):
                if other is seat or other not in self.saved.people:
                    raise Refusal(Reason.NOT_ALLOWED, "no other person sits there")
                self._keep(seating.without(self.saved, other))
                self._send_away(other, Reason.REMOVED, "the person who opened the table has freed your seat")
            case Leave():
                self._keep(seating.without(self.saved, seat))
                self.outbox.append((self._links.pop(seat), HANG_UP))
            case Terms():
                self._keep(replace(self.saved, terms=request))
            case Start():
                self._begin(seating.with_characters(self.saved))

    def _stand_in(self, absent: Seat) -> None:
        session = self._match_in_progress()
        if absent in self._links:
            raise Refusal(Reason.NOT_ALLOWED, "that person is at the table")
        if absent not in self.saved.characters:
            self._keep(seating.with_characters(self.saved, absent))
            session.hand_to_ai(absent, self._player_for(self.saved.characters[absent]))

    def _say(self, seat: Seat, phrase: Phrase) -> None:
        token = self.saved.people[seat].token
        self._spoke_at = {
            who: at for who, at in self._spoke_at.items() if self._now() - at < PHRASE_GAP_SECONDS
        }
        if token in self._spoke_at:
            raise Refusal(Reason.TOO_FAST, f"a seat may say one phrase every {PHRASE_GAP_SECONDS:g} seconds")
        self._spoke_at[token] = self._now()
        self._send_to_all(encode("said", seat=seat, phrase=phrase))

    def _begin(self, saved: SavedTable) -> None:
        match = Match(saved.terms.rules).deal()
        self._keep(replace(saved, match=match))
        self._session = session = self._open_session(match)
        self._connections = {seat: session.connect(seat) for seat in self._links}
        self._needs_record, self._wants_another_match = set(self._links), set()

    def _move_on(self, session: Session) -> None:
        if self._wants_another_match >= self._links.keys():
            self._begin(
                replace(self.saved, match_number=self.saved.match_number + 1, earlier_steps=self._step)
            )
        elif self.seconds_left != 0:
            session.deal_if_all_are_ready()  # The last try may have met a full disk.
            session.advance()
        elif (seat := session.match.hand.turn) is not None:
            session.act(seat, session.step, rule_of_thumb(session.match.view(seat)))
        else:
            for seat in self._links:
                session.next_hand(seat)
        self._match_in_progress().think_ahead()

    def _wind_clock(self) -> None:
        """It runs on a person's turn, and between hands once somebody is ready."""
        session, seconds = self._session, self.saved.terms.clock
        turn = session and session.match.hand.turn
        waits = session is not None and (turn not in self.saved.characters if turn else bool(session.ready))
        if not (seconds and waits and self._links):
            self._clock = None
        elif self._clock is None or self._clock[0] != self._step:
            self._clock = self._step, self._now() + seconds

    def _tell(self) -> None:
        self._wind_clock()
        if self.saved.people and (company := self._present_company()) != self._company:
            self._company = company
            self._send_to_all(encode("table", **company_to_json(company)))
        record = None
        for seat, connection in self._connections.items():
            for update in connection.take_updates():
                state = self._state(update)
                if update.is_hand_over or seat in self._needs_record:
                    state["record"] = record = record or record_from_match(update.finished)
                    self._needs_record.discard(seat)
                self.outbox.append((self._links[seat], encode("state", **state)))

    def _state(self, update: Update) -> dict[str, object]:
        left = self.seconds_left
        return {
            "step": self.saved.earlier_steps + update.step,
            "turn": update.view.board.turn,
            "view": view_to_json(update.view),
            "winner": update.finished.winner,
            "match": self.saved.match_number,
            "seconds_left": None if left is None else math.ceil(left),
        }

    def _present_company(self) -> Company:
        saved, session = self.saved, self._session
        characters = (saved if session else seating.with_characters(saved)).characters
        ready = self._wants_another_match.union(session.ready if session else ())
        seats = {seat: Occupant(character=id) for seat, id in characters.items()}
        for seat, person in saved.people.items():
            seats[seat] = Occupant(person.name, characters.get(seat), seat not in self._links, seat in ready)
        return Company(saved.terms, seats, saved.opener, session is not None)

    @property
    def _step(self) -> int:
        return self.saved.earlier_steps + self._match_in_progress().step

    def _match_in_progress(self) -> Session:
        if self._session is None:
            raise Refusal(Reason.ILLEGAL_ACTION, "the match has not begun")
        return self._session

    def _open_session(self, match: Match) -> Session:
        players = {seat: self._player_for(id) for seat, id in self.saved.characters.items()}
        return Session(
            match, players, save=lambda match: self._keep(replace(self.saved, match=match)), wake=self._wake
        )

    def _keep(self, saved: SavedTable) -> None:
        self._save(saved)
        self.saved = saved

    def _seat(self, link: Link, seat: Seat) -> None:
        self._links[seat], self._company = link, None
        token = self.saved.people[seat].token
        self.outbox.append((link, encode("seated", table=self.saved.code, seat=seat, token=token)))
        if self._session is not None:
            self._connections[seat] = self._session.connect(seat)
            self._needs_record.add(seat)

    def _seat_of(self, link: Link) -> Seat | None:
        return next((seat for seat, known in self._links.items() if known is link), None)

    def _send_to_all(self, message: str) -> None:
        self.outbox += [(link, message) for link in self._links.values()]

    def _send_away(self, seat: Seat, reason: Reason, message: str) -> None:
        if (link := self._links.pop(seat, None)) is not None:
            self.outbox += [(link, encode("error", reason=reason, message=message)), (link, HANG_UP)]
