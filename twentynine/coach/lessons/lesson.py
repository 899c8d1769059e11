"""What a lesson is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from twentynine.rules import Action, Card, Match, Play, Seat, View

PUPIL = Seat.S

Text = Mapping[str, str]
"""The same words in each language."""

Answer = Action | int
"""An action at the table, or one of the scores or numbers that a step shows."""


class Course(StrEnum):
    RULES = "rules"
    STRATEGY = "strategy"


class Landmark(StrEnum):
    """A place on the table that a step can point at."""

    BUTTONS = "buttons"  # the offer of a set
    PARTNER = "partner"
    PILE = "pile"
    SIXES = "sixes"
    STATUS = "status"


class Cue(NamedTuple):
    """A move that makes itself. With no action it is the seat's lowest card, whatever the pupil led."""

    seat: Seat
    action: Action | None

    def choose(self, view: View) -> Action:
        if self.action is not None:
            return self.action
        plays = (action for action in view.legal if isinstance(action, Play))
        return min(plays, key=lambda play: play.card.strength, default=view.legal[0])


@dataclass(frozen=True, slots=True)
class Step:
    """Its cues are played, and then its words are shown. With no right answers, it is only read."""

    cues: tuple[Cue, ...]
    moves_made: int  # in the hand, once the cues are played
    say: Text
    right: tuple[Answer, ...]
    wrong: Mapping[Answer, Text]
    otherwise: Text | None  # for every wrong try that `wrong` does not name
    point: Landmark | None
    cards: tuple[Card, ...]  # shown in a row, with their points
    sixes: tuple[int, ...]  # scores, each shown as a pair of sixes
    numbers: tuple[int, ...]  # the answers to a question of counting

    @property
    def wants_action(self) -> bool:
        return bool(self.right) and not self.sixes and not self.numbers


@dataclass(frozen=True, slots=True)
class Part:
    """The steps that are played on one deal."""

    start: Match
    steps: tuple[Step, ...]

    def cue(self, moves_made: int) -> Cue | None:
        """The move that follows that many, unless it is the pupil's to find or the part is over."""
        for step in self.steps:
            if 0 < (left := step.moves_made - moves_made) <= len(step.cues):
                return step.cues[-left]
        return None


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str  # kept in the settings once the lesson is done, so it never changes
    title: Text
    about: Text
    parts: tuple[Part, ...]
    course: Course = Course.RULES

    @property
    def is_a_drill(self) -> bool:
        """Whether the pupil does the counting, so that the table must not."""
        return any(step.numbers for part in self.parts for step in part.steps)

    @property
    def step_count(self) -> int:
        return sum(len(part.steps) for part in self.parts)
