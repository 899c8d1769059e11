"""The offer of a set when nobody else can see how long the player takes over it."""

from twentynine.rules import Phase, Say
from twentynine.rules.legal import may_play_a_set
from twentynine.rules.sets import chance_of_a_set
from twentynine.session.connection import Controls
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.input.set_offer import add_set_button
from twentynine.ui.table.playback import SetTerms

THINKING_SECONDS = 6.0
PLAUSIBLE_CHANCE = 0.1


class SoloSetOffer(Feature):
    """Passes at once on a hopeless hand. Until the first lead, the player can still undo the passes."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls

    def set_terms(self, terms: SetTerms) -> SetTerms:
        is_plausible = chance_of_a_set(self.table.playback.view.cards) >= PLAUSIBLE_CHANCE
        return SetTerms(THINKING_SECONDS if is_plausible else 0, is_private=True)

    def build(self) -> None:
        if self._has_passed:
            add_set_button(self.table, self._declare)

    @property
    def _has_passed(self) -> bool:
        """Whether the player has passed the offer, and nothing but other passes has happened since."""
        playback = self.table.playback
        board = playback.view.board
        if not may_play_a_set(board.rules, playback.view.cards) or board.phase not in (
            Phase.SINGLE,
            Phase.PLAY,
        ):
            return False
        return not (playback.may_declare_set or board.played or board.soloist or board.shown)

    def _declare(self) -> None:
        self._controls.reopen_set_offer()
        self.table.attempt(Say.SINGLE)
