"""The table of an ordinary, saved match, and the features that it is given."""

from dataclasses import replace

from twentynine.characters import Occasion
from twentynine.characters.talk import FIRST_MATCH
from twentynine.i18n import _
from twentynine.presenter.company.evening import Evening
from twentynine.session.solo import SOLO_SEAT, solo_session
from twentynine.storage import MatchInfo, StoredMatch
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.note import CoachNote
from twentynine.ui.modes.coaching.reviewer import reviewer_of
from twentynine.ui.modes.coaching.take_back import TakeBack
from twentynine.ui.modes.coaching.warnings import BlunderWarnings
from twentynine.ui.modes.ending.match_end import FinishedMatch, MatchEndScene
from twentynine.ui.modes.features.auto_finish import AutoFinish
from twentynine.ui.modes.features.seating import ai_sitters
from twentynine.ui.modes.features.tally import EveningTally
from twentynine.ui.modes.review.buttons import ReviewButtons
from twentynine.ui.modes.review.scene import ReviewScene
from twentynine.ui.modes.solo.earlier import evening_before, matches_before
from twentynine.ui.modes.solo.ladder_news import announce_rung
from twentynine.ui.modes.solo.phrases import SoloPhrases
from twentynine.ui.table.feature import Feature, Offer, Table
from twentynine.ui.table.input.hand import MarriageReminder
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.talk import TableTalk
from twentynine.ui.widgets.app import App


def solo_table(app: App, stored: StoredMatch) -> TableScene:
    """`stored` must be the store's active match."""
    session = solo_session(app.store, stored, app.wake)
    was_over = stored.match.winner is not None
    earlier = matches_before(stored.info, app.store.history())
    occasion, evening = Occasion(stored.info.id, len(earlier)), evening_before(stored.info, earlier)

    def tally() -> Evening:
        return evening.after(session.match)

    def mark_helped() -> None:
        if not (app.store.active and app.store.active.info.helped):
            app.store.save(session.match, helped=True)

    def on_hand_over() -> None:
        nonlocal was_over
        if active := app.store.active:
            reviewer_of(app).catch_up(active)
            if active.match.winner and not was_over:
                was_over = True
                announce_rung(app, active)

    def open_review(table: Table) -> None:
        if active := app.store.active:
            app.push(ReviewScene(app, active, SOLO_SEAT, table.sitters))

    connection = session.connect(SOLO_SEAT)
    hints = Hints(app, on_hint=mark_helped)
    warnings = BlunderWarnings(app, hints, on_warning=mark_helped)
    talk = TableTalk(lambda: occasion)
    features = [
        MarriageReminder(),
        hints,
        warnings,
        CoachNote(warnings.write_note, hints.write_note),
        TakeBack(connection, on_take_back=mark_helped),
        ReviewButtons(open_review, on_hand_over),
        AutoFinish(connection),
        talk,
        SoloPhrases(talk),
        EveningTally(tally),
        PlayOn(stored.info, occasion),
    ]
    reviewer_of(app).catch_up(stored)
    return TableScene(app, connection, features, ai_sitters(stored.info.players, SOLO_SEAT))


class PlayOn(Feature):
    """Offers the next hand or, once the match is over, its story and a rematch."""

    def __init__(self, info: MatchInfo, occasion: Occasion = FIRST_MATCH) -> None:
        self._info, self._occasion = info, occasion

    def offers(self) -> list[Offer]:
        playback = self.table.playback
        if playback.latest.finished.winner is None:
            return [Offer("next_hand", _("Next hand"), playback.next_hand)]
        return [
            Offer("play_again", _("Rematch"), self._rematch),
            Offer("match_end", _("The whole match"), self._look_back),
        ]

    def _look_back(self) -> None:
        table, latest = self.table, self.table.playback.latest
        finished = FinishedMatch(latest.finished, latest.view.seat, table.sitters, self._occasion)
        table.app.push(MatchEndScene(table.app, finished, self._rematch, self._info.id))

    def _rematch(self) -> None:
        app = self.table.app
        players = replace(self._info.players, names=app.settings.names)
        app.navigator.start_match(self.table.playback.view.rules, players)
