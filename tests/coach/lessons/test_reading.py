import json
from pathlib import Path

import pytest

from tests.support.check_lessons import checked_lesson as read_lesson
from twentynine.coach.lessons import LessonError, all_lessons
from twentynine.resources import ASSETS

SOURCE = (ASSETS / "lessons" / "01-cards.json").read_text(encoding="utf-8")


def part(lesson):
    return lesson["parts"][0]


def task(lesson):
    return part(lesson)["steps"][2]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda it: it.update(format=2), "format 2 is newer"),
        (lambda it: it.update(parts=[]), "needs a part"),
        (lambda it: it["title"].pop("bn"), 'has no "bn"'),
        (lambda it: it.update(id=7), "expected some text"),
        (lambda it: part(it)["deal"].update(S="JH"), "S is dealt 1 cards"),
        (lambda it: part(it).update(played=["N pass"]), "not N's turn"),
        (lambda it: part(it).update(score=[7, 0]), "a score is a number"),
        (lambda it: part(it).update(score=[1]), "must be two numbers"),
        (lambda it: part(it)["steps"].pop(), "step 3: a step to read must follow"),
        (lambda it: task(it).update(point="moon"), '"point" must be one of'),
        (lambda it: task(it).update(moves=["N play 8H"]), "step 3: it is not N's turn"),
        (lambda it: task(it).update(moves=["W play JH"]), "step 3: W cannot play JH"),
        (lambda it: task(it)["moves"].pop(), "not the player's turn"),
        (lambda it: task(it).update(right=["play AS"]), '"play AS" is not possible'),
        (lambda it: task(it)["wrong"].pop(), 'nothing explains why "play 7H"'),
    ],
)
def test_a_faulty_lesson_is_refused_with_its_name_and_the_cause(tmp_path, spoil, message):
    lesson, path = json.loads(SOURCE), tmp_path / "mine.json"
    spoil(lesson)
    path.write_text(json.dumps(lesson))
    with pytest.raises(LessonError, match=rf"mine\.json(, line 1)?: .*{message}"):
        read_lesson(path)


def test_a_missing_or_cut_file_is_refused(tmp_path):
    path = tmp_path / "mine.json"
    with pytest.raises(LessonError, match=r"mine\.json"):
        read_lesson(path)
    path.write_text(SOURCE[:200], encoding="utf-8")
    with pytest.raises(LessonError, match="not valid JSON"):
        read_lesson(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_saved_by_a_windows_editor_is_the_same(tmp_path, encoding):
    path = tmp_path / "mine.json"
    path.write_text(SOURCE, encoding=encoding, newline="\r\n")
    assert read_lesson(path) == all_lessons()[0]


def test_the_example_in_the_docs_is_a_lesson_that_can_be_played(tmp_path):
    page = (Path(__file__).parents[3] / "docs/developing/content.md").read_text(encoding="utf-8")
    (path := tmp_path / "example.json").write_text(page.split("```json")[1].split("```")[0], encoding="utf-8")
    assert read_lesson(path).step_count == 2
