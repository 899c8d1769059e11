"""The match at a table: each action and deal, the clock, and whom the table is waiting for."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from twentynine.ai.player import Player
from twentynine.records.matches import MAX_HANDS
from twentynine.remote.host.referee import seating
from twentynine.remote.host.referee.attendance import Attendance
from twentynine.remote.host.referee.held_offer import HeldOffer
from twentynine.remote.host.referee.ledger import Ledger, SavedTable, with_match, without_stale_endings
from twentynine.remote.host.referee.timing import Alarm, Stopwatch, Waits
from twentynine.remote.protocol.vocabulary import ClockKind, Reason, Refusal
from twentynine.rules import Action, IllegalAction, Match, Phase, Say, Seat
from twentynine.session.connection import Update
from twentynine.session.session import Session, StaleStep
from twentynine.session.thinker import rule_of_thumb

LONGEST_LAG = 8  # A screen that is further behind has been skipped ahead, or is not being watched.


class Step(NamedTuple):
    """The match after one action or deal, hidden cards and all."""

    number: int
    match: Match
    finished: Match
    timed_out: Seat | None = None  # the person for whom the clock took this action

    def update_for(self, seat: Seat | None) -> Update:
        view = self.match.view(Seat.S).public() if seat is None else self.match.view(seat)
        return Update(self.number, view, self.finished)


class Countdown(NamedTuple):
    kind: ClockKind
    seat: Seat | None
    ends: float
    seconds: float


class Proceedings:
    def __init__(
        self,
        ledger: Ledger,
        attendance: Attendance,
        alarm: Alarm,
        waits: Waits,
        player_for: Callable[[str], Player],
        wake: Callable[[], object],
    ) -> None:
        self._ledger, self._attendance, self._alarm, self._waits = ledger, attendance, alarm, waits
        self._player_for, self._wake = player_for, wake
        self.present: Step | None = None
        self.ready: set[str] = set()  # the keys of those who have asked for the next hand or match
        self._untold: list[Step] = []
        self._session: Session | None = None
        self._characters: dict[Seat, str] = {}  # as the session has them
        self._offer: HeldOffer | None = None
        self._shown_at = alarm.now()  # about when every screen will have shown the present step
        self._clock, self._patience = Stopwatch(alarm.now), Stopwatch(alarm.now)
        if ledger.saved.match is not None:
            self._open(ledger.saved.match)

    def take_steps(self) -> list[Step]:
        """Those that nobody has been told of."""
        steps, self._untold = self._untold, []
        return steps

    def begin(self, saved: SavedTable) -> None:
        match = Match(saved.terms.rules).deal()
        self._ledger.keep(replace(saved, match=match))
        self._note(self._open(match))

    def act(self, seat: Seat, step: int, action: Action) -> None:
        session, present = self._in_progress()
        if seat in self._ledger.saved.characters:
            raise Refusal(Reason.NOT_ALLOWED, "a character is playing this seat: join again to take it back")
        if (offer := self._offer) is not None:
            if self._attendance.wishes_of(seat).timed_set:
                may_answer = offer.first_step <= step <= present.number
            else:
                may_answer = step == present.number and seat is present.match.hand.turn
            if may_answer:
                offer.hold(present.match.hand, seat, action)
                return
        try:
            session.act(seat, step - self._ledger.saved.earlier_steps, action)
        except StaleStep:
            raise Refusal(Reason.STALE_STEP, f"the match is at step {present.number}") from None
        except IllegalAction as error:
            raise Refusal(Reason.ILLEGAL_ACTION, str(error)) from None
        self._shown_at = self._alarm.now() + self._waits.shown_action  # A person has seen all before it.

    def get_ready(self, seat: Seat, step: int | None, for_match: bool) -> None:
        """For the next hand, or for another match. It is ignored at any other time."""
        _session, present = self._in_progress()
        match, saved = present.match, self._ledger.saved
        if not for_match and len(match.hands) >= MAX_HANDS:
            raise Refusal(Reason.NOT_ALLOWED, f"a match has at most {MAX_HANDS:,} hands")
        if step in (None, present.number) and match.hand.is_over and for_match == saved.has_ended:
            self._ledger.keep(seating.returned(saved, seat) if for_match else saved)
            before, self.ready = self.ready, self.ready | {saved.people[seat].key}
            try:
                self._deal_if_all_are_ready()
            except OSError:
                self.ready = before
                raise

    def move_on(self) -> None:
        """Makes every move that is the table's own. A table with nobody playing at it stands still."""
        if self._session is not None and self._attendance.playing:
            self._seat_characters(self._session)
            while self._make_a_move(*self._in_progress()):
                pass

    def countdown(self) -> Countdown | None:
        """The turn clock runs on a person's turn, and between hands once somebody is ready."""
        if (offer := self._offer) is not None and not self._alarm.has_passed(offer.ends):
            return Countdown(ClockKind.SET, None, offer.ends, offer.seconds)
        seconds, present = self._ledger.saved.terms.clock, self.present
        if not (seconds and present and self._waited_for()) or self._ledger.saved.has_ended:
            self._clock.stop()
            return None
        turn, ends = present.match.hand.turn, self._clock.started((present.number, seconds)) + seconds
        return Countdown(ClockKind.TURN if turn else ClockKind.NEXT, turn, ends, seconds)

    def keeping_waiting(self, seconds: float) -> frozenset[Seat]:
        """The people for whom somebody else has been waiting for that long."""
        seats, present = self._waited_for(), self.present
        if not (present and seats and self._attendance.expected - seats):
            self._patience.stop()
            return frozenset()
        return (
            seats if self._alarm.has_passed(self._patience.started(present.number) + seconds) else frozenset()
        )

    def ready_seats(self) -> set[Seat]:
        people = self._ledger.saved.people
        return (
            {seat for seat in self._attendance.expected if people[seat].key in self.ready}
            if self.ready
            else set()
        )

    def _waited_for(self) -> frozenset[Seat]:
        if self.present is None or not self._attendance.playing:
            return frozenset()
        if (turn := self.present.match.hand.turn) is None:
            ready = self.ready_seats()
            return frozenset(self._attendance.expected - ready if ready else ())
        is_held = self._offer is not None and not self._alarm.has_passed(self._offer.ends)
        return frozenset(() if is_held or turn in self._ledger.saved.characters else (turn,))

    def _make_a_move(self, session: Session, present: Step) -> bool:
        self._open_offer()
        turn = present.match.hand.turn
        if turn in self._ledger.saved.characters:
            return session.advance()
        if turn is None and self._deal_if_all_are_ready():
            return True
        if turn is not None and (answer := self._answer_to_offer(turn)) is not None:
            session.act(turn, session.step, answer)
            return True
        if (clock := self.countdown()) is None or clock.kind is ClockKind.SET:
            return False
        if not self._alarm.has_passed(clock.ends):
            return False
        if turn is None:
            session.next_hand(Seat.S)
        else:
            session.act(turn, session.step, rule_of_thumb(present.match.view(turn)))
            self._untold[-1] = self._untold[-1]._replace(timed_out=turn)
        return True

    def _answer_to_offer(self, seat: Seat) -> Action | None:
        """With nobody else to time the answer, it need not wait. A program is never answered for."""
        if (offer := self._offer) is None:
            return None
        if not self._alarm.has_passed(offer.ends):
            return (
                offer.answers.get(seat) if self._attendance.audience == [self._attendance.at(seat)] else None
            )
        return offer.answers.get(seat, Say.PASS if self._attendance.wishes_of(seat).timed_set else None)

    def _deal_if_all_are_ready(self) -> bool:
        (session, present), saved, ready = self._in_progress(), self._ledger.saved, self.ready_seats()
        if not ready or ready != self._attendance.expected:
            return False
        if saved.has_ended:
            saved = seating.with_characters(saved, *(seat for seat in saved.people if seat not in ready))
            saved = replace(saved, match_number=saved.match_number + 1, earlier_steps=present.number)
            self.begin(without_stale_endings(saved))
        else:
            session.next_hand(Seat.S)  # No seat is connected to the session, so it deals at once.
        return True

    def _in_progress(self) -> tuple[Session, Step]:
        if self._session is None or self.present is None:
            raise Refusal(Reason.ILLEGAL_ACTION, "the match has not begun")
        return self._session, self.present

    def _open(self, match: Match) -> Step:
        self._session, self._characters = Session(match, {}, save=self._save, wake=self._wake), {}
        self._seat_characters(self._session)
        self.present = Step(
            self._ledger.saved.earlier_steps + self._session.step, match, self._session.finished
        )
        return self.present

    def _seat_characters(self, session: Session) -> None:
        characters = self._ledger.saved.characters
        if characters != self._characters:
            for seat in self._characters.keys() - characters.keys():
                session.hand_to_person(seat)
            for seat, id in characters.items() - self._characters.items():
                session.hand_to_ai(seat, self._player_for(id))
            self._characters = dict(characters)

    def _save(self, match: Match) -> None:
        _session, before = self._in_progress()
        self._ledger.keep(with_match(self._ledger.saved, match))
        self._note(Step(before.number + 1, match, match if match.hand.is_over else before.finished))

    def _note(self, step: Step) -> None:
        self.present, self.ready = step, set()
        self._untold.append(step)
        showing = self._waits.shown_action if step.match.hand.moves else self._waits.shown_deal
        now = self._alarm.now()
        self._shown_at = min(max(self._shown_at, now) + showing, now + LONGEST_LAG)
        if step.match.hand.board.phase is not Phase.SINGLE:
            self._offer = None

    def _open_offer(self) -> None:
        """Programs that time their own answers get no pause, unless a guest has left the timing to us."""
        _session, present = self._in_progress()
        if self._offer is None and present.match.hand.board.phase is Phase.SINGLE:
            people, now = self._ledger.saved.people, self._alarm.now()
            if any(self._attendance.wishes_of(seat).timed_set for seat in people):
                seventh = 2 * self._waits.shown_action if present.match.hand.board.seventh else 0
                ends = max(self._shown_at, now) + seventh + self._waits.set_offer
                self._offer = HeldOffer(present.number, ends, ends - now)
