"""Matches on disk. Those in progress are in playing/, and the rest in history/."""

import re
import secrets
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from twentynine.records import RecordError
from twentynine.rules import Match
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import Folder, read_document
from twentynine.storage.disk.index import Index
from twentynine.storage.disk.locks import Busy, locked
from twentynine.storage.disk.notices import Problem
from twentynine.storage.matches.match_file import Origin, StoredMatch, now
from twentynine.storage.matches.summary import (
    Entry,
    entry_from_row,
    entry_of,
    index_row,
    stored_from_json,
    stored_to_json,
)

PLAYING, HISTORY = "playing", "history"
# Another copy takes a match's lock for an instant, to see whether the match is in use.
INSTANT_SECONDS = 0.05
_OUR_ID = re.compile(r"(\d{8}-\d{6}|opened)-[0-9a-f]+")


def new_id() -> str:
    return f"{now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


class Matches:
    """A copy of the game changes a match's file only while it holds that match's lock."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._indexes = [Index(folder, name, index_row, entry_from_row) for name in (HISTORY, PLAYING)]
        self.active: StoredMatch | None = None
        self._lock = ExitStack()  # holds the lock of the active match, once that has been written
        self._is_locked = False
        self._stamps: dict[str, files.Stamp | None] = {}  # each file as we last read or wrote it
        self._unsaved: dict[str, StoredMatch] = {}

    def path(self, match_id: str) -> Path:
        """A backup copied over the folder can leave a match in both places. The further state wins."""
        paths = [path for place in (PLAYING, HISTORY) if files.stamp_of(path := self._in(place, match_id))]
        if len(paths) > 1:
            found = {path: entry_of(stored).progress for path in paths if (stored := self._read(path))}
            return max(found, key=found.__getitem__, default=paths[0])
        return paths[0] if paths else self._in(PLAYING, match_id)

    def load(self, match_id: str) -> StoredMatch | None:
        return self._unsaved.get(match_id) or self._read(self.path(match_id))

    def latest(self) -> StoredMatch | None:
        """The active match if it is unfinished, or else the latest one that no other copy is playing."""
        if self.active is not None and self.active.match.winner is None:
            return self.active
        ids = self._playing()
        if len(ids) > 1 or not all(map(_OUR_ID.fullmatch, ids)):  # Only then is the whole history needed.
            superseded = {entry.info.id for entry in self.entries() if entry.is_duplicate}
            ids = [match_id for match_id in ids if match_id not in superseded]
        left = [self.load(match_id) for match_id in ids if not self._is_in_use(match_id)]
        unfinished = [stored for stored in left if stored and stored.match.winner is None]
        return max(unfinished, key=lambda stored: stored.info.updated, default=None)

    def entries(self) -> list[Entry]:
        entries, playing = (index.items() for index in self._indexes)
        for match_id, entry in playing.items():
            entries[match_id] = max(entry, entries.get(match_id, entry), key=lambda each: each.progress)
        entries |= {match_id: entry_of(stored) for match_id, stored in self._unsaved.items()}
        for match_id in entries.keys() & {*playing, self.active and self.active.info.id}:
            entries[match_id] = replace(entries[match_id], is_in_progress=entries[match_id].winner is None)
        return _with_duplicates_marked(entries.values())

    def recover(self) -> None:
        """Brings back each match that another release set aside, if this one can read it."""
        for place in (PLAYING, HISTORY):
            for stray, path in self._folder.strays(place):
                with suppress(OSError, RecordError):
                    stored_from_json(read_document(stray), path.stem, 0)
                    files.move(stray, self._in(HISTORY, new_id()) if path.exists() else path)

    def resume(self, match_id: str) -> StoredMatch | None:
        if self.active is not None and self.active.info.id == match_id:
            return self.active
        stamp = files.stamp_of(self.path(match_id))
        stored = self.load(match_id)
        if stored is None:
            return None
        if match_id not in self._unsaved:
            self._stamps[match_id] = stamp
        if stored.match.winner is None:
            return self.begin(stored)
        # A finished match is only looked at, which any number of copies may do.
        self.release()
        self.active = stored
        return stored

    def begin(self, stored: StoredMatch) -> StoredMatch:
        """Makes a match the active one, and moves the matches that nobody is playing to the history."""
        self.release()
        stored = self.save(stored)
        if stored.match.winner is not None or stored.info.id in self._unsaved:
            return stored  # The match before it is still the one to continue.
        for match_id in self._playing():
            if match_id != stored.info.id and self.load(match_id):  # A newer release's match stays.
                with suppress(OSError), locked(self._folder.lock_path(match_id), patience=0):
                    self._file_under(HISTORY, match_id)
        return stored

    def save(self, stored: StoredMatch) -> StoredMatch:
        self.active = self._unsaved[stored.info.id] = stored
        self.flush()
        return self.active

    def add_to_history(self, stored: StoredMatch) -> None:
        """Replaces any earlier state of that match. The active one stays as it is."""
        if self._read(path := self.path(stored.info.id)):
            self._stamps[stored.info.id] = files.stamp_of(path)
        self._unsaved[stored.info.id] = stored
        self.flush()

    def flush(self) -> None:
        """Write whatever is not on disk, including matches left behind while the disk was full."""
        for stored in list(self._unsaved.values()):
            try:
                try:
                    self._write(stored)
                except Busy:
                    self._write(self._branch(stored))
            except OSError as error:
                self._folder.notices.save_failed("match", self.path(stored.info.id), error)
        if not self._unsaved:
            self._folder.notices.saved("match")

    def release(self) -> None:
        self._lock.close()
        self.active, self._is_locked = None, False

    def _write(self, stored: StoredMatch) -> None:
        """Raises Busy if another copy has the match, or has changed it."""
        match_id, lock_path = stored.info.id, self._folder.lock_path(stored.info.id)
        if stored is self.active:
            if not self._is_locked:
                self._lock.enter_context(locked(lock_path, INSTANT_SECONDS))
                self._is_locked = True
            self._write_locked(stored, PLAYING if stored.match.winner is None else HISTORY)
        else:
            with locked(lock_path, patience=0):
                self._write_locked(stored, HISTORY)
        del self._unsaved[match_id]

    def _write_locked(self, stored: StoredMatch, place: str) -> None:
        match_id = stored.info.id
        path = self.path(match_id)
        if files.stamp_of(path) not in (None, self._stamps.get(match_id)):
            found = _earlier_state(path, stored.match)
            stored = replace(
                stored, info=replace(stored.info, helped=stored.info.helped or found.info.helped)
            )
        self._move_rival(path)
        files.write_atomically(path, files.json_bytes(stored_to_json(stored)))
        self._stamps[match_id] = files.stamp_of(path)
        with suppress(OSError):  # If the move fails, the match is still found where it is.
            self._file_under(place, match_id)

    def _branch(self, stored: StoredMatch) -> StoredMatch:
        self._folder.notices.add(Problem.COPIED, self.path(stored.info.id))
        shared_hands = frozenset(range(len(stored.match.hands)))
        info = replace(stored.info, id=new_id(), origin=Origin.COPY, chosen_deals=shared_hands)
        branch = self._unsaved[info.id] = StoredMatch(info, stored.match)
        del self._unsaved[stored.info.id]
        if stored is self.active:
            self.release()
            self.active = branch
        return branch

    def _file_under(self, place: str, match_id: str) -> None:
        source, target = self.path(match_id), self._in(place, match_id)
        self._move_rival(source)
        if source != target:
            files.move(source, target)

    def _move_rival(self, path: Path) -> None:
        """The further state keeps the match's id, and so its reviews. The other is kept under a new one."""
        rival = self._in(HISTORY if path.parent.name == PLAYING else PLAYING, path.stem)
        if files.stamp_of(rival):
            files.move(rival, self._in(HISTORY, new_id()))

    def _read(self, path: Path) -> StoredMatch | None:
        changed = (files.stamp_of(path) or (0, 0))[0] / 1e9
        with suppress(OSError):
            return self._folder.read(path, lambda document: stored_from_json(document, path.stem, changed))
        return None

    def _is_in_use(self, match_id: str) -> bool:
        try:
            with locked(self._folder.lock_path(match_id), patience=0):
                return False
        except OSError as error:
            return isinstance(error, Busy)

    def _playing(self) -> list[str]:
        return [name.removesuffix(".json") for name in files.stored_names(self._folder.home / PLAYING)]

    def _in(self, place: str, match_id: str) -> Path:
        return self._folder.home / place / f"{match_id}.json"


def _earlier_state(path: Path, match: Match) -> StoredMatch:
    """A file that the match has outgrown, such as a backup, may be written over. Any other raises Busy."""
    with suppress(RecordError):
        found = stored_from_json(read_document(path), path.stem, 0)
        if _continues(match, found.match):
            return found
    raise Busy(str(path))


def _continues(match: Match, earlier: Match) -> bool:
    """Whether a match has every deal and action of another."""
    return len(match.hands) >= len(earlier.hands) and all(
        hand.deal == before.deal and hand.moves[: len(before.moves)] == before.moves
        for hand, before in zip(match.hands, earlier.hands, strict=False)
    )


def _with_duplicates_marked(entries: Iterable[Entry]) -> list[Entry]:
    """The latest first. A restored backup or a sync client can leave one match in two files."""
    copies: dict[object, list[Entry]] = {}
    for entry in entries:
        key = (entry.info.started, entry.first_deal, entry.info.origin, entry.info.chosen_deals)
        copies.setdefault(key, []).append(entry)
    marked = []
    for same in copies.values():
        if len(same) > 1:
            same.sort(key=lambda entry: (entry.progress, entry.is_in_progress, entry.info.id), reverse=True)
        marked += [same[0], *(replace(entry, superseded_by=same[0].info.id) for entry in same[1:])]
    return sorted(marked, key=lambda entry: entry.info.updated, reverse=True)
