"""The launcher's commands."""

import os
import subprocess
import sys
from pathlib import Path

from scripts import catalogues
from scripts.launcher import builds
from scripts.launcher.environments import ROOT, Failure, requirements, run, virtual_environment

INTERRUPTED = 130
BUILDS = {(): builds.native, ("portable",): builds.portable, ("windows",): builds.windows}
ON_EVERY_CORE = ("--numprocesses=auto", "--dist=worksteal")  # A later `-n 0` overrides this.
CHECKS = (
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
)


def main(arguments: list[str], usage: str) -> int:
    try:
        match arguments:
            case ["test", *rest]:
                python = virtual_environment("test", requirements("test"))
                return _call(python, ["-m", "pytest", *ON_EVERY_CORE, *rest], ROOT)
            case ["lint"]:
                python = virtual_environment("lint", requirements("test", "lint"))
                return max(abs(_call(python, check, ROOT)) for check in CHECKS)
            case ["build", *rest] if tuple(rest) in BUILDS:
                print(f"Built {BUILDS[tuple(rest)]()}")
                return 0
            case ["build" | "lint", *_]:
                print(usage, file=sys.stderr)
                return 2
            case ["-h" | "--help"]:
                print(usage, flush=True)
        return _play(arguments)
    except (Failure, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _play(arguments: list[str]) -> int:
    python = virtual_environment("play", requirements("translate"))
    if catalogues.changed():
        run([python, "-m", "scripts.catalogues"])
    command = ["-P", "-m", "twentynine", *arguments]
    if sys.platform != "win32":
        # The game takes this process's place, so that signals reach it.
        os.execve(python, [str(python), *command], _variables())
    return _call(python, command, Path.cwd())


def _call(python: Path, arguments: list[str], folder: Path) -> int:
    return subprocess.call([python, *arguments], cwd=folder, env=_variables())


def _variables() -> dict[str, str]:
    """The environments hold only dependencies: the game itself runs from the checkout."""
    return {**os.environ, "PYTHONPATH": str(ROOT)}
