"""Words for what is wrong with a typed or pasted code."""

from twentynine.i18n import _
from twentynine.records import Fault, RecordError
from twentynine.records.finder import Ambiguous, cleaned, likeliest_code


def too_much_text() -> str:
    return _("That is too much text. Copy just your friend's message.")


def code_problem(error: RecordError, message: str, length: int) -> str:
    if error.kind is Fault.TOO_LARGE:
        return too_much_text()
    if isinstance(error, Ambiguous):
        return _("Is it {first} or {second}? Enter only that one.", first=error.first, second=error.second)
    count = sum(map(str.isalnum, likeliest_code(cleaned(message), length)))
    if count > 2 * length:
        return _("There is no whole code in this text. Copy the message again.")
    if count != length:
        return _("A code has {length} letters and digits. This one has {count}.", length=length, count=count)
    return _("A character of this code is mistyped. Please check it.")
