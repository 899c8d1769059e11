"""The company as one person is shown it: the seats, the notes, the terms and every button. It is JSON."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from twentynine import i18n
from twentynine.characters import cast
from twentynine.characters.people import PORTRAITS, rung_at
from twentynine.i18n import Locale, _
from twentynine.presenter.company import choices, names
from twentynine.presenter.company.buttons import Press, asking_first, press, primary
from twentynine.presenter.company.choices import Group, Term
from twentynine.presenter.company.evening import Evening
from twentynine.presenter.company.facts import Company, Occupant, Onlooker, Terms
from twentynine.presenter.company.notes import Note, notes_for
from twentynine.presenter.words import house_rules
from twentynine.presenter.words import terms as words
from twentynine.presenter.words.company import PHRASES, name_of, player_name, short_name_of
from twentynine.rules import Seat, Team

PLACES = ("bottom", "left", "top", "right")


class Place(TypedDict):
    seat: Seat
    place: str
    name: str
    initial: str
    portrait: str | None
    role: str
    is_you: bool
    is_ours: bool
    is_person: bool
    is_away: bool
    is_ready: bool
    buttons: list[Press]


class Section(TypedDict):
    title: str
    lines: list[str]


class RulesInForce(TypedDict):
    title: str
    sections: list[Section]


class Gathering(TypedDict):
    stage: Literal["lobby", "match", "ended"]
    seat: Seat | None
    title: str
    seats: list[Place]
    hint: str | None
    main: list[Press]
    notes: list[Note]
    terms: list[Term]
    house_rules: list[Group]
    rules: RulesInForce
    phrases: list[Press]
    menu: list[Press]
    watchers: str | None
    tally: str | None
    place: str | None  # on the ladder, if one of its pairs sits here


class WaitingRoom(TypedDict):
    title: str
    text: str
    buttons: list[Press]


class _Fixed(NamedTuple):
    """The large parts, which rest on the terms alone."""

    terms: list[Term]
    house_rules: list[Group]
    rules: RulesInForce
    phrases: list[Press]


def gathering(company: Company, onlooker: Onlooker) -> Gathering:
    """In the language that this thread speaks. Its parts are shared, so do not change them."""
    own, watchers = onlooker.seat, ", ".join(map(names.short, company.watchers))
    fixed = _fixed(i18n.locale(), company.terms, onlooker.directs(company), company.has_started)
    return {
        "stage": "lobby" if company.is_in_lobby else "ended" if company.has_ended else "match",
        "seat": own,
        "title": _("Take your seats"),
        "seats": [
            _place(company, onlooker, (own or Seat.S).clockwise(n), place) for n, place in enumerate(PLACES)
        ],
        "hint": _hint(company, onlooker),
        "main": _main(company, onlooker),
        "notes": notes_for(company, onlooker),
        "terms": fixed.terms,
        "house_rules": fixed.house_rules,
        "rules": fixed.rules,
        "phrases": fixed.phrases if own else [],
        "menu": _menu(company, onlooker),
        "watchers": _("Watching: {names}", names=watchers) if watchers else None,
        "tally": _tally(company, own),
        "place": _place_on_ladder(company),
    }


def waiting_room() -> WaitingRoom:
    text = _("No seat is free, so the person in charge of the table must let you in.")
    return {"title": _("Asking for a seat…"), "text": text, "buttons": [press(_("Just watch"), "watch")]}


def portrait_of(who: Occupant) -> str | None:
    return who.character or (who.portrait if who.portrait in PORTRAITS else None)


@lru_cache(64)
def _fixed(locale: Locale, terms: Terms, directs: bool, has_started: bool) -> _Fixed:
    rules = terms.rules
    sections: list[Section] = [
        {"title": title, "lines": list(lines)} for title, lines in house_rules.described(rules)
    ]
    return _Fixed(
        choices.main_terms(terms, directs, has_started),
        choices.every_option(rules) if directs and not has_started else [],
        {"title": _("Rules: {name}", name=words.rules_name(rules)), "sections": sections},
        [press(_(text), "say", phrase=phrase) for phrase, text in PHRASES.items()],
    )


def _place(company: Company, onlooker: Onlooker, seat: Seat, place: str) -> Place:
    who, own = company.seats[seat], onlooker.seat
    name = name_of(who) if company.is_in_lobby else player_name(who)
    return {
        "seat": seat,
        "place": place,
        "name": name,
        "initial": names.initial(name),
        "portrait": portrait_of(
            who._replace(character=None) if company.is_in_lobby and who.is_person else who
        ),
        "role": _role(company, onlooker, seat),
        "is_you": seat is own,
        "is_ours": seat.team is (own or Seat.S).team,
        "is_person": who.is_person,
        "is_away": who.is_away and who.character is None,
        "is_ready": who.is_ready,
        "buttons": _seat_buttons(company, onlooker, seat),
    }


def _role(company: Company, onlooker: Onlooker, seat: Seat) -> str:
    who, own = company.seats[seat], onlooker.seat
    if not who.is_person and not company.has_started:
        return _("Free: sit here") if own else _("Free seat")
    if who.is_away:
        return _("Away")
    if own is None:
        return _("With {name}", name=short_name_of(company.seats[seat.partner]))
    return _("You") if seat is own else _("Your partner") if seat.team is own.team else _("Opponent")


def _seat_buttons(company: Company, onlooker: Onlooker, seat: Seat) -> list[Press]:
    who, own, directs = company.seats[seat], onlooker.seat, onlooker.directs(company)
    if not company.has_started and not who.is_person:
        return [press(_("Sit here"), "sit", seat=seat)] if own or directs else []
    if not directs or seat is own or (company.has_started and not company.has_ended):
        return []
    # Any two sides can be made by choosing who sits opposite one seat.
    anchor, buttons = own or company.opener, []
    if seat.team is not anchor.team:
        label = (
            _("Make my partner") if own else _("Partner {name}", name=short_name_of(company.seats[anchor]))
        )
        buttons.append(press(label, "swap", seats=[seat, anchor.partner]))
    if not company.has_started:
        buttons.append(press(_("Free this seat"), "remove", seat=seat))
    return buttons


def _hint(company: Company, onlooker: Onlooker) -> str | None:
    opener = company.seats[company.opener]
    if not company.is_in_lobby:
        return None
    if company.has_started or onlooker.directs(company) or not opener.is_person:
        return _("Partners sit opposite each other.")
    return _("{name} will start the match.", name=short_name_of(opener))


def _main(company: Company, onlooker: Onlooker) -> list[Press]:
    own = onlooker.seat
    if not company.has_started and onlooker.directs(company):
        button = primary(press(_("Start the match"), "start"))
        is_done = not any(who.is_person for who in company.seats.values())
    elif own is None:
        return []
    elif not company.has_started:
        is_done = bool(company.awaited)
        button = press(_("Waiting…") if is_done else _("Ask to start"), "nudge")
    elif company.rest_step is None or (company.seats[own].is_stood_in_for and not company.has_ended):
        return []
    else:
        is_done = company.seats[own].is_ready
        type, label = ("again", _("Rematch")) if company.has_ended else ("next", _("Next hand"))
        button = primary(press(_("Waiting…") if is_done else label, type))
        button["send"]["step"] = company.rest_step
    if is_done:
        button["disabled"] = True
    return [button]


def _menu(company: Company, onlooker: Onlooker) -> list[Press]:
    leave = press(_("Leave"), "leave")
    if onlooker.seat is None:
        return [leave] if onlooker.is_keeper else [press(_("Ask for a seat"), "knock"), leave]
    if not company.has_started:
        return [asking_first(leave, _("Leave the table?"), _("Your seat will be free for someone else."))]
    is_last = sum(who.is_person for who in company.seats.values()) == 1
    text = _("The table ends when you leave.") if is_last else _("A character takes your seat, for good.")
    return [asking_first(leave, _("Leave the table?"), text)]


def _place_on_ladder(company: Company) -> str | None:
    ids = {seat: who.character for seat, who in company.seats.items() if who.character}
    rung = rung_at({seat: cast()[id] for seat, id in ids.items()})
    return rung.id if rung else None


def _tally(company: Company, own: Seat | None) -> str | None:
    if company.evening == Evening():
        return None
    first = (own or Seat.S).team
    return " · ".join(company.evening.line(team, _side(company, team, own)) for team in (first, first.other))


def _side(company: Company, team: Team, own: Seat | None) -> str:
    if own is not None:
        return words.team(team, own)
    return " & ".join(short_name_of(who) for seat, who in company.seats.items() if seat.team is team)
