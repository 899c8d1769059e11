"""The characters' remarks and faces. They rest only on what the whole table has seen."""

from twentynine.characters import Line, Reaction, Seen, table_talk
from twentynine.characters.moments import cues_in
from twentynine.characters.talk import Seating
from twentynine.session.connection import Update


class Talk:
    """One match's talk, in no language yet. Any seat's updates give the same."""

    def __init__(self, seed: str = "") -> None:
        """A seed that lasts the match, such as its id, keeps a continued match from repeating a line."""
        self._seed = seed
        self._has_sat_down = False
        self._said: set[Line] = set()  # A take-back could otherwise bring the same line round again.

    def after(self, update: Update, seating: Seating) -> list[Reaction]:
        """The reactions to the update's latest action. One with no line is only a change of face."""
        view = update.view
        is_old_news, self._has_sat_down = not self._has_sat_down and bool(view.moves), True
        if is_old_news or not seating:
            return []
        is_mid_hand = bool(view.moves) and not update.is_hand_over
        if is_mid_hand and all(cue.step < len(view.moves) for cue in cues_in(view.board, view.moves)):
            return []  # Most moves are not remarked on, and going through the whole match would slow a frame.
        hands: list[Seen] = [*update.finished.hands, *([] if update.is_hand_over else [view])]
        reactions = [
            reaction._replace(line=None) if reaction.line in self._said else reaction
            for reaction in table_talk(hands, seating, self._seed)
            if (reaction.hand, reaction.step) == (len(hands) - 1, len(view.moves))
        ]
        self._said.update(reaction.line for reaction in reactions if reaction.line)
        return reactions
