"""What one person must be told about the others, and what they can do about it."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from twentynine.i18n import _
from twentynine.presenter.company import names
from twentynine.presenter.company.buttons import Press, asking_first, press, primary
from twentynine.presenter.company.facts import Company, Knock, Occupant, Onlooker
from twentynine.presenter.words.company import character_name, short_name_of
from twentynine.rules import Seat

Tone = Literal["call", "bad", "plain"]
"""A call wants an answer from this person."""


class Note(TypedDict):
    id: str
    tone: Tone
    title: str
    text: str
    buttons: list[Press]


def notes_for(company: Company, onlooker: Onlooker) -> list[Note]:
    """The most urgent first."""
    others = {seat: who for seat, who in company.seats.items() if who.is_person and seat is not onlooker.seat}
    knocks = [_knock(company, knock) for knock in company.knocks if onlooker.directs(company)]
    if not company.has_started:
        return [*knocks, *_before_the_start(company, onlooker)]
    return [
        *_about_oneself(company, onlooker.seat),
        *knocks,
        *_holding_up(company, others, may_act=onlooker.seat is not None or onlooker.is_keeper),
        *_between_hands(company, others, onlooker.seat),
        *_standing_in(others),
    ]


def _note(id: str, tone: Tone, title: str, text: str, *buttons: Press) -> Note:
    return {"id": id, "tone": tone, "title": title, "text": text, "buttons": list(buttons)}


def _knock(company: Company, knock: Knock) -> Note:
    buttons, name = [], names.short(knock.name)
    for seat, who in company.seats.items():
        if not who.is_playing:
            button = press(_("In place of {name}", name=short_name_of(who)), "admit", id=knock.id, seat=seat)
            if who.is_person:
                title = _("Give away this seat?")
                text = _(
                    "{newcomer} gets the seat and the cards of {name}, for good.",
                    newcomer=name,
                    name=short_name_of(who),
                )
                asking_first(button, title, text, _("Give it"))
            buttons.append(button)
    text = _("Choose a seat for them.") if buttons else _("Every seat is in use.")
    refuse = press(_("Not now"), "refuse", id=knock.id)
    return _note(f"knock {knock.id}", "call", _("{name} wants a seat", name=name), text, *buttons, refuse)


def _before_the_start(company: Company, onlooker: Onlooker) -> Iterator[Note]:
    if onlooker.seat in company.awaited:
        text = _("Start the match, or ask them to wait. Otherwise one of them takes charge.")
        yield _note("awaited", "call", _("The others are waiting"), text, press(_("Not yet"), "back"))


def _about_oneself(company: Company, own: Seat | None) -> Iterator[Note]:
    if own is not None and company.seats[own].is_stood_in_for:
        text = _("{character} is playing for you.", character=character_name(company.seats[own]))
        yield _note(
            "stood_in", "call", _("Are you there?"), text, primary(press(_("Take my seat back"), "back"))
        )
    elif own in company.awaited:
        text = _("It is your turn.") if company.rest_step is None else _("They are ready to play on.")
        yield _note("awaited", "call", _("The others are waiting"), text)


def _holding_up(company: Company, others: dict[Seat, Occupant], may_act: bool) -> Iterator[Note]:
    for seat, who in others.items():
        if who.character is None and ((who.is_away and not company.has_ended) or seat in company.overdue):
            name = short_name_of(who)
            title = _("{name} is away", name=name) if who.is_away else _("Waiting for {name}", name=name)
            if may_act:
                text = _("You can wait, or let a character play until they are back.")
                yield _note(
                    f"absent {seat}", "bad", title, text, press(_("Seat a character"), "stand_in", seat=seat)
                )
            else:
                yield _note(f"absent {seat}", "bad", title, "")


def _between_hands(company: Company, others: dict[Seat, Occupant], own: Seat | None) -> Iterator[Note]:
    if company.rest_step is None:
        return
    ready = [short_name_of(who) for who in others.values() if who.is_ready]
    slow = [short_name_of(who) for who in others.values() if who.is_playing and not who.is_ready]
    is_ready = own is not None and company.seats[own].is_ready
    if company.has_ended and ready and not is_ready:
        yield _note(
            "rematch",
            "call" if own else "plain",
            _("A rematch?"),
            _("Ready for another: {names}", names=", ".join(ready)),
        )
    elif slow and (is_ready or (own is None and ready)):
        yield _note("slow", "plain", _("Not ready yet"), ", ".join(slow))


def _standing_in(others: dict[Seat, Occupant]) -> Iterator[Note]:
    lines = [
        _("{character} is playing for {name}.", character=character_name(who), name=short_name_of(who))
        for who in others.values()
        if who.is_stood_in_for
    ]
    if lines:
        yield _note("standing_in", "plain", "", " ".join(lines))
