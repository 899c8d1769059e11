"""The players' words, in the current language, so that every scene says a thing the same way."""

from functools import cache

from twentynine.i18n import N_, Locale, _, locale, number, pgettext
from twentynine.rules import (
    Action,
    Bid,
    Card,
    Marker,
    NoSuit,
    Play,
    Rank,
    Rules,
    Say,
    Seat,
    Seventh,
    Suit,
    Team,
)
from twentynine.rules.seats import SEATS as SEAT_ORDER
from twentynine.storage import Settings

SUITS = {"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")}
RANKS = {
    "J": N_("jack"),
    "9": N_("nine"),
    "A": N_("ace"),
    "T": N_("ten"),
    "K": N_("king"),
    "Q": N_("queen"),
    "8": N_("eight"),
    "7": N_("seven"),
}
SEATS = {"S": N_("You"), "W": N_("West"), "N": N_("North"), "E": N_("East")}
LEVELS = {"beginner": N_("Beginner"), "casual": N_("Casual"), "strong": N_("Strong"), "expert": N_("Expert")}
PRESETS = {
    "classic": N_("Classic"),
    "bangladesh": N_("Bangladesh"),
    "standard": N_("Standard"),
    "nepal": N_("Nepal"),
}
SAYINGS = {
    Say.PASS: N_("Pass"),
    Say.HOLD: N_("I'm in"),
    Say.DOUBLE: N_("Double"),
    Say.REDOUBLE: N_("Redouble"),
    Say.SINGLE: N_("Set"),
    Say.ASK: N_("Ask for trump"),
    Say.MARRIAGE: N_("Marriage"),
}
REDEALS = {
    None: N_("Nobody called."),
    "no_points": N_("A player was dealt no points."),
    "four_jacks": N_("A player was dealt all four jacks."),
    "no_trumps": N_("The defenders were dealt no trump."),
    "bare_seventh": N_("The seventh card was the caller's only card of its suit."),
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def suit(which: Suit) -> str:
    return _(SUITS[which])


def rank(which: Rank) -> str:
    return _(RANKS[which])


def card(which: Card) -> str:
    names = {"rank": rank(which.rank), "suit": suit(which.suit)}
    if which.rank is Rank.QUEEN:  # In Hindi, "of" has a feminine form.
        return pgettext("queen", "{rank} of {suit}", **names)
    return _("{rank} of {suit}", **names)


def card_label(which: Card) -> str:
    return _card_label(which, locale())


@cache
def _card_label(which: Card, _language: Locale) -> str:
    """The language is given only to tell the cached labels apart."""
    return capital(card(which))


def marker(which: Marker) -> str:
    if isinstance(which, NoSuit):
        return _("no trump") if which is NoSuit.NONE else _("reverse")
    return card(which) if isinstance(which, Card) else suit(which)


def action(which: Action) -> str:
    """The words for an action on a button or in a speech bubble."""
    if isinstance(which, Say):
        return _(SAYINGS[which])
    if isinstance(which, Bid):
        return _("Double at {bid}", bid=which.number) if which.double else number(which.number)
    if isinstance(which, Seventh):
        return _("Seventh card")
    if isinstance(which, Play):
        return card_label(which.card)
    return _("Trump is chosen") if which.choice is None else capital(marker(which.choice))


def seat(which: Seat, viewer: Seat, settings: Settings | None = None) -> str:
    """What the player at `viewer` calls a seat. A typed name may be long, so draw it with `elide`."""
    place = place_of(which, viewer)
    return (settings.names.get(place) if settings else None) or _(SEATS[place])


def place_of(which: Seat, viewer: Seat) -> Seat:
    """Names belong to places on the screen, where the viewer is always South."""
    return which.clockwise(-SEAT_ORDER.index(viewer))


def names_by_seat(settings: Settings, viewer: Seat) -> dict[Seat, str]:
    return {place.clockwise(SEAT_ORDER.index(viewer)): name for place, name in settings.names.items()}


def team(which: Team, viewer: Seat) -> str:
    return _("Us") if which is viewer.team else _("Them")


def level(name: str) -> str:
    return _(LEVELS[name])


def preset(name: str | None) -> str:
    return _(PRESETS[name]) if name in PRESETS else _("House rules")


def rules_name(rules: Rules, settings: Settings | None = None) -> str:
    """If settings are given, the name may be one that the player typed."""
    saved = (name for name, known in settings.rule_sets.items() if known.is_like(rules)) if settings else ()
    return preset(rules.preset) if rules.preset else next(iter(saved), preset(None))


def redeal(reason: str | None) -> str:
    """A sentence that explains a redeal. A reason of None means that nobody bid."""
    return _(REDEALS[reason])
