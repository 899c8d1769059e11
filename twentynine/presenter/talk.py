"""The characters' remarks, answers and faces. They rest only on what the whole table has seen."""

from random import Random
from typing import NamedTuple

from twentynine.characters import Expression, Line, Moment, Occasion, Reaction
from twentynine.characters.lines import lines_in_match
from twentynine.characters.moments import cues_in
from twentynine.characters.talk import FIRST_MATCH, Conversation, Seating
from twentynine.presenter.company.facts import Phrase
from twentynine.rules import Hand, Seat
from twentynine.session.connection import Update

ANSWER_SECONDS = 1.1  # An answer that came at once could not have heard the phrase.
ANSWERS = {
    Phrase.HELLO: Moment.ANSWER_HELLO,
    Phrase.GOOD_LUCK: Moment.ANSWER_LUCK,
    Phrase.THANKS: Moment.ANSWER_THANKS,
    Phrase.WELL_PLAYED: Moment.ANSWER_PRAISE,
    Phrase.GOOD_GAME: Moment.ANSWER_PRAISE,
    Phrase.HAVING_FUN: Moment.ANSWER_FUN,
    Phrase.ONE_MOMENT: Moment.ANSWER_WAIT,
    Phrase.I_AM_BACK: Moment.ANSWER_BACK,
    Phrase.STILL_THERE: Moment.ANSWER_HERE,
    Phrase.SLOW_LINK: Moment.ANSWER_WAIT,
    Phrase.MUST_GO: Moment.ANSWER_FAREWELL,
    Phrase.GOODBYE: Moment.ANSWER_FAREWELL,
}


class Answer(NamedTuple):
    """Without a line, only the face changes."""

    seat: Seat
    expression: Expression
    line: Line | None


class Talk:
    """One match's talk, in no language yet. Any seat's updates give the same."""

    def __init__(self, occasion: Occasion = FIRST_MATCH) -> None:
        self.occasion = occasion
        self._has_sat_down = False
        self._said: set[Line] = set()  # A take-back could otherwise bring the same line round again.
        self._earlier: tuple[Hand, ...] = ()
        self._conversation = Conversation({}, occasion)

    def after(self, update: Update, seating: Seating) -> list[Reaction]:
        """The reactions to the update's latest action. One with no line is only a change of face."""
        view = update.view
        is_old_news, self._has_sat_down = not self._has_sat_down and bool(view.moves), True
        if is_old_news or not seating:
            return []
        is_mid_hand = bool(view.moves) and not update.is_hand_over
        if is_mid_hand and all(cue.step < len(view.moves) for cue in cues_in(view.board, view.moves)):
            return []
        finished = update.finished.hands
        conversation = self._after_hands(finished[:-1] if update.is_hand_over else finished, seating)
        reactions = [
            reaction._replace(line=None) if reaction.line in self._said else reaction
            for reaction in conversation.through(view)[0]
            if reaction.step == len(view.moves)
        ]
        self._said.update(reaction.line for reaction in reactions if reaction.line)
        return reactions

    def _after_hands(self, hands: tuple[Hand, ...], seating: Seating) -> Conversation:
        """It is kept, since going through the whole match for each remark would slow a frame."""
        if seating != self._conversation.seating or hands[: len(self._earlier)] != self._earlier:
            self._conversation, self._earlier = Conversation(dict(seating), self.occasion), ()
        for hand in hands[len(self._earlier) :]:
            self._conversation = self._conversation.through(hand)[1]
        self._earlier = hands
        return self._conversation


def answer_to(phrase: Phrase, answered: int, seating: Seating, occasion: Occasion) -> Answer | None:
    """`answered` counts the match's earlier phrases of this kind. Once the lines run out, a look must do."""
    if not seating:
        return None
    moment, rng = ANSWERS[phrase], Random(f"{occasion} {ANSWERS[phrase]}")
    seats = rng.sample(sorted(seating), len(seating))
    offers = {line: seat for seat in seats for line in lines_in_match(seating[seat], moment, occasion.number)}
    lines = sorted(offers, key=lambda line: (line.character is None, rng.random()))
    anyone = seats[answered % len(seats)]
    if answered >= len(lines):
        return Answer(anyone, Expression.SLY, None)
    line = lines[answered]
    face = Expression.SURPRISED if moment is Moment.ANSWER_FAREWELL else Expression.PLEASED
    return Answer(offers[line] if line.character else anyone, face, line)
