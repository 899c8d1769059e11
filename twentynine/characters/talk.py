"""Table talk: who says what, and with which face.

The talk is worked out from the match so far, so a match that is continued repeats nothing.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from twentynine.characters.lines import Line, lines_in_match
from twentynine.characters.moments import Cue, Moment, Seen, cues_in
from twentynine.characters.people import Character, Expression
from twentynine.rules import Match, Seat, Tally, Team
from twentynine.rules.match import add_score
from twentynine.rules.scoring import score_change

Seating = Mapping[Seat, Character]
"""The seats that characters hold. People sit in the others."""

COMEBACK_FROM = 3  # how far behind a team must have been, before it drew level
SMALL_TALK_IN_A_HAND = 2  # lines, of which one is kept for the hand's end
OWN_LINE_WEIGHT, PARTNER_WEIGHT = 4, 2  # against a line that anyone may say, and any other speaker

# These always get a line. Where several come at once, the first that has one left is spoken.
BIG = (
    *(Moment.HELLO, Moment.SET_WON, Moment.SET_LOST, Moment.SET, Moment.THEIR_SET, Moment.THIRD_DOUBLE),
    *(Moment.REDOUBLE, Moment.REDOUBLED, Moment.DOUBLE, Moment.DOUBLED, Moment.REVERSE, Moment.NO_TRUMP),
    *(Moment.MARRIAGE, Moment.THEIR_MARRIAGE, Moment.HIGH_CALL, Moment.THEIR_HIGH_CALL, Moment.SWEEP),
    *(Moment.COMEBACK, Moment.SURPRISE),
)
# Small talk, in the same order. Only this share of each gets a line, so that the lines last the match.
SMALL = {
    Moment.NARROW_WIN: 0.7,
    Moment.NARROW_LOSS: 0.7,
    Moment.VOID: 1.0,
    Moment.SEVENTH: 0.8,
    Moment.PRAISE_CALL: 0.8,
    Moment.TEASE: 0.8,
    Moment.PRAISE_TRICK: 0.35,
    Moment.TOOK_JACK: 0.35,
    Moment.LOST_JACK: 0.5,
    Moment.TRUMP_SHOWN: 0.15,
    Moment.GROAN: 0.3,
    Moment.CHEER: 0.5,
}
TO_A_PERSON = (Moment.PRAISE_TRICK, Moment.PRAISE_CALL, Moment.TEASE)
ENDINGS = (Moment.WON, Moment.LOST)
_SLY = (Moment.DOUBLE, Moment.REDOUBLE, Moment.HIGH_CALL, Moment.SEVENTH, Moment.SET, Moment.TOOK_JACK)
_PLEASED = (Moment.HELLO, Moment.MARRIAGE, Moment.NARROW_WIN, Moment.COMEBACK, Moment.CHEER, Moment.WON)
FACES = (
    dict.fromkeys(Moment, Expression.SURPRISED)
    | dict.fromkeys((*_SLY, Moment.TEASE), Expression.SLY)
    | dict.fromkeys((*_PLEASED, Moment.PRAISE_TRICK, Moment.PRAISE_CALL), Expression.PLEASED)
    | dict.fromkeys((Moment.LOST_JACK, Moment.NARROW_LOSS, Moment.GROAN, Moment.LOST), Expression.DISMAYED)
)


class Occasion(NamedTuple):
    """What makes one match's talk differ from another's. It must last the match."""

    seed: str = ""
    number: int = 0  # how many matches came before. Two in a row share no line.


FIRST_MATCH = Occasion()


class Reaction(NamedTuple):
    """It comes once the hand at that index has had `step` moves. Without a line, only the face changes."""

    hand: int
    step: int
    seat: Seat
    expression: Expression
    line: Line | None


class Conversation(NamedTuple):
    """The talk of a match, as it stands between two hands."""

    seating: Seating
    occasion: Occasion
    hands: int = 0
    said: frozenset[Line] = frozenset()
    score: Tally = Tally()
    behind: frozenset[Team] = frozenset()  # those that have a comeback to make
    speakers: frozenset[Seat] = frozenset()  # those who had a line in the hand before

    def through(self, hand: Seen) -> tuple[list[Reaction], Conversation]:
        """The reactions to the next hand as far as it has gone, and the talk after them."""
        score = add_score(self.score, score_change(hand.board), hand.board.rules)
        recovered = {team for team in self.behind if score.of(team) >= score.of(team.other)}
        trailing = {team for team in Team if score.of(team.other) - score.of(team) >= COMEBACK_FROM}
        cues = [Cue(0, seat, Moment.HELLO) for seat in Seat if self.hands == 0]
        cues += cues_in(hand.board, hand.moves)
        end = len(hand.moves)
        if winner := Match(hand.board.rules, score_before=score).winner:
            cues = [cue for cue in cues if cue.step < end or cue.moment in BIG]
            cues += (Cue(end, seat, Moment.WON if seat.team is winner else Moment.LOST) for seat in Seat)
        else:
            cues += (Cue(end, seat, Moment.COMEBACK) for seat in Seat if seat.team in recovered)
        reactions = self._react(cues, end if hand.board.turn is None else None)
        said = self.said.union(reaction.line for reaction in reactions if reaction.line)
        behind = (self.behind - recovered) | trailing
        speakers = frozenset(reaction.seat for reaction in reactions if reaction.line)
        return reactions, Conversation(
            self.seating, self.occasion, self.hands + 1, said, score, behind, speakers
        )

    def _react(self, cues: Sequence[Cue], last_step: int | None) -> list[Reaction]:
        reactions: list[Reaction] = []
        said, small_talk = set(self.said), 0
        for step, together in groupby(filter(self._is_heard, cues), key=lambda cue: cue.step):
            heard, rng = list(together), Random(f"{self.occasion} {self.hands} {step}")
            has_room = small_talk < SMALL_TALK_IN_A_HAND - (step != last_step)
            spoke = self.speakers.union(reaction.seat for reaction in reactions if reaction.line)
            # A person's partner never lets two hands go by without a word.
            overdue = {
                at for at in self.seating if step == last_step and at.partner not in self.seating
            } - spoke
            lines: dict[Seat, Line] = {}
            for group in _in_order(heard, has_room, overdue, rng):
                if lines := self._one_line(group, said, rng):
                    small_talk += group[0].moment in SMALL
                    break
            # The end of the match gets a line of its own, beside one about the set that ended it.
            endings = [cue for cue in heard if cue.moment in ENDINGS and cue.seat not in lines]
            lines |= self._one_line(endings, said, rng)
            said.update(lines.values())
            faces = {cue.seat: FACES[cue.moment] for cue in heard}
            faces |= {seat: FACES[line.moment] for seat, line in lines.items()}
            reactions += (Reaction(self.hands, step, at, face, lines.get(at)) for at, face in faces.items())
        return reactions

    def _is_heard(self, cue: Cue) -> bool:
        """Only characters speak, and they keep their praise and their teasing for a person."""
        seating = self.seating
        return cue.seat in seating and not (cue.moment in TO_A_PERSON and cue.seat.partner in seating)

    def _one_line(self, cues: Sequence[Cue], said: set[Line], rng: Random) -> dict[Seat, Line]:
        """One of those who have cause to speak, with the line. Empty if none has anything new to say."""
        offers = [
            (cue.seat, line)
            for cue in cues
            for line in self.lines_of(cue.seat, cue.moment)[cue.moment in ENDINGS :]
            if line not in said
        ]
        weights = [
            (OWN_LINE_WEIGHT if line.character else 1)
            * (1 if seat.partner in self.seating else PARTNER_WEIGHT)
            for seat, line in offers
        ]
        return dict(rng.choices(offers, weights)) if offers else {}

    def lines_of(self, seat: Seat, moment: Moment) -> tuple[Line, ...]:
        """Of the lines for an ending, the first is kept for the last word."""
        return lines_in_match(self.seating[seat], moment, self.occasion.number)


def _in_order(cues: Sequence[Cue], has_room: bool, overdue: set[Seat], rng: Random) -> list[list[Cue]]:
    """The cues that may get a line, moment by moment, from the one that most deserves it."""
    by_moment = {cue.moment: [each for each in cues if each.moment is cue.moment] for cue in cues}
    big = [by_moment[moment] for moment in BIG if moment in by_moment]
    small = [by_moment[moment] for moment in SMALL if moment in by_moment and has_room]
    owed = [[cue] for group in small for cue in group if cue.seat in overdue]
    return [*big, *owed, *(group for group in small if rng.random() < SMALL[group[0].moment])]


def table_talk(hands: Sequence[Seen], seating: Seating, occasion: Occasion = FIRST_MATCH) -> list[Reaction]:
    """Every reaction of the match so far, in order. Later moves only add to the list."""
    reactions, conversation = list[Reaction](), Conversation(seating, occasion)
    for hand in hands:
        more, conversation = conversation.through(hand)
        reactions += more
    return reactions


def last_words(match: Match, seating: Seating, occasion: Occasion = FIRST_MATCH) -> list[Reaction]:
    """A word from each character, none of them heard before. Empty until the match is over."""
    if match.winner is None:
        return []
    conversation, end = Conversation(seating, occasion), (len(match.hands) - 1, len(match.hand.moves))
    moments = {at: Moment.WON if at.team is match.winner else Moment.LOST for at in Seat if at in seating}
    return [
        Reaction(*end, seat, FACES[moment], conversation.lines_of(seat, moment)[0])
        for seat, moment in moments.items()
    ]
