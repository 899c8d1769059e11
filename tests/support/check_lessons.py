"""Plays a lesson through the rules, along every path that right answers can take. The tests run it."""

from collections.abc import Iterator
from pathlib import Path

from twentynine.coach.lessons import PUPIL, Lesson, LessonError, Progress
from twentynine.coach.lessons.reading import read_lesson
from twentynine.rules import IllegalAction


def checked_lesson(path: Path) -> Lesson:
    """Raises LessonError, unless the lesson can be read and played to its end."""
    lesson = read_lesson(path)
    try:
        list(every_stop(lesson))
    except LessonError as error:
        raise LessonError(f"{path.name}: {error}") from None
    return lesson


def every_stop(lesson: Lesson) -> Iterator[Progress]:
    """Each step in each position in which it can be shown. Raises LessonError if a pupil could get stuck."""
    for index, part in enumerate(lesson.parts):
        yield from _stops_from(Progress(lesson, part.start, index))


def _stops_from(progress: Progress) -> Iterator[Progress]:
    progress = _after_cues(progress)
    _check_answers(progress)
    yield progress
    if progress.step.wants_action:
        for action in progress.step.right:
            assert not isinstance(action, int)
            yield from _stops_from(progress.moved(progress.match.apply(action)))
    elif progress.step_index + 1 < len(progress.part.steps):
        yield from _stops_from(progress.next())


def _after_cues(progress: Progress) -> Progress:
    while cue := progress.cue:
        match = progress.match
        if match.hand.turn is not cue.seat:
            raise _fault(progress, f"it is not {cue.seat}'s turn")
        try:
            progress = progress.moved(match.apply(cue.choose(match.view(cue.seat))))
        except IllegalAction as error:
            raise _fault(progress, str(error)) from None
    return progress


def _check_answers(progress: Progress) -> None:
    step, choices = progress.step, progress.choices
    if step.wants_action and progress.match.hand.turn is not PUPIL:
        raise _fault(progress, "it is not the player's turn")
    if step.right and (progress.is_last or (step.wants_action and step is progress.part.steps[-1])):
        raise _fault(progress, "a step to read must follow this one")
    for answer in (*step.right, *step.wrong):
        if answer not in choices:
            raise _fault(progress, f'"{answer}" is not possible here')
    for answer in choices:
        if answer not in step.right and progress.objection(answer) is None:
            raise _fault(progress, f'nothing explains why "{answer}" is wrong')


def _fault(progress: Progress, reason: str) -> LessonError:
    return LessonError(f"part {progress.part_index + 1}, step {progress.step_index + 1}: {reason}")
