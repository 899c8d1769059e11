"""The words for each trouble and each quick phrase, and for the people at a table."""

from twentynine import characters, i18n
from twentynine.i18n import N_, _
from twentynine.presenter.company.facts import Occupant, Phrase
from twentynine.presenter.words.writing import clusters
from twentynine.remote.guest.troubles import Trouble

SHORT_NAME = 12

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

# Each has a title, and what to try.
TROUBLES = {
    Trouble.NO_ANSWER: (
        N_("No answer"),
        N_(
            "Check the address, and that you are both on the same network. The host's firewall must let "
            "Twenty-Nine in. Guest Wi-Fi and VPNs often keep computers apart: try a phone's hotspot."
        ),
    ),
    Trouble.NOBODY_HOSTING: (
        N_("No table is open there"),
        N_(
            "Check the address, and ask your friend to host or continue the table. If it is open already, "
            "their firewall may be turning you away."
        ),
    ),
    Trouble.UNKNOWN_ADDRESS: (
        N_("Unknown address"),
        N_("No computer of that name was found. Check the spelling, and that you are online."),
    ),
    Trouble.BAD_CERTIFICATE: (
        N_("Bad certificate"),
        N_(
            "The server could not prove who it is, so nothing was sent to it. Check the address and your "
            "computer's date, or ask the server's owner to renew its certificate."
        ),
    ),
    Trouble.OTHER_HOST: (
        N_("This is not the same host"),
        N_(
            "The computer at that address has another certificate than your host's, so nothing was sent "
            "to it. Ask the host for a new invitation."
        ),
    ),
    Trouble.NOT_ENCRYPTED: (
        N_("The host does not encrypt"),
        N_(
            "Others could read your cards, so nothing was sent. Ask the host to update Twenty-Nine. A server "
            "behind a proxy needs {secure} before its name."
        ),
    ),
    Trouble.NOT_OPEN: (
        N_("The table is not open"),
        N_(
            "Your seat is kept. Ask the host to continue the table. If it is open already, its address may "
            "have changed: join with a new invitation."
        ),
    ),
    Trouble.NOT_A_HOST: (
        N_("That is not a table"),
        N_(
            "Something answered, but it is not Twenty-Nine. Check the address and the port. A server with a "
            "certificate needs {secure} before its name."
        ),
    ),
    Trouble.HOST_CLOSED: (
        N_("The host has left"),
        N_("The table is saved. You will be back at it as soon as the host continues it."),
    ),
    Trouble.LINK_LOST: (
        N_("Connection lost"),
        N_("The host's game has stopped, or the network is down. Check your connection."),
    ),
    Trouble.BAD_HOST: (
        N_("The host is at fault"),
        N_("It sent something that the rules do not allow. Ask the host to update the game, and try again."),
    ),
    Trouble.WRONG_CODE: (
        N_("Wrong code"),
        N_("No table there has that code. Ask for the invitation again, and paste it."),
    ),
    Trouble.SEAT_GONE: (
        N_("Your seat is not there"),
        N_(
            "The host has opened another table, or given your seat away. A server also drops a table "
            "that is left for a week. Ask for a new invitation."
        ),
    ),
    Trouble.TABLE_FULL: (
        N_("The table is full"),
        N_("All four seats are taken, or the match has begun. Ask your friends to open a new table."),
    ),
    Trouble.GAME_TOO_OLD: (
        N_("Your game is too old"),
        N_("The host has a newer version of Twenty-Nine. Update yours, and try again."),
    ),
    Trouble.HOST_TOO_OLD: (
        N_("The host's game is too old"),
        N_("You have a newer version of Twenty-Nine. Ask the host to update, and try again."),
    ),
    Trouble.TOO_MANY_TRIES: (
        N_("Too many wrong codes"),
        N_("Wait a minute, and then paste the invitation."),
    ),
    Trouble.SERVER_FULL: (
        N_("No room for a new table"),
        N_(
            "That server is full, or is a friend's game with its one table. Join with a code, or try another."
        ),
    ),
    Trouble.TOO_MANY_TABLES: (
        N_("Too many tables"),
        N_("Your network has all the tables that this server allows it. Finish one, or try another server."),
    ),
    Trouble.NOT_SAVED: (
        N_("The table cannot be saved"),
        N_("The host's disk is full, or cannot be written. Play goes on when that is put right."),
    ),
    Trouble.REPLACED: (
        N_("You are playing elsewhere"),
        N_("Another window has taken over your seat. Continue the table here to take it back."),
    ),
    Trouble.REMOVED: (
        N_("Your seat was freed"),
        N_("The person who opened the table has freed your seat. You can join again with the code."),
    ),
    Trouble.PORT_IN_USE: (
        N_("The port is in use"),
        N_(
            "Another program, or another window of this game, is using the table's port. Close it, "
            "or use another port and send your friends the new invitation."
        ),
    ),
    Trouble.CANNOT_HOST: (
        N_("The table cannot be opened"),
        N_("This computer would not let the game use the network. Allow Twenty-Nine in your firewall."),
    ),
}


def trouble(which: Trouble) -> tuple[str, str]:
    title, text = TROUBLES[which]
    return _(title), _(text, secure="wss://")


def name_of(occupant: Occupant) -> str:
    """The person's name if the seat is a person's, and otherwise the character's."""
    return character_name(occupant) if occupant.name is None else occupant.name or _("A friend")


def short_name_of(occupant: Occupant) -> str:
    """For use inside a sentence, where a long name would push the other words out of sight."""
    syllables = clusters(name_of(occupant))
    return "".join(syllables[:SHORT_NAME]) + "…" * (len(syllables) > SHORT_NAME)


def character_name(occupant: Occupant) -> str:
    if occupant.character is None:
        return _("A character")  # A newer host has some that this game does not know.
    return characters.words(i18n.language()).name(characters.cast()[occupant.character])
