"""The ways to the table: a new match, a stored one, a deal code and a record."""

from pathlib import Path

from twentynine.records import Fault, RecordError
from twentynine.rules import Deal, Match
from twentynine.storage import Origin, StoredMatch
from twentynine.table.app import App
from twentynine.table.i18n import N_, _
from twentynine.table.widgets import Message

FAULTS = {
    Fault.UNREADABLE: N_("The file cannot be read."),
    Fault.TOO_LARGE: N_("The file is too large to be a match."),
    Fault.NOT_JSON: N_("The file is not a Twenty-Nine record, or it is cut short."),
    Fault.NEWER_FORMAT: N_("The record comes from a newer version of the game."),
    Fault.BAD_RULES: N_("The record's rules are not ones that this game knows."),
    Fault.BAD_DEAL: N_("A deal in the record is not the 32 cards, eight to a player."),
    Fault.ILLEGAL: N_("The record breaks the rules of the game."),
}


def new_match(app: App, deal: Deal | None = None) -> None:
    """With the rules and the players last chosen. An unfinished match stays among the past matches."""
    match = Match(app.settings.rules).deal(deal)
    _sit_down(app, app.store.start(match, Origin.NEW if deal is None else Origin.CODE))


def resume(app: App, match_id: str | None = None) -> None:
    if stored := app.store.resume(match_id):
        _sit_down(app, stored)
    else:
        app.toast(_("That match can no longer be opened."))
        app.top.on_resume()


def open_record(app: App, path: Path) -> None:
    try:
        stored = app.store.open_record(path)
    except RecordError as error:
        if isinstance(app.top, RecordProblem):
            app.pop()
        app.push(RecordProblem(app, path, error))
    else:
        _sit_down(app, stored)


class RecordProblem(Message):
    def __init__(self, app: App, path: Path, error: RecordError) -> None:
        text = _(FAULTS.get(error.kind, N_("Part of the record is missing or wrong.")))
        if error.hand and error.action:
            text += " " + _("See hand {hand}, action {action}.", hand=error.hand, action=error.action)
        elif error.hand:
            text += " " + _("See hand {hand}.", hand=error.hand)
        super().__init__(app, _("Cannot open the record"), text, f"{path}\n{error}")


def _sit_down(app: App, stored: StoredMatch) -> None:
    # Imported late: the table opens these menus in turn, and the first frame need not wait for it.
    from twentynine.table.coaching.match import CoachedTable

    if not stored.match.hands:
        stored = app.store.save(stored.match.deal())
    app.go_home(then=CoachedTable(app, stored))
