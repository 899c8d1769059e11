"""The scenes that the app opens by itself."""

from twentynine.table.app import App
from twentynine.table.scene import Scene
from twentynine.table.scenes.home import HomeScene
from twentynine.table.scenes.keys import KeysScene
from twentynine.table.scenes.starting import open_record

__all__ = ["home", "open_record", "show_keys"]


def home(app: App) -> Scene:
    return HomeScene(app)


def show_keys(app: App) -> None:
    if isinstance(app.top, KeysScene):
        app.pop()
    else:
        app.push(KeysScene(app))
