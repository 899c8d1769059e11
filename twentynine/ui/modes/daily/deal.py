"""The table for one hand of a challenge, and the comparison with the expert that follows it."""

from collections.abc import Callable
from functools import partial

import pygame

from twentynine.ai.version import AI_VERSION
from twentynine.i18n import _, signed
from twentynine.records.challenges import HANDS, Challenge
from twentynine.rules import Match
from twentynine.session import SOLO_SEAT
from twentynine.session.challenge import LEVELS, ChallengeSession, LoneHand
from twentynine.storage import MatchInfo, Origin, Players, Scorecard, StoredMatch, Try
from twentynine.storage.matches.match_file import now
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.note import CoachNote
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.modes.daily import wording
from twentynine.ui.modes.daily.playthrough import Playthrough
from twentynine.ui.modes.features.auto_finish import AutoFinish
from twentynine.ui.modes.features.late_set import SoloSetOffer
from twentynine.ui.modes.review.scene import ReviewScene
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature, Offer
from twentynine.ui.table.input.hand import MarriageReminder
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import plain_sitters
from twentynine.ui.widgets.app import App


def challenge_table(app: App, challenge: Challenge, index: int, play_on: Callable[[], object]) -> TableScene:
    """The first try is carried on and saved. Once it is over, another try has hints and is not kept."""
    first_try = app.store.scorecards.of(challenge).own.get(index, Try())
    counts = first_try.score is None

    def save(match: Match) -> None:
        if counts:
            own = {index: Try.of(match)}
            app.store.save_scorecard(Scorecard(challenge, own, ai_versions=frozenset({AI_VERSION})))

    match = first_try.replayed(challenge, index) if counts else challenge.start(index)
    save(match)
    session = ChallengeSession(match, save, app.wake)
    comparison = Comparison(challenge, index, counts, play_on)
    hints = [] if counts else [Hints(app)]
    note = CoachNote(*(hint.write_note for hint in hints), comparison.write_note)
    features = [MarriageReminder(), SoloSetOffer(session), *hints, comparison, note, AutoFinish(session)]
    table = TableScene(app, session.connect(SOLO_SEAT), features, plain_sitters(LEVELS))
    table.tabletop.has_match = False
    return table


def review(app: App, match: Match) -> None:
    """The hand has no id, so its review stays out of the statistics."""
    info = MatchInfo("", now(), now(), Players("expert", "expert", {}), Origin.CODE, False, frozenset({0}))
    app.push(ReviewScene(app, StoredMatch(info, LoneHand(match.rules, match.hands)), SOLO_SEAT))


class Comparison(Feature):
    """Says which deal this is, and at its end what the expert made of the same cards."""

    def __init__(self, challenge: Challenge, index: int, counts: bool, play_on: Callable[[], object]) -> None:
        self._challenge, self._index, self._counts, self._play_on = challenge, index, counts, play_on

    def write_note(self, note: Column) -> None:
        playback = self.table.playback
        note.text(
            _("Deal {number} of {hands}", number=self._index + 1, hands=HANDS), theme.STRONG, theme.GOLD
        )
        if not playback.latest.is_hand_over or playback.is_animating:
            if not self._counts:
                note.text(_("This try does not count."), colour=theme.MUTED, gap=0)
            return
        card, played = self._card, Try.of(playback.latest.finished)
        assert played.score is not None
        note.figure(_("You"), signed(played.score), theme.BODY)
        if (expert := card.expert_score(self._index)) is None:
            note.text(_("The expert is still playing…"), colour=theme.MUTED)
            return
        note.figure(_("The expert"), signed(expert), theme.BODY)
        if friend := card.friend:
            note.figure(_("Your friend"), signed(friend.scores[self._index]), theme.BODY)
        note.rule()
        lead = played.score - expert
        note.text(wording.against_expert(lead), theme.STRONG, wording.lead_colour(lead), gap=0)
        if not self._counts or card.own[self._index] != played:
            note.text(_("This try does not count."), colour=theme.MUTED, gap=0)

    def offers(self) -> list[Offer]:
        app, card, match = self.table.app, self._card, self.table.playback.latest.finished
        offers = [Offer("review", _("Review"), partial(review, app, match), pygame.K_v)]
        if card.expert_score(self._index) is not None:
            offers.append(Offer("expert", _("Expert's play"), self._show_expert, pygame.K_e))
        if self._counts and card.next_index is not None:
            return [*offers, Offer("next_hand", _("Next deal"), self._play_on)]
        return [*offers, Offer("next_hand", _("Results"), app.pop)]

    @property
    def _card(self) -> Scorecard:
        return self.table.app.store.scorecards.glance(self._challenge)

    def _show_expert(self) -> None:
        app = self.table.app
        app.push(Playthrough(app, self._card, self._index, Try.of(self.table.playback.latest.finished)))
