"""How a scene asks for another without importing it. `screens/navigator.py` answers these requests."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from twentynine.rules import Deal, Rules
from twentynine.storage import Players
from twentynine.storage.tickets import Ticket

if TYPE_CHECKING:
    from twentynine.coach.themes import Theme


class Page(Enum):
    HOME = auto()
    SETUP = auto()
    CHARACTERS = auto()
    LADDER = auto()
    FRIENDS = auto()
    DAILY = auto()
    LESSONS = auto()
    PUZZLES = auto()
    HISTORY = auto()
    PROGRESS = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    KEYS = auto()
    ABOUT = auto()
    UNSAVED = auto()


class Navigation(Protocol):
    def show(self, page: Page) -> None: ...
    def toggle_keys(self) -> None: ...
    def show_rules(self, rules: Rules) -> None: ...
    def new_match(self, deal: Deal | None = None) -> None: ...
    def start_match(self, rules: Rules, players: Players, deal: Deal | None = None) -> None: ...
    def resume(self, match_id: str | None = None) -> None: ...
    def come_back(self, ticket: Ticket) -> None: ...
    def open_record(self, path: Path) -> None: ...
    def open_lesson(self, id: str) -> None: ...
    def open_puzzles(self, theme: Theme | None = None) -> None: ...
