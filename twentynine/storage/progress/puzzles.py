"""How each puzzle went the last time that it was tried: puzzles.json."""

from collections.abc import Mapping
from contextlib import suppress

from twentynine.records.fields import Fields, one_of, text
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder
from twentynine.storage.disk.locks import locked

PUZZLES = "puzzles"
RESULTS = ("missed", "solved")


class PuzzleResults:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.home / f"{PUZZLES}.json"
        self._unsaved: dict[str, bool] = {}

    def all(self) -> dict[str, bool]:
        """Whether each puzzle was solved, by its id. The one that was tried longest ago comes first."""
        stored = None
        with suppress(OSError):
            stored = self._folder.read(self._path, _from_json)
        return _followed_by(stored or {}, self._unsaved)

    def add(self, puzzle_id: str, is_solved: bool) -> None:
        self._unsaved = _followed_by(self._unsaved, {puzzle_id: is_solved})
        self.flush()

    def flush(self) -> None:
        if not self._unsaved:
            return
        try:
            # Another window may have added results, so the file is read again under the lock.
            with locked(self._folder.lock_path(PUZZLES)):
                results = _followed_by(self._folder.read(self._path, _from_json) or {}, self._unsaved)
                files.write_atomically(self._path, files.json_bytes(_to_json(results)))
        except OSError as error:
            self._folder.notices.save_failed(PUZZLES, self._path, error)
        else:
            self._unsaved = {}
            self._folder.notices.saved(PUZZLES)


def _followed_by(earlier: Mapping[str, bool], later: Mapping[str, bool]) -> dict[str, bool]:
    return {id: is_solved for id, is_solved in earlier.items() if id not in later} | dict(later)


def _to_json(results: Mapping[str, bool]) -> Document:
    return {"format": FORMAT, "tried": [{"id": id, "result": RESULTS[results[id]]} for id in results]}


def _from_json(document: Document) -> dict[str, bool]:
    rows = (Fields(row, "a puzzle") for row in Fields(document, "the file").items("tried"))
    return {
        text(row.required("id")): one_of(RESULTS, "a result", row.required("result")) == "solved"
        for row in rows
    }
