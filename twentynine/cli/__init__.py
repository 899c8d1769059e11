"""The `twentynine` command.

Each command is a module with `add_to(commands)`. It imports what it needs only when it runs, so that the
table starts fast and no other command loads pygame.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from twentynine import __version__, collector
from twentynine.cli import console

if TYPE_CHECKING:
    import argparse

BLAS_THREAD_VARIABLES = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns the exit status."""
    for name in BLAS_THREAD_VARIABLES:
        os.environ.setdefault(name, "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    console.prepare_streams()
    if getattr(sys, "frozen", False) and sys.argv[1:]:
        import multiprocessing

        multiprocessing.freeze_support()  # The arena's workers are this same executable.
    console.interrupt_once_for_each_press()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except BrokenPipeError:
        console.silence_output()
        return console.READER_GONE
    except KeyboardInterrupt:
        return console.INTERRUPTED
    return status


def _run(argv: Sequence[str]) -> int:
    if not argv:  # A double click does not wait for the parser, or for the commands that it lists.
        with collector.paused():  # Loading makes no garbage, and each collection would delay the window.
            from twentynine import table

            gc.freeze()
        return table.run()
    args = _parser().parse_args(argv)
    status: int = args.run(args)
    return status


def _parser() -> argparse.ArgumentParser:
    import argparse

    from twentynine.cli import arena, bot, deals, play, replay, review, serve

    parser = argparse.ArgumentParser(
        prog="twentynine", description="Twenty-Nine, the card game. With no command, it opens the table."
    )
    parser.add_argument("--version", action="version", version=f"twentynine {__version__}")
    play.add_to(parser)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]", prog="twentynine")
    for command in (replay, bot, arena, review, deals, serve):
        command.add_to(commands)
    return parser
