"""Answers for the AI players at once, so that what a test sees does not depend on a thread's timing."""


class InstantThinker:
    """Takes the place of a session's `Thinker`. A player's error is raised, where that one would log it."""

    def __init__(self, wake):
        self._wake, self._answer = wake, None

    @property
    def is_asked(self):
        return self._answer is not None

    def ask(self, player, view):
        self._answer = player.choose(view)
        self._wake()

    def forget(self):
        self._answer = None

    def answer(self):
        answer, self._answer = self._answer, None
        return answer
