"""The names of the kinds of decision."""

from twentynine.coach.themes import Theme
from twentynine.i18n import N_, _

THEMES = {
    Theme.BIDDING: N_("Bidding"),
    Theme.DOUBLING: N_("Doubling"),
    Theme.TRUMP: N_("Trump choice"),
    Theme.SET: N_("The set"),
    Theme.LEADING: N_("Leading"),
    Theme.FOLLOWING: N_("Following"),
    Theme.TRUMPING: N_("Trumping"),
}


def theme_name(theme: Theme) -> str:
    return _(THEMES[theme])
