"""The AI players by name."""

from twentynine.ai.beginner import Beginner
from twentynine.ai.player import Player

LEVELS = ("beginner", "casual", "strong", "expert")


def make_player(level: str, seed: int | None = None, think: float | None = None) -> Player:
    """A player of that level. `think` caps the seconds for a decision. Raises ValueError."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    if level == "beginner":
        return Beginner(seed)
    # Imported late, so that the window can open before numpy has loaded.
    from twentynine.ai.expert import Expert
    from twentynine.ai.forgetful import CASUAL, STRONG, Forgetful

    if level == "expert":
        return Expert(seed, think)
    return Forgetful(STRONG if level == "strong" else CASUAL, seed)
