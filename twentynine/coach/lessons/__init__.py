"""The lessons: reading them from their files, and taking a player through one. Draws nothing."""

from twentynine.coach.lessons.lesson import PUPIL, Answer, Course, Landmark, Lesson, Text
from twentynine.coach.lessons.progress import Progress
from twentynine.coach.lessons.reading import LessonError, all_lessons, lesson_named, lessons_of

__all__ = [
    "PUPIL",
    "Answer",
    "Course",
    "Landmark",
    "Lesson",
    "LessonError",
    "Progress",
    "Text",
    "all_lessons",
    "lesson_named",
    "lessons_of",
]
