"""From a lesson's file to a Lesson."""

import json
import re
from functools import cache
from pathlib import Path

from twentynine.coach.lessons.lesson import Answer, Course, Cue, Landmark, Lesson, Part, Step, Text
from twentynine.languages import LANGUAGES
from twentynine.records import RecordError, parse_action, parse_card
from twentynine.records.errors import quote
from twentynine.records.fields import Fields, one_of, score, text
from twentynine.records.notation import parse_move, parse_seat
from twentynine.records.text import parse_json, read_text
from twentynine.resources import ASSETS
from twentynine.rules import BadDeal, Deal, Hand, IllegalAction, Match, Rules, Seat, Tally
from twentynine.rules.options import FULL_MATCH
from twentynine.text_files import TextFileError, line_of

BID_RANGE = re.compile(r"bid (\d\d)-(\d\d)( double)?")
LOWEST_CARD = " low"


class LessonError(ValueError):
    """A lesson cannot be read or played. The message says where and why."""


class LessonFileError(LessonError, TextFileError):
    pass


class _BadText(LessonError):
    def __init__(self, cause: str, wording: object) -> None:
        super().__init__(cause)
        self.wording = wording  # It shows where in the file the text is.


@cache
def all_lessons() -> tuple[Lesson, ...]:
    """In the order of their files' names."""
    lessons, paths = [], dict[str, Path]()
    for path in sorted((ASSETS / "lessons").glob("*.json")):
        lessons.append(lesson := read_lesson(path))
        if (first := paths.setdefault(lesson.id, path)) != path:
            cause = f"{first.name} has this id too. Move a backup out of the folder"
            raise LessonFileError(path, line_of(read_text(path), '"id"'), cause)
    return tuple(lessons)


def lesson_named(id: str) -> Lesson:
    return next(lesson for lesson in all_lessons() if lesson.id == id)


def lessons_of(course: Course) -> list[Lesson]:
    return [lesson for lesson in all_lessons() if lesson.course is course]


def read_lesson(path: Path) -> Lesson:
    """Raises LessonError. `tests/support/check_lessons.py` goes further, and plays the lesson through."""
    try:
        return _lesson(parse_json(read_text(path)))
    except _BadText as error:
        line = line_of(read_text(path), json.dumps(error.wording, ensure_ascii=False))
        raise LessonFileError(path, line, str(error)) from None
    except (OSError, RecordError, BadDeal, IllegalAction, LessonError) as error:
        raise LessonFileError(path, None, str(error)) from None


def _lesson(value: object) -> Lesson:
    fields = Fields(value, "the lesson")
    fields.check_format()
    parts = tuple(map(_part, fields.items("parts")))
    if not parts or not all(part.steps for part in parts):
        raise LessonError("a lesson needs a part, and each part a step")
    title, about = _text(fields.required("title")), _text(fields.required("about"))
    course = Course(one_of(list(Course), '"course"', fields.optional("course") or Course.RULES))
    return Lesson(_string(fields.required("id")), title, about, parts, course)


def _part(value: object) -> Part:
    fields = Fields(value, "a part")
    seats = Fields(fields.required("deal"), "the deal")
    cards = {seat: [parse_card(name) for name in _string(seats.required(seat)).split()] for seat in Seat}
    hand = Hand.start(Rules(), Deal.from_hands(parse_seat(fields.required("dealer")), cards))
    for move in map(parse_move, fields.items("played", required=False)):
        if hand.turn is not move.seat:
            raise LessonError(f'it is not {move.seat}\'s turn at "{move}"')
        hand = hand.apply(move.action)
    scores = [_score(number) for number in fields.items("score", required=False)] or [0, 0]
    if len(scores) != len(Tally()):
        raise LessonError('"score" must be two numbers')

    steps: list[Step] = []
    made = len(hand.moves)
    for written in fields.items("steps"):
        steps.append(step := _step(written, made))
        made = step.moves_made + step.wants_action
    return Part(Match(Rules(), (hand,), Tally(*scores)), tuple(steps))


def _step(value: object, moves_made: int) -> Step:
    fields = Fields(value, "a step")
    cues = tuple(map(_cue, fields.items("moves", required=False)))
    wrong: dict[Answer, Text] = {}
    for item in fields.items("wrong", required=False):
        entry = Fields(item, "a wrong try")
        wrong |= dict.fromkeys(_answers(entry, "tries"), _text(entry.required("say")))
    otherwise, point = fields.optional("otherwise"), fields.optional("point")
    if point is not None and point not in list(Landmark):
        raise LessonError(f'"point" must be one of {", ".join(Landmark)}, not {quote(point)}')
    return Step(
        cues=cues,
        moves_made=moves_made + len(cues),
        say=_text(fields.required("say")),
        right=_answers(fields, "right"),
        wrong=wrong,
        otherwise=None if otherwise is None else _text(otherwise),
        point=None if point is None else Landmark(str(point)),
        cards=tuple(map(parse_card, fields.items("cards", required=False))),
        sixes=tuple(map(_score, fields.items("sixes", required=False))),
        numbers=tuple(map(_number, fields.items("numbers", required=False))),
    )


def _cue(value: object) -> Cue:
    written = _string(value)
    if written.endswith(LOWEST_CARD):
        return Cue(parse_seat(written.removesuffix(LOWEST_CARD)), None)
    return Cue(*parse_move(written))


def _answers(fields: Fields, name: str) -> tuple[Answer, ...]:
    answers: list[Answer] = []
    for value in fields.items(name, required=False):
        if not isinstance(value, str):
            answers.append(_number(value))
        elif span := BID_RANGE.fullmatch(value):
            numbers = range(int(span[1]), int(span[2]) + 1)
            answers += [parse_action(f"bid {number}{span[3] or ''}") for number in numbers]
        else:
            answers.append(parse_action(value))
    return tuple(answers)


def _text(value: object) -> Text:
    fields = Fields(value, "a text")
    try:
        return {language: _string(fields.required(language)) for language in LANGUAGES}
    except (RecordError, LessonError) as error:
        raise _BadText(str(error), next((each for each in fields.values.values() if each), "")) from None


def _string(value: object) -> str:
    if not text(value):
        raise LessonError("a text cannot be blank")
    return text(value)


def _number(value: object) -> int:
    if type(value) is not int:
        raise LessonError(f"{quote(value)} is not a whole number")
    return value


def _score(value: object) -> int:
    return score(value, FULL_MATCH)
