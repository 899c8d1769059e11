"""Reads what a friend sent, a code or a result, and words what is wrong with it."""

from contextlib import suppress

from twentynine.i18n import _
from twentynine.records import Fault, RecordError, deal_from_code
from twentynine.records.challenges import CODE_LENGTH
from twentynine.records.results import MARK, SharedResult, code_or_result_in, results_in
from twentynine.storage.progress.scorecards import Scorecards
from twentynine.ui.widgets.code_problems import code_problem, too_much_text


def friends_result(message: str, scorecards: Scorecards) -> SharedResult | None:
    """The last result in the text. A copied chat may hold the player's own too, so any other comes first."""
    results = results_in(message)
    others = [result for result in results if not scorecards.glance(result.challenge).is_own(result)]
    return (others or results)[-1] if results else None


def problem_with_result(message: str) -> str:
    try:
        results = results_in(message)
    except RecordError as error:
        if error.kind is Fault.TOO_LARGE:
            return too_much_text()
        return _("The last line of this result is cut short or changed. Copy the whole message again.")
    return "" if results else _("There is no result here. Copy your friend's whole message first.")


def code_in(message: str) -> str:
    return code_or_result_in(message).code


def problem_with_code(message: str) -> str:
    """A whole result is taken in place of its code."""
    try:
        code_or_result_in(message)
    except RecordError as error:
        if MARK in message.upper() and (problem := problem_with_result(message)):
            return problem
        with suppress(RecordError):
            deal_from_code(message)
            return _("This looks like the code of one deal. Enter it under “Rules and levels”.")
        return code_problem(error, message, CODE_LENGTH)
    return ""
