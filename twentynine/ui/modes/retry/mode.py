"""The table at which a past decision is tried again. Nothing is saved."""

from twentynine.session.session import Session
from twentynine.session.solo import ai_players
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.note import CoachNote
from twentynine.ui.modes.features.auto_finish import AutoFinish
from twentynine.ui.modes.features.seating import ai_sitters
from twentynine.ui.modes.retry.decision import PastDecision, Retry
from twentynine.ui.table.input.hand import MarriageReminder
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.app import App


def retry_table(app: App, decision: PastDecision) -> TableScene:
    seat = decision.position.hand.turn
    assert seat is not None
    connection = Session(decision.position, ai_players(decision.players, seat), wake=app.wake).connect(seat)
    hints = Hints(app)
    retry = Retry(app, decision, hints, again=lambda: app.replace(retry_table(app, decision)))
    features = [
        MarriageReminder(),
        hints,
        retry,
        CoachNote(retry.write_note, hints.write_note),
        AutoFinish(connection),
    ]
    table = TableScene(app, connection, features, ai_sitters(decision.players, seat), app.pop)
    table.skip()
    return table
