"""Tells a guest that knows no rules, such as a phone's page, what to draw, in its own language."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from twentynine import characters
from twentynine.characters import Moment, Occasion, Reaction, cast
from twentynine.characters.talk import Seating
from twentynine.i18n import Locale, _, speaking
from twentynine.presenter.audience import Audience
from twentynine.presenter.company import names
from twentynine.presenter.company.facts import Company, Onlooker, Phrase
from twentynine.presenter.company.gathering import gathering, waiting_room
from twentynine.presenter.feed import Feed, to_text
from twentynine.presenter.talk import ANSWER_SECONDS, ANSWERS, Answer, Talk, answer_to
from twentynine.presenter.words import company as words
from twentynine.records import match_from_record
from twentynine.remote.host.referee.attendance import Attendee
from twentynine.remote.host.referee.bulletin import Bulletin, Teller
from twentynine.remote.host.referee.ledger import Ending, SavedTable
from twentynine.remote.host.referee.proceedings import Step
from twentynine.remote.host.referee.sealing import unseal
from twentynine.remote.protocol.vocabulary import Reason, Refusal
from twentynine.rules import Seat

SEAT_IS_GONE = (Reason.WRONG_CODE, Reason.REMOVED, Reason.TABLE_ENDED)


class TableTalk:
    """The characters' reactions are worked out once for a table, so that everyone hears the same."""

    def __init__(self) -> None:
        self._talk = Talk()
        self._heard: dict[int, list[Reaction]] = {}
        self._answered = Counter[Moment]()

    def after(self, step: Step, bulletin: Bulletin) -> list[Reaction]:
        self._follow(bulletin.saved)
        if step.number not in self._heard:
            if step is bulletin.steps[0]:
                self._heard.clear()
            seating = _seating(bulletin.saved)
            self._heard[step.number] = self._talk.after(step.update_for(None), seating) if seating else []
        return self._heard[step.number]

    def answer(self, phrase: Phrase, saved: SavedTable) -> tuple[int, Answer | None]:
        """How many of the phrase's kind were answered before it, and its own answer."""
        self._follow(saved)
        answered = self._answered[ANSWERS[phrase]]
        answer = answer_to(phrase, answered, _seating(saved), self._talk.occasion)
        self._answered[ANSWERS[phrase]] += answer is not None
        return answered, answer

    def _follow(self, saved: SavedTable) -> None:
        if self._talk.occasion != (saved.code, saved.match_number):
            self._talk = Talk(Occasion(saved.code, saved.match_number))
            self._answered.clear()


class ModelTeller(Teller):
    def __init__(self, attendee: Attendee, talk: TableTalk) -> None:
        super().__init__(attendee)
        self._talk, self._locale = talk, attendee.wishes.locale
        self._shown: Mapping[str, Any] = {}
        self._feed, self._audience = Feed(Audience()), Audience()

    def tell(self, bulletin: Bulletin) -> Iterator[str]:
        if self._locale != self._attendee.wishes.locale:
            self._locale, self._company, self._step = self._attendee.wishes.locale, None, None
            self._is_waiting = False
        with speaking(self._locale):
            return iter(list(super().tell(bulletin)))

    def said(self, seat: Seat, phrase: Phrase, answered: int, answer: Answer | None) -> str:
        reply = {"answer": {**self._remark(answer), "wait": ANSWER_SECONDS}} if answer else {}
        with speaking(self._locale):
            return _encode("said", seat=seat, phrase=phrase, text=_(words.PHRASES[phrase]), **reply)

    def dismissal(self, why: Refusal) -> str:
        return worded_refusal(why, self._locale, is_final=True)

    def farewell(self) -> list[str]:
        with speaking(self._locale):
            return [_encode("left", title=_("You have left the table"), text=_("Thank you for playing."))]

    def _waiting(self, bulletin: Bulletin, is_news: bool) -> Iterator[str]:
        if is_news:
            yield _encode("waiting", table=bulletin.saved.code, **waiting_room())

    def _changes(self, bulletin: Bulletin, onlooker: Onlooker, endings: list[Ending]) -> Iterator[str]:
        company, before = bulletin.company, self._company
        is_changed, is_fresh = company != before, self._step is None
        people = self._people(bulletin, onlooker, is_whole=before is None) if is_changed else []
        # The buttons under a result must not come before the cards that lead to it.
        yield from people if is_fresh else ()
        if not company.is_in_lobby:
            yield from self._cards(
                bulletin, onlooker.seat, self._audience_of(company) if is_changed else self._audience
            )
        yield from () if is_fresh else people
        for news in bulletin.news:
            yield _encode("notice", text=words.news(news))
        for ending in endings:
            if ending.number != bulletin.saved.match_number or company.is_in_lobby:
                match = match_from_record(unseal(ending.sealed_record))
                yield _encode(
                    "notice", text=words.missed_ending(match, ending.keys[self._attendee.key or ""])
                )
        if onlooker.seat and any(step.timed_out is onlooker.seat for step in bulletin.steps):
            yield _encode("notice", text=words.timed_out())

    def _people(self, bulletin: Bulletin, onlooker: Onlooker, is_whole: bool) -> list[str]:
        self._company = bulletin.company
        before = {} if is_whole else self._shown
        self._shown = {
            "language": self._locale.code,
            "code": bulletin.saved.code,
            **gathering(bulletin.company, onlooker),
        }
        changes = {
            name: part for name, part in self._shown.items() if name not in before or part != before[name]
        }
        return [_encode("company", **changes)] if changes else []

    def _audience_of(self, company: Company) -> Audience:
        """A name is sent again with most parts, so a long one is shortened."""
        seats = company.seats.items()
        return Audience(self._locale, {seat: names.short(words.player_name(who)) for seat, who in seats})

    def _cards(self, bulletin: Bulletin, seat: Seat | None, audience: Audience) -> Iterator[str]:
        if self._step is None:
            self._feed = Feed(audience)
        elif audience != self._audience:
            yield _encode("model", **self._feed.retell(audience) or {})
        self._audience = audience
        for step in self._steps_to_tell(bulletin):
            update = step.update_for(seat)
            if self._is_stood_in_for:
                update = replace(update, view=replace(update.view, legal=()))
            message = self._feed.after(update)
            if self._step is None:
                message["fresh"] = True
            if bulletin.steps and (reactions := self._talk.after(step, bulletin)):
                message["talk"] = [self._remark(reaction) for reaction in reactions]
            self._step = step
            yield _encode("model", **message)

    def _remark(self, reaction: Reaction | Answer) -> dict[str, str]:
        text = characters.words(self._locale.code).say(reaction.line) if reaction.line else ""
        return {"seat": reaction.seat, "text": text, "expression": reaction.expression}


def worded_refusal(refusal: Refusal, locale: Locale, is_final: bool) -> str:
    """`is_final` says that the guest is not at a table."""
    with speaking(locale):
        title, text = words.refusal(refusal.reason, is_final)
    # The English message may quote half of a surrogate pair, which has no UTF-8.
    return json.dumps(
        {
            "type": "error",
            "reason": refusal.reason,
            "message": str(refusal),
            "title": title,
            "text": text,
            "buttons": [],
            "final": is_final,
            "forget": refusal.reason in SEAT_IS_GONE,
        }
    )


def _encode(type: str, **fields: object) -> str:
    return to_text({"type": type, **fields})


def _seating(saved: SavedTable) -> Seating:
    return {seat: cast()[id] for seat, id in saved.characters.items()}
