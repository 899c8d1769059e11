"""The card table. `Driver` changes how it is played, and `Tabletop` draws a `Position` anywhere."""

from twentynine.table.play.driver import Driver, Offer
from twentynine.table.play.position import HUMAN, Position
from twentynine.table.play.scene import TableScene
from twentynine.table.play.tabletop import Tabletop
from twentynine.table.play.toolbar import KEYS

__all__ = ["HUMAN", "KEYS", "Driver", "Offer", "Position", "TableScene", "Tabletop"]
