"""What the screens about the characters share."""

from pygame import FRect

from twentynine import characters, i18n
from twentynine.characters import Character, Expression
from twentynine.i18n import _
from twentynine.storage.progress.company import Record
from twentynine.ui.render.canvas import Canvas


def their_words() -> characters.Words:
    return characters.words(i18n.language())


def draw_face(canvas: Canvas, place: FRect, who: Character, expression: Expression = Expression.CALM) -> None:
    canvas.shadow(place, place.width / 2, blur=3)
    canvas.image(canvas.art.portrait(who.portrait(expression), canvas.px(place.width)), place.center)


def record_text(record: Record) -> str:
    if record == Record():
        return _("Not played yet")
    return _("Won {won}, lost {lost}", won=record.won, lost=record.lost)
