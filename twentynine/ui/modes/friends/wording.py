"""The words for each trouble that keeps the player from a table."""

from twentynine.i18n import N_, _
from twentynine.presenter.words.company import REFUSALS
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.protocol.vocabulary import Reason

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
        N_("The table has ended, or your seat was given away. Ask for a new invitation."),
    ),
    Trouble.TABLE_FULL: REFUSALS[Reason.TABLE_FULL],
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
    Trouble.SERVER_FULL: REFUSALS[Reason.SERVER_FULL],
    Trouble.TOO_MANY_TABLES: REFUSALS[Reason.TOO_MANY_TABLES],
    Trouble.NOT_SAVED: REFUSALS[Reason.NOT_SAVED],
    Trouble.REPLACED: (
        N_("You are playing elsewhere"),
        N_("Another window has taken over your seat. Continue the table here to take it back."),
    ),
    Trouble.REMOVED: REFUSALS[Reason.REMOVED],
    Trouble.REFUSED: REFUSALS[Reason.REFUSED],
    Trouble.TABLE_ENDED: REFUSALS[Reason.TABLE_ENDED],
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
