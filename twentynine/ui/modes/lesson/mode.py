"""The table of a lesson. It stores nothing but the fact that the lesson was finished."""

from twentynine.coach.lessons import PUPIL, Lesson
from twentynine.session.session import Session
from twentynine.ui.modes.lesson.teacher import Teacher
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.app import App


def lesson_table(app: App, lesson: Lesson) -> TableScene:
    store = app.store

    def note_as_done() -> None:
        if lesson.id not in store.settings.lessons_done:
            store.update_settings(lessons_done=store.settings.lessons_done | {lesson.id})

    connection = Session(lesson.parts[0].start, {}, wake=app.wake).connect(PUPIL)
    teacher = Teacher(app, lesson, connection, note_as_done, has_match=store.to_continue() is not None)
    return TableScene(app, connection, [teacher])
