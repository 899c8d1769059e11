"""The table of a match that runs in this program."""

from collections.abc import Callable, Sequence

from twentynine.session.connection import Connection, Controls
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import Sitters
from twentynine.ui.widgets.app import App


def local_table(
    app: App,
    connection: Connection,
    features: Sequence[Feature],
    sitters: Sitters | None = None,
    on_escape: Callable[[], object] | None = None,
) -> TableScene:
    """It shows what a control has done without waiting for its time."""
    table = TableScene(app, connection, features, sitters, on_escape)

    def catch_up(step: int) -> None:
        while table.playback.latest.step < step:
            table.playback.receive()

    assert isinstance(connection, Controls)
    connection.watch(catch_up)
    return table
