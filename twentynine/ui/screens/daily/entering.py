"""Reads what a friend sent, a code or a result, and words what is wrong with it."""

from twentynine.i18n import _
from twentynine.records import Fault, RecordError, codes
from twentynine.records.challenges import CODE_LENGTH, Challenge
from twentynine.records.results import MARK, SharedResult, results_in
from twentynine.storage.progress.scorecards import Scorecards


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
            return _("That is too much text. Copy just your friend's message.")
        return _("The last line of this result is cut short or changed. Copy the whole message again.")
    return "" if results else _("There is no result here. Copy your friend's whole message first.")


def problem_with_code(message: str) -> str:
    """A whole result is taken in place of its code."""
    if not problem_with_result(message):
        return ""
    try:
        Challenge.from_message(message)
    except RecordError:
        if MARK in message.upper():
            return problem_with_result(message)
        count = sum(char.isalnum() for char in message)
        if count == codes.LENGTH:
            return _("This looks like the code of one deal. Enter it under “Rules and levels”.")
        if count != CODE_LENGTH:
            return _(
                "A code has {length} letters and digits. This one has {count}.",
                length=CODE_LENGTH,
                count=count,
            )
        return _("A character of this code is mistyped. Please check it.")
    return ""
