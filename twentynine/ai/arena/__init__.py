"""Measures players against each other. Each deal is played twice, with the teams swapped."""

from twentynine.ai.arena.deals import DealResult, PlayerFailed, Side, play_deals, play_hand
from twentynine.ai.arena.parallel import play_in_parallel
from twentynine.ai.arena.random_player import RandomPlayer
from twentynine.ai.arena.report import Report, SideReport, compare, summarise

__all__ = [
    "DealResult",
    "PlayerFailed",
    "RandomPlayer",
    "Report",
    "Side",
    "SideReport",
    "compare",
    "play_deals",
    "play_hand",
    "play_in_parallel",
    "summarise",
]
