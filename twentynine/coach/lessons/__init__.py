"""The lessons: reading them from their files, and taking a player through one. Draws nothing."""

from twentynine.coach.lessons.checking import LessonError, every_stop
from twentynine.coach.lessons.lesson import PUPIL, Answer, Landmark, Lesson, Step, Text
from twentynine.coach.lessons.progress import Progress
from twentynine.coach.lessons.reading import all_lessons, read_lesson

__all__ = [
    "PUPIL",
    "Answer",
    "Landmark",
    "Lesson",
    "LessonError",
    "Progress",
    "Step",
    "Text",
    "all_lessons",
    "every_stop",
    "read_lesson",
]
