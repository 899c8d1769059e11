"""How far a pupil has got in a lesson, and what is to be said about a try."""

from __future__ import annotations

from dataclasses import dataclass, replace

from twentynine.coach.lessons.lesson import PUPIL, Answer, Cue, Lesson, Part, Step, Text
from twentynine.rules import Match


@dataclass(frozen=True, slots=True)
class Progress:
    lesson: Lesson
    match: Match
    part_index: int = 0
    step_index: int = 0

    @classmethod
    def start(cls, lesson: Lesson) -> Progress:
        return cls(lesson, lesson.parts[0].start)

    @property
    def part(self) -> Part:
        return self.lesson.parts[self.part_index]

    @property
    def step(self) -> Step:
        return self.part.steps[self.step_index]

    @property
    def steps_done(self) -> int:
        return sum(len(part.steps) for part in self.lesson.parts[: self.part_index]) + self.step_index

    @property
    def is_last(self) -> bool:
        return self.steps_done == self.lesson.step_count - 1

    @property
    def cue(self) -> Cue | None:
        """The move that is still to be made before the step is shown."""
        made = len(self.match.hand.moves)
        return self.part.cue(made) if made < self.step.moves_made else None

    @property
    def choices(self) -> tuple[Answer, ...]:
        """All that the pupil can try now, right or wrong."""
        if self.cue or not self.step.right:
            return ()
        return self.step.sixes or self.step.numbers or self.match.view(PUPIL).legal

    def objection(self, answer: Answer) -> Text | None:
        """Why one of the choices is wrong, or None if it is right."""
        step = self.step
        return None if answer in step.right else step.wrong.get(answer, step.otherwise)

    def moved(self, match: Match) -> Progress:
        """After a cue or the pupil's right action has led to that match."""
        moved = replace(self, match=match)
        return moved.next() if len(match.hand.moves) > self.step.moves_made else moved

    def next(self) -> Progress:
        """The step after this one, which may be on a new deal."""
        if self.step_index + 1 < len(self.part.steps):
            return replace(self, step_index=self.step_index + 1)
        index = self.part_index + 1
        return Progress(self.lesson, self.lesson.parts[index].start, index)
