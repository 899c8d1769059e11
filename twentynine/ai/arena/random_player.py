"""The weakest yardstick."""

from random import Random

from twentynine.rules import Action, View


class RandomPlayer:
    """Takes any legal action. The same seed and view give the same one."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        return Random(f"{self._seed} {view.cards} {len(view.moves)}").choice(view.legal)
