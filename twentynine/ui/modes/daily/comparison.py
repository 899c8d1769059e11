"""The note beside a hand of a challenge, and the buttons that follow it."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from twentynine.i18n import _, number, signed
from twentynine.records.challenges import HANDS
from twentynine.rules import Match
from twentynine.storage import Scorecard, Try
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.modes.daily import wording
from twentynine.ui.modes.daily.playthrough import Playthrough
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature, Offer

FRIENDS_SHOWN = 2  # The standings have the rest.


class Comparison(Feature):
    """Says which deal this is, and at its end what the expert made of the same cards."""

    def __init__(
        self,
        scorecard: Callable[[], Scorecard],
        accuracies: Callable[[Scorecard], Mapping[int, float | None]],
        index: int,
        counts: bool,
        review: Callable[[Match], object],
        play_on: Callable[[], object],
    ) -> None:
        self._scorecard, self._index, self._counts = scorecard, index, counts
        self._accuracies, self._review, self._play_on = accuracies, review, play_on

    def write_note(self, note: Column) -> None:
        playback = self.table.playback
        note.text(
            _("Deal {number} of {hands}", number=self._index + 1, hands=HANDS), theme.STRONG, theme.GOLD
        )
        if not playback.latest.is_hand_over or playback.is_animating:
            if not self._counts:
                note.text(_("This try does not count."), colour=theme.MUTED, gap=0)
            return
        card, played = self._scorecard(), Try.of(playback.latest.finished)
        assert played.score is not None
        if self._counts and (accuracy := self._accuracies(card).get(self._index)) is not None:
            note.figure(_("Accuracy"), number(accuracy), theme.STRONG)
        note.figure(_("You"), signed(played.score), theme.BODY)
        if (expert := card.expert_score(self._index)) is None:
            note.text(_("The expert is still playing…"), colour=theme.MUTED)
            return
        note.figure(_("The expert"), signed(expert), theme.BODY)
        for name, friend in list(card.friends.items())[-FRIENDS_SHOWN:]:
            note.figure(wording.friend(name), signed(friend.scores[self._index]), theme.BODY)
        note.rule()
        lead = played.score - expert
        note.text(wording.against_expert(lead), theme.STRONG, wording.lead_colour(lead), gap=0)
        if not self._counts or card.own[self._index] != played:
            note.text(_("This try does not count."), colour=theme.MUTED, gap=0)

    def offers(self) -> list[Offer]:
        app, card, match = self.table.app, self._scorecard(), self.table.playback.latest.finished
        offers = [Offer("review", _("Review"), partial(self._review, match), pygame.K_v)]
        if card.expert_score(self._index) is not None:
            offers.append(Offer("expert", _("Expert's play"), self._show_expert, pygame.K_e))
        if self._counts and card.next_index is not None:
            return [*offers, Offer("next_hand", _("Next deal"), self._play_on)]
        return [*offers, Offer("next_hand", _("Results"), app.pop)]

    def _show_expert(self) -> None:
        app = self.table.app
        app.push(
            Playthrough(app, self._scorecard(), self._index, Try.of(self.table.playback.latest.finished))
        )
