"""The message that says why a record cannot be opened."""

from pathlib import Path

from twentynine.i18n import N_, _
from twentynine.records import Fault, RecordError
from twentynine.ui.widgets import Message
from twentynine.ui.widgets.app import App

FAULTS = {
    Fault.UNREADABLE: N_("The file cannot be read."),
    Fault.TOO_LARGE: N_("The file is too large to be a match."),
    Fault.NOT_JSON: N_("The file is not a Twenty-Nine record, or it is cut short."),
    Fault.NEWER_FORMAT: N_("The record comes from a newer version of the game."),
    Fault.BAD_RULES: N_("The record's rules are not ones that this game knows."),
    Fault.BAD_DEAL: N_("A deal in the record is not the 32 cards, eight to a player."),
    Fault.ILLEGAL: N_("The record breaks the rules of the game."),
}


class RecordProblem(Message):
    def __init__(self, app: App, path: Path, error: RecordError) -> None:
        text = _(FAULTS.get(error.kind, N_("Part of the record is missing or wrong.")))
        if error.hand and error.action:
            text += " " + _("See hand {hand}, action {action}.", hand=error.hand, action=error.action)
        elif error.hand:
            text += " " + _("See hand {hand}.", hand=error.hand)
        super().__init__(app, _("Cannot open the record"), text, f"{path}\n{error}")
