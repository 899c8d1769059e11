"""A mistake in one of the game's own text files, which players are invited to correct."""

from pathlib import Path


class TextFileError(ValueError):
    """`str()` names the file, the line and the cause."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


def line_of(text: str, *marks: str) -> int | None:
    """The line of the last mark, where each is sought from the one before."""
    place = 0
    for mark in marks:
        if (place := text.find(mark, place)) < 0:
            return None
    return text.count("\n", 0, place + 1) + 1
