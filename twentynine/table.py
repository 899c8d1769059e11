"""Opens the card table: puts the store, the window and the screens together."""

from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from twentynine.rules import Deal
from twentynine.storage import start_error_log
from twentynine.storage.write_behind import BackgroundStore
from twentynine.ui import launch
from twentynine.ui.platform.memory import share_one_heap
from twentynine.ui.screens.navigator import Navigator
from twentynine.ui.screens.warming import warm_up
from twentynine.ui.widgets.app import App

__all__ = ["run"]


def run(
    *,
    deal: Deal | None = None,
    record: Path | None = None,
    lang: str | None = None,
    size: tuple[int, int] | None = None,
) -> int:
    """Opens the window, and gives the exit status when it is closed."""
    share_one_heap()
    start_error_log()
    with BackgroundStore() as store, ExitStack() as window:
        try:
            display = window.enter_context(closing(launch.open_display(size, store.settings)))
            app = App(display, store, Navigator, lang)
            app.post(lambda: app.post(lambda: warm_up(app)))  # Posted twice, it runs in the second frame.
            if record is not None:
                app.post(partial(app.navigator.open_record, record))
            elif deal is not None:
                app.post(partial(app.navigator.new_match, deal))
            elif ticket := store.tickets.interrupted():
                app.post(partial(app.navigator.come_back, ticket))
            launch.play(app)
        except Exception as error:
            return launch.give_up(store, error)
    return 0
