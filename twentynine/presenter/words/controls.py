"""The words of the window's own controls, which are no part of the model. Show each through `_`."""

from twentynine.i18n import N_

AWAY = N_("Away")
COPY = N_("Copy")
WHERE_TO_DROP = N_("Drop the card in the middle, or just click it")
MENU = N_("Menu")
RESUME = N_("Back to the game")
SETTINGS = N_("Settings")
KEYS = N_("Keys")
HOME = N_("Home")
SORT = N_("Sort your cards")
OR_DRAG = N_("Or drag a card sideways, to put it where you like.")
