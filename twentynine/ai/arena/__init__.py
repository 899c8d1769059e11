"""Measures players against each other. Each deal is played twice, with the teams swapped."""

from twentynine.ai.arena.deals import DealResult, PlayerFailed, Side, play_deals
from twentynine.ai.arena.random_player import RandomPlayer
from twentynine.ai.arena.report import Report, compare, summarise

__all__ = [
    "DealResult",
    "PlayerFailed",
    "RandomPlayer",
    "Report",
    "Side",
    "compare",
    "play_deals",
    "summarise",
]
