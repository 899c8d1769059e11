"""Friends' results: a file in results/ for each day or challenge, named by its code.

They are not in the scorecard's file, since an earlier release would drop them from it.
"""

from twentynine.records import Fault, RecordError
from twentynine.records.fields import Fields, text
from twentynine.records.results import SharedResult, results_in
from twentynine.storage.disk.folder import Document
from twentynine.storage.disk.merged import FileKind
from twentynine.storage.settings.values import clean_name

FriendsResults = dict[str, SharedResult]
"""By the friend's name, with the one that was pasted last at the end."""


def stored_result(value: object, code: str) -> SharedResult:
    """Raises RecordError unless it is a result in the challenge with that code."""
    for result in results_in(text(value)):
        if result.challenge.code == code.upper():
            return result
    raise RecordError(Fault.MALFORMED, "it does not hold a result of this challenge")


def followed_by(known: FriendsResults, news: FriendsResults) -> FriendsResults:
    """A name holds one result, whatever its letter case."""
    replaced = {name.casefold() for name in news}
    return {name: result for name, result in known.items() if name.casefold() not in replaced} | news


def _to_json(results: FriendsResults) -> Document:
    return {"friends": [{"name": name, "result": result.code} for name, result in results.items()]}


def _from_json(code: str, document: Document) -> FriendsResults:
    rows = [Fields(row, "a friend") for row in Fields(document, "the file").items("friends")]
    return {clean_name(row.required("name")): stored_result(row.required("result"), code) for row in rows}


FRIENDS_RESULTS = FileKind("results", _from_json, _to_json, followed_by)
