"""The two sides of the table's socket: what a feature may change, and what it may use."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pygame import FRect

from twentynine.characters import Expression
from twentynine.presenter.model import Model
from twentynine.rules import Action, Seat
from twentynine.storage import Settings
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.playback import Playback, Viewer
from twentynine.ui.table.sitters import Sitters
from twentynine.ui.widgets import Button, Widget
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.scene import W


class Table(Viewer, Protocol):
    """The part of `TableScene` that its controls and features use. It knows only what its seat may see."""

    app: App
    playback: Playback
    sitters: Sitters
    highlighted: Action | None

    @property
    def bounds(self) -> FRect: ...
    @property
    def layout(self) -> Layout: ...
    @property
    def model(self) -> Model: ...
    @property
    def poses_the_set(self) -> bool: ...

    def add(self, widget: W) -> W: ...
    def find(self, id: str) -> Widget | None: ...
    def focus_on(self, id: str) -> None: ...
    def forget_focus(self) -> None: ...
    def refresh(self) -> None: ...
    def open_menu(self) -> None: ...

    def attempt(self, action: Action) -> None: ...
    def commit(self, action: Action) -> None: ...
    def highlight(self, action: Action | None) -> None: ...
    def refuse(self, reason: str) -> None: ...
    def show_where_to_drop(self) -> None: ...

    def seat(self, sitters: Sitters) -> None: ...
    def say(
        self, seat: Seat, text: str, expression: Expression = Expression.CALM, delay: float = 0
    ) -> None: ...


class Offer(NamedTuple):
    """A button under the result of a hand."""

    id: str
    label: str
    on_press: Callable[[], object]
    key: int | None = None


class Feature:
    """Something that is given to a table, such as hints or a lesson. It overrides the hooks that it needs.

    The table calls its features in the order in which they were given.
    """

    table: Table  # The table sets this before it calls any hook.

    @property
    def waits_for_player(self) -> bool:
        """Whether even a forced action, or passing the offer of a set, is left to the player."""
        return False

    @property
    def holds_table(self) -> bool:
        """While this is true nobody moves, and a finished trick stays on the table."""
        return False

    @property
    def poses_the_set(self) -> bool:
        """Whether the offer of a set is put in the middle of the table, as any other question is."""
        return False

    def settings(self, settings: Settings) -> Settings:
        """The player's settings, as this table is to use them."""
        return settings

    def area(self, room: FRect) -> FRect:
        """The part of the room that the feature leaves for the table."""
        return room

    def allows(self, action: Action) -> bool:
        """False turns back an action that the player chose. `table.commit` can still take it later."""
        return True

    def refusal(self, reason: str) -> str:
        """What to say when the table refuses a card for that reason."""
        return reason

    def on_update(self) -> None:
        """The table has received an update, and has begun to animate it."""

    def on_rest(self) -> None:
        """The animation of the latest update has ended."""

    def on_cover(self) -> None:
        """Another scene now lies over the table."""

    def on_leave(self) -> None:
        """The player has left the table."""

    def build(self) -> None:
        """Adds widgets with `table.add`."""

    def buttons(self) -> list[Button]:
        """Buttons for the row beside the hand. The table places them; only the first has room for a label."""
        return []

    def menu(self) -> list[Button]:
        """Further entries for the table's menu, which places them and closes when one is pressed."""
        return []

    def offers(self) -> list[Offer]:
        """Buttons for the end of a hand. A table has room for four, and the last is the main one."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Draws over the cards."""
