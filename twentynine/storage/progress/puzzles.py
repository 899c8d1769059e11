"""How each puzzle went, and when a missed one comes back."""

from datetime import date, timedelta

from twentynine.records.fields import Fields, day, one_of, text
from twentynine.storage.disk.folder import Document, Folder
from twentynine.storage.disk.merged import FileKind, MergedFiles

RESULTS = ("missed", "solved")
DAYS_AWAY = (1, 3, 7, 14, 30)  # after the first miss, the second, and so on

Results = dict[str, bool]
Days = dict[str, tuple[date, ...]]


class PuzzleResults:
    """Only the first try of a puzzle that is due counts. One that is solved is never due again."""

    def __init__(self, folder: Folder) -> None:
        # The days have a file of their own, since an earlier release would drop them from puzzles.json.
        self._results, self._days = MergedFiles(folder, _RESULTS), MergedFiles(folder, _DAYS)
        self.files = (self._results, self._days)

    def all(self) -> Results:
        """Whether each puzzle was solved, by its id. The one that was tried longest ago comes first."""
        return self._results.get(_RESULTS.name) or {}

    def days(self) -> Days:
        """The days of each puzzle's counted tries, in order. Earlier releases kept none."""
        return self._days.get(_DAYS.name) or {}

    def due_on(self, puzzle_id: str) -> date | None:
        """The day on which a missed puzzle comes back. None for one that is solved or untried."""
        return self._returns().get(puzzle_id)

    def due(self) -> set[str]:
        """The missed puzzles that have come back."""
        return {id for id, returns in self._returns().items() if returns <= date.today()}

    def is_due(self, puzzle_id: str) -> bool:
        """Whether a try would count now."""
        return puzzle_id not in self.all() or puzzle_id in self.due()

    def add(self, puzzle_id: str, is_solved: bool) -> bool:
        """Returns whether the try counted."""
        if not self.is_due(puzzle_id):
            return False
        self._days.add(_DAYS.name, {puzzle_id: (date.today(),)})
        self._results.add(_RESULTS.name, {puzzle_id: is_solved})
        return True

    def _returns(self) -> dict[str, date]:
        days, today = self.days(), date.today()
        return {id: _return_day(days.get(id, ()), today) for id, solved in self.all().items() if not solved}


def _return_day(misses: tuple[date, ...], today: date) -> date:
    # A miss beyond tomorrow was dated by a wrong clock, and must not keep the puzzle away for years.
    past = [missed for missed in misses if (missed - today).days <= 1]
    return past[-1] + timedelta(DAYS_AWAY[min(len(past), len(DAYS_AWAY)) - 1]) if past else today


def _results_merged(known: Results, news: Results) -> Results:
    earlier = {id: is_solved for id, is_solved in known.items() if id not in news}
    return earlier | {id: is_solved or known.get(id, False) for id, is_solved in news.items()}


def _results_to_json(results: Results) -> Document:
    return {"tried": [{"id": id, "result": RESULTS[results[id]]} for id in results]}


def _results_from_json(_name: str, document: Document) -> Results:
    return {
        text(row.required("id")): one_of(RESULTS, "a result", row.required("result")) == "solved"
        for row in _rows(document)
    }


def _days_merged(known: Days, news: Days) -> Days:
    return known | {id: tuple(sorted({*known.get(id, ()), *days})) for id, days in news.items()}


def _days_to_json(days: Days) -> Document:
    return {"tried": [{"id": id, "days": [each.isoformat() for each in days[id]]} for id in days]}


def _days_from_json(_name: str, document: Document) -> Days:
    return {text(row.required("id")): tuple(sorted(map(day, row.items("days")))) for row in _rows(document)}


def _rows(document: Document) -> list[Fields]:
    return [Fields(row, "a puzzle") for row in Fields(document, "the file").items("tried")]


_RESULTS = FileKind("puzzles", _results_from_json, _results_to_json, _results_merged, is_single=True)
_DAYS = FileKind("puzzle-days", _days_from_json, _days_to_json, _days_merged, is_single=True)
