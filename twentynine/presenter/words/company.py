"""The words for the people at a table with friends, for their phrases, and for being turned away."""

from twentynine import characters, i18n
from twentynine.i18n import N_, _, signed
from twentynine.presenter.company import names
from twentynine.presenter.company.facts import Event, News, Occupant, Phrase
from twentynine.rules import Match, Seat

PHRASES = {
    Phrase.HELLO: N_("Hello, everyone!"),
    Phrase.GOOD_LUCK: N_("Good luck, all!"),
    Phrase.THANKS: N_("Thank you"),
    Phrase.WELL_PLAYED: N_("Well played, all"),
    Phrase.GOOD_GAME: N_("Good game!"),
    Phrase.HAVING_FUN: N_("This is fun!"),
    Phrase.ONE_MOMENT: N_("Back in a minute"),
    Phrase.I_AM_BACK: N_("I'm back"),
    Phrase.STILL_THERE: N_("Is everyone there?"),
    Phrase.SLOW_LINK: N_("My connection is slow"),
    Phrase.MUST_GO: N_("I have to go soon"),
    Phrase.GOODBYE: N_("Goodbye!"),
}

NEWS = {
    Event.ADMITTED: N_("{name} has joined the table."),
    Event.LEFT: N_("{name} has left the table."),
    Event.WATCHING: N_("{name} is watching."),
    Event.NEW_OPENER: N_("{name} is now in charge of the table."),
}

# By the protocol's reasons. Each has a title, and a way on.
REFUSALS = {
    "wrong_code": (
        N_("That table is not here"),
        N_("The code is wrong, the table has ended, or your seat was given away. Ask for a new invitation."),
    ),
    "table_full": (
        N_("The table is full"),
        N_("No seat is free, and you cannot wait for one just now. Try again later."),
    ),
    "too_fast": (N_("Too many wrong codes"), N_("Wait a minute, and then open the invitation again.")),
    "server_full": (
        N_("No room for a new table"),
        N_(
            "That server is full, or is a friend's game with its one table. Join with a code, or try another."
        ),
    ),
    "too_many_tables": (
        N_("Too many tables"),
        N_("Your network has all the tables that this server allows it. Finish one, or try another server."),
    ),
    "not_saved": (
        N_("The table cannot be saved"),
        N_("The host's disk is full, or cannot be written. Play goes on when that is put right."),
    ),
    "replaced": (N_("You are playing elsewhere"), N_("Your seat is open in another tab or window.")),
    "removed": (
        N_("Your seat was freed"),
        N_("The person who opened the table has freed your seat. You can join again with the code."),
    ),
    "refused": (
        N_("No seat this time"),
        N_("The table has no seat for you just now. You can ask again later."),
    ),
    "table_ended": (N_("The table has ended"), N_("Its last player has left. Ask for a new invitation.")),
}


def refusal(reason: str, is_final: bool) -> tuple[str | None, str | None]:
    """A title and a text. There are none for a late or repeated tap, which the table has already outrun."""
    if reason == "too_fast" and not is_final:
        return None, _("Wait a moment before you speak again.")
    if reason in REFUSALS:
        title, text = REFUSALS[reason]
        return _(title), _(text)
    return (None, _("That cannot be done now.")) if is_final or reason == "not_allowed" else (None, None)


def news(item: News) -> str:
    return _(NEWS[item.event], name=names.short(item.name))


def timed_out() -> str:
    return _("Your time ran out, so a move was made for you.")


def missed_ending(match: Match, seat: Seat) -> str:
    ours, theirs = (signed(match.score.of(team)) for team in (seat.team, seat.team.other))
    if match.winner is seat.team:
        return _("Your side won an earlier match, {ours} to {theirs}.", ours=ours, theirs=theirs)
    return _("Your side lost an earlier match, {ours} to {theirs}.", ours=ours, theirs=theirs)


def name_of(occupant: Occupant) -> str:
    """The person's name if the seat is a person's, and otherwise the character's."""
    return character_name(occupant) if occupant.name is None else occupant.name or _("A friend")


def short_name_of(occupant: Occupant) -> str:
    return names.short(name_of(occupant))


def player_name(occupant: Occupant) -> str:
    """The name of whoever plays the seat's cards."""
    return character_name(occupant) if occupant.character else name_of(occupant)


def character_name(occupant: Occupant) -> str:
    if occupant.character is None:
        return _("A character")  # A newer host has some that this game does not know.
    return characters.words(i18n.language()).name(characters.cast()[occupant.character])
