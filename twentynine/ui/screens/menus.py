"""The screens that need no card table. They load together, after the first frame."""

from twentynine.ui.screens.friends.menu import FriendsScene
from twentynine.ui.screens.history.scene import HistoryScene
from twentynine.ui.screens.history.statistics import StatisticsScene
from twentynine.ui.screens.home.about import AboutScene
from twentynine.ui.screens.home.keys import KeysScene
from twentynine.ui.screens.home.unsaved import UnsavedQuestion
from twentynine.ui.screens.settings.scene import SettingsScene
from twentynine.ui.screens.settings.setup import SetupScene
from twentynine.ui.widgets.navigation import Page

MENUS = {
    Page.SETUP: SetupScene,
    Page.FRIENDS: FriendsScene,
    Page.HISTORY: HistoryScene,
    Page.STATISTICS: StatisticsScene,
    Page.SETTINGS: SettingsScene,
    Page.KEYS: KeysScene,
    Page.ABOUT: AboutScene,
    Page.UNSAVED: UnsavedQuestion,
}
