"""Says so when a win clears a rung of the ladder for the first time."""

from twentynine.characters import ladder
from twentynine.i18n import _
from twentynine.rules import Seat
from twentynine.session.solo import SOLO_SEAT
from twentynine.storage import StoredMatch
from twentynine.storage.progress.company import CompanyRecords
from twentynine.ui.modes.ending.portraits import their_words
from twentynine.ui.widgets.app import App


def announce_rung(app: App, finished: StoredMatch) -> None:
    pair = {finished.info.players.characters.get(seat, "") for seat in (Seat.W, Seat.E)}
    rung = next((rung for rung in ladder() if {who.id for who in rung.pair} == pair), None)
    if rung is None or finished.match.winner is not SOLO_SEAT.team:
        return
    history = app.store.history()
    earlier = [entry for entry in history if entry.info.id != finished.info.id]
    if CompanyRecords(history).against(pair).won and not CompanyRecords(earlier).against(pair).won:
        app.toast(_("A rung of the ladder is cleared: {place}!", place=their_words().place(rung)))
