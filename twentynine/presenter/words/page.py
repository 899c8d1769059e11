"""The words that the page for phones needs without a socket, and those of its own menu."""

from twentynine import i18n
from twentynine.characters.people import PORTRAITS
from twentynine.i18n import _
from twentynine.languages import LANGUAGES


def page_words(language: str) -> dict[str, object]:
    with i18n.speaking(i18n.Locale.of(language)):
        return {
            "languages": {code: known.name for code, known in LANGUAGES.items()},
            "digits": i18n.digits("0123456789"),
            "portraits": PORTRAITS,
            "text": _entrance() | _troubles() | _table() | _menu(),
        }


def without_scripts() -> list[str]:
    """A page that runs no script cannot choose a language, so it shows them all."""
    sentences = []
    for code in LANGUAGES:
        with i18n.speaking(i18n.Locale.of(code)):
            sentences.append(_("Turn on JavaScript to play."))
    return sentences


def _entrance() -> dict[str, str]:
    return {
        "game": _("Twenty-Nine"),
        "tagline": _("The card game of Bengal and Nepal"),
        "name": _("Your name"),
        "portrait": _("Your portrait"),
        "no_portrait": _("No portrait"),
        "no_name": _("Type your name first."),
        "code": _("The table's code"),
        "no_code": _("A table's code has six letters and digits. It is on the host's screen."),
        "join": _("Join the table"),
        "open": _("Open a new table"),
        "open_note": _("Invite friends, or play against three characters."),
        "resume": _("Back to your table"),
        "calling": _("Calling the host…"),
        "again": _("Try again"),
        "home": _("Use another code"),
        "cancel": _("Cancel"),
    }


def _troubles() -> dict[str, str]:
    return {
        "lost": _("Connection lost"),
        "lost_text": _("Your seat is kept, and this page keeps trying by itself."),
        "unanswered": _("No answer"),
        "unanswered_text": _(
            "Check that you are on the host's Wi-Fi, and that their table is open. "
            "This page keeps trying by itself."
        ),
        "unloaded_text": _("Part of the page did not arrive. Check your connection, and try again."),
        "stopped": _("The host has left"),
        "stopped_text": _("The table is saved. You will be back at it as soon as the host continues it."),
        "blocked": _("The page loads, but the game cannot connect"),
        "blocked_text": _("Turn off any VPN, or iCloud Private Relay on an iPhone, or try another browser."),
        "old": _("This browser is too old"),
        "old_text": _("Update it, or open the link in a recent Chrome, Firefox or Safari."),
    }


def _table() -> dict[str, str]:
    return {
        "hand": _("Your cards"),
        "tap_again": _("Tap again to play it"),
        "invite": _("Invite friends"),
        "copy": _("Copy the link"),
        "share": _("Send the link…"),
        "copied": _("Copied"),
        "house_rules": _("House rules"),
        "rules": _("Rules in force"),
        "say": _("Say to the table"),
        "last_trick": _("Last trick"),
        "score_sheet": _("Score sheet"),
        "answer": _("Answer…"),
        "nothing": _("Nothing yet"),
        "close": _("Close"),
    }


def _menu() -> dict[str, str]:
    return {
        "menu": _("Menu"),
        "players": _("Players"),
        "language": _("Language"),
        "mute": _("Mute"),
        "four_colour": _("Four-colour deck"),
        "talk": _("Table talk"),
        "fast": _("Faster play"),
        "sort": _("Order of your cards"),
    }
