"""What there is to tell after a change, and how it is told to a guest that knows the rules."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from twentynine.presenter.company.facts import Company, News, Onlooker, Phrase
from twentynine.presenter.talk import Answer
from twentynine.records import record_from_match, view_to_json
from twentynine.records.notation import marker_rank_to_json
from twentynine.remote.host.referee.attendance import Attendee
from twentynine.remote.host.referee.ledger import Ending, SavedTable
from twentynine.remote.host.referee.proceedings import Countdown, Step
from twentynine.remote.host.referee.sealing import unseal
from twentynine.remote.protocol.reports import company_to_json, seats_to_json
from twentynine.remote.protocol.vocabulary import ClockKind, Refusal, encode
from twentynine.rules import Seat


@dataclass(slots=True)
class Bulletin:
    saved: SavedTable
    company: Company
    steps: list[Step]  # since the last bulletin
    present: Step | None
    clock: Countdown | None
    news: list[News]
    now: float
    _records: dict[int, dict[str, Any]] = field(default_factory=dict)

    def record(self, step: Step) -> dict[str, Any]:
        if step.number not in self._records:
            self._records[step.number] = record_from_match(step.finished)
        return self._records[step.number]


class Teller:
    """Remembers what one connection has been told, and gives only what is new to it."""

    def __init__(self, attendee: Attendee) -> None:
        self._attendee = attendee
        self._is_waiting = self._is_stood_in_for = False
        self._onlooker: Onlooker | None = None
        self._company: Company | None = None
        self._clock: Countdown | None = None
        self._step: Step | None = None  # the last that was told
        self._knocks: set[int] = set()

    def tell(self, bulletin: Bulletin) -> Iterator[str]:
        attendee, saved = self._attendee, bulletin.saved
        was_waiting, self._is_waiting = self._is_waiting, attendee.knock is not None
        if self._is_waiting:
            self._start_again(None)
            yield from self._waiting(bulletin, is_news=not was_waiting)
            return
        seat = saved.seat_of(attendee.key)
        onlooker = Onlooker(seat, seat is None and attendee.key is not None)
        if onlooker != self._onlooker:
            self._start_again(onlooker)
            if seat is None:
                yield encode("watching", table=saved.code, keeper=onlooker.is_keeper)
            else:
                yield encode("seated", table=saved.code, seat=seat, token=attendee.token)
        if (seat in saved.characters) != self._is_stood_in_for:  # The same step now offers other actions.
            self._is_stood_in_for, self._step = not self._is_stood_in_for, None
        unseen = frozenset() if seat is None else saved.people[seat].unseen - attendee.told_endings
        attendee.told_endings |= unseen
        if bulletin.steps and saved.has_ended:  # That ending is in the last of these steps.
            unseen -= {saved.match_number}
        yield from self._changes(bulletin, onlooker, [end for end in saved.endings if end.number in unseen])
        if (clock := bulletin.clock) != self._clock:
            self._clock = clock
            yield _clock_message(bulletin)

    def said(self, seat: Seat, phrase: Phrase, answered: int, answer: Answer | None) -> str:
        """A guest that has the characters' lines finds their answer from the count."""
        return encode("said", seat=seat, phrase=phrase, **({"answered": answered} if answered else {}))

    def dismissal(self, why: Refusal) -> str:
        return encode("error", reason=why.reason, message=str(why))

    def farewell(self) -> list[str]:
        return []

    def _start_again(self, onlooker: Onlooker | None) -> None:
        self._onlooker, self._company, self._clock, self._step = onlooker, None, None, None

    def _waiting(self, bulletin: Bulletin, is_news: bool) -> Iterator[str]:
        if is_news:
            yield encode("waiting", table=bulletin.saved.code)

    def _changes(self, bulletin: Bulletin, onlooker: Onlooker, endings: list[Ending]) -> Iterator[str]:
        company, before = bulletin.company, self._company
        self._company = company
        if company != before and (before is None or company_to_json(company) != company_to_json(before)):
            yield encode("table", **company_to_json(company))
        for knock in company.knocks if onlooker.directs(company) else ():
            if knock.id not in self._knocks:
                self._knocks.add(knock.id)
                yield encode("knock", id=knock.id, name=knock.name)
        for event, name in bulletin.news:
            yield encode("news", event=event, name=name)
        for ending in endings:
            seat, record = ending.keys[self._attendee.key or ""], unseal(ending.sealed_record)
            yield encode(
                "ending", match=ending.number, seat=seat, seats=seats_to_json(ending.seats), record=record
            )
        for step in self._steps_to_tell(bulletin):
            yield self._state(bulletin, step, onlooker.seat)
            self._step = step

    def _steps_to_tell(self, bulletin: Bulletin) -> list[Step]:
        if self._step is None and not bulletin.steps and bulletin.present is not None:
            return [bulletin.present]
        return bulletin.steps

    def _state(self, bulletin: Bulletin, step: Step, seat: Seat | None) -> str:
        update, clock = step.update_for(seat), bulletin.clock
        is_turn_clock = clock is not None and clock.kind is not ClockKind.SET
        view = view_to_json(update.view)
        if seat is None or self._is_stood_in_for:
            view |= {"seat": seat, "legal": []}
        state: dict[str, object] = {
            "step": step.number,
            "turn": update.view.board.turn,
            "view": view,
            "winner": step.finished.winner,
            "match": bulletin.saved.match_number,
            "seconds_left": math.ceil(max(0, clock.ends - bulletin.now)) if clock and is_turn_clock else None,
        }
        state |= marker_rank_to_json(update.view.marker_rank)
        if clock is not None and not is_turn_clock:
            state["set_seconds_left"] = round(max(0, clock.ends - bulletin.now), 2)
        if self._step is None or step.finished is not self._step.finished:
            state["record"] = bulletin.record(step)
        return encode("state", **state)


def _clock_message(bulletin: Bulletin) -> str:
    step = bulletin.present and bulletin.present.number
    if (clock := bulletin.clock) is None:
        return encode("clock", kind=None, step=step)
    left, seconds = round(max(0, clock.ends - bulletin.now), 2), round(clock.seconds, 2)
    return encode("clock", kind=clock.kind, seat=clock.seat, seconds_left=left, seconds=seconds, step=step)
