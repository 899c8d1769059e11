"""What the review's side panel says: the verdict on a decision, or the hand's story or figures."""

from collections import Counter
from functools import partial

from pygame import FRect

from twentynine.coach.grades import Grade
from twentynine.coach.review import Review
from twentynine.coach.verdicts import Verdict
from twentynine.i18n import _, number, percent, signed
from twentynine.presenter.words.coach import phrases
from twentynine.presenter.words.coach.flaws import flaw_text
from twentynine.presenter.words.coach.story import tell
from twentynine.rules import Board
from twentynine.ui.modes.coaching.options import distinct, write_options
from twentynine.ui.modes.coaching.panels import GRADE_COLOURS, Column, draw_grade
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas

PROSE = theme.Style("regular", 15)
TALLEST_REASON, TALLEST_SENTENCE = 96, 107


def write_verdict(column: Column, verdict: Verdict, board: Board, shows_best: bool) -> None:
    advice = verdict.advice
    write_grade(column, verdict, board)
    column.rule()
    if not shows_best:
        column.text(flaw_text(advice.reason), at_most=TALLEST_REASON)
        column.text(_("Can you find the better choice?"), colour=theme.MUTED)
        return
    write_best(column, verdict, board)
    column.text(phrases.reason(advice), at_most=TALLEST_REASON)
    # The best option stands beside the one taken, or else beside the runner-up.
    rivals = [option for option in distinct(advice.options)[1:] if verdict.grade is Grade.BEST]
    rival = rivals[0] if rivals else advice.option(verdict.action)
    write_options(
        column, distinct([*advice.options[:1], *filter(None, [rival])]), board, gap=4, has_key=False
    )


def write_grade(column: Column, verdict: Verdict, board: Board, style: theme.Style = theme.SMALL) -> None:
    column.add(30, partial(_draw_heading, verdict.grade))
    column.text(phrases.action(verdict.action, board), theme.STRONG, gap=0)
    column.text(phrases.standing(verdict, board), style, gap=0)


def write_best(column: Column, verdict: Verdict, board: Board) -> None:
    if verdict.grade is not Grade.BEST:
        column.text(_("The coach's choice"), theme.TINY, theme.MUTED)
        column.text(phrases.action(verdict.advice.best, board), theme.STRONG, theme.GOLD, gap=0)


def write_story(column: Column, review: Review) -> None:
    if not review.is_complete:
        column.text(_("Reviewing… {share}", share=percent(review.progress)), theme.STRONG, theme.GOLD)
        column.add(8, partial(_draw_progress, review.progress), 8)
        column.text(_("Each decision is judged on what you could see then."), colour=theme.MUTED, gap=10)
        return
    for sentence in tell(review):
        column.text(sentence, PROSE, gap=12, at_most=TALLEST_SENTENCE)


def write_figures(column: Column, review: Review) -> None:
    assert review.deal_worth is not None and review.rest is not None
    column.text(_("Luck"), theme.STRONG, theme.GOLD)
    column.figure(_("The cards as dealt"), signed(review.deal_worth, 2), theme.SMALL)
    column.figure(_("The others, and chance"), signed(review.rest, 2), theme.SMALL)
    column.text(_("Your decisions"), theme.STRONG, theme.GOLD)
    for name, cost in ((_("Your bidding"), review.bidding_cost), (_("Your card play"), review.play_cost)):
        column.figure(name, signed(-cost, 2), theme.SMALL, theme.BAD if cost >= 0.005 else theme.CREAM)
    column.rule()
    column.figure(_("Result for your side"), signed(review.result), theme.SMALL_STRONG)
    column.rule()
    counts = Counter(verdict.grade for verdict in review.verdicts.values())
    for grade in Grade:
        if counts[grade]:
            column.add(22, partial(_draw_count, grade, counts[grade]))
    column.rule()
    meaning = _("Figures are your score minus theirs. A deal is worth what strong players make of it.")
    column.text(meaning, theme.TINY, theme.MUTED, gap=0)


def _draw_heading(grade: Grade, canvas: Canvas, row: FRect) -> None:
    draw_grade(canvas, (row.left + 12, row.centery), grade, 12)
    words = (row.left + 32, row.top, row.width - 32, row.height)
    canvas.text(phrases.grade(grade), words, theme.HEADING, GRADE_COLOURS[grade])


def _draw_count(grade: Grade, count: int, canvas: Canvas, row: FRect) -> None:
    draw_grade(canvas, (row.left + 10, row.centery), grade)
    canvas.text(phrases.grade(grade), (row.left + 28, row.top, row.width - 60, row.height), theme.SMALL)
    canvas.text(number(count), row, theme.SMALL_STRONG, align="right")


def _draw_progress(share: float, canvas: Canvas, track: FRect) -> None:
    canvas.box(track, theme.HAIRLINE, track.height / 2)
    canvas.box(track.move_to(width=max(track.height, track.width * share)), theme.GOLD, track.height / 2)
