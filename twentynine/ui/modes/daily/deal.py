"""The table for one hand of a challenge, and its review."""

from collections.abc import Callable
from functools import partial

from twentynine.ai.version import AI_VERSION
from twentynine.records.challenges import Challenge
from twentynine.rules import Match
from twentynine.session.challenge import LEVELS, challenge_session
from twentynine.session.solo import SOLO_SEAT
from twentynine.storage import MatchInfo, Origin, Players, Scorecard, StoredMatch, Try
from twentynine.storage.matches.match_file import now
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.note import CoachNote
from twentynine.ui.modes.daily import accuracy
from twentynine.ui.modes.daily.comparison import Comparison
from twentynine.ui.modes.features.auto_finish import AutoFinish
from twentynine.ui.modes.review.scene import ReviewScene
from twentynine.ui.table.input.hand import MarriageReminder
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import plain_sitters
from twentynine.ui.widgets.app import App


def challenge_table(app: App, challenge: Challenge, index: int, play_on: Callable[[], object]) -> TableScene:
    """The first try is carried on and saved. Once it is over, another try has hints and is not kept."""
    first_try = app.store.scorecards.of(challenge).own.get(index, Try())
    counts = first_try.score is None
    scorecard = partial(app.store.scorecards.glance, challenge)

    def save(match: Match) -> None:
        if counts:
            own = {index: Try.of(match)}
            app.store.save_scorecard(Scorecard(challenge, own, ai_versions=frozenset({AI_VERSION})))
            if match.hand.is_over:
                accuracy.have_reviewed(app, scorecard())

    match = first_try.replayed(challenge, index) if counts else challenge.start(index)
    save(match)
    connection = challenge_session(match, save, app.wake).connect(SOLO_SEAT)
    comparison = Comparison(
        scorecard, partial(accuracy.by_hand, app.store), index, counts, partial(review, app), play_on
    )
    hints = [] if counts else [Hints(app)]
    note = CoachNote(*(hint.write_note for hint in hints), comparison.write_note)
    features = [
        MarriageReminder(),
        *hints,
        comparison,
        note,
        AutoFinish(connection),
    ]
    return TableScene(app, connection, features, plain_sitters(LEVELS))


def review(app: App, match: Match) -> None:
    """The hand has no id, so its review stays out of the statistics."""
    info = MatchInfo("", now(), now(), Players("expert", "expert", {}), Origin.CODE, False, frozenset({0}))
    app.push(ReviewScene(app, StoredMatch(info, match), SOLO_SEAT))
