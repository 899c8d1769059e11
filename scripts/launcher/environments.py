"""Environments that make themselves, and remake themselves when they are unfinished or out of date."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

ROOT = Path(__file__).resolve().parents[2]
PIP_INSTALL = ("install", "--quiet", "--disable-pip-version-check", "--prefer-binary")

Command = Sequence[str | Path]


class Failure(Exception):
    """The message says what to do about it."""


def run(command: Command, variables: Mapping[str, str] | None = None) -> None:
    """A step of preparation. It keeps off the standard streams, which may be a bot's."""
    environment = {**os.environ, **(variables or {})}
    # Through a pipe, since Python under Wine cannot start when its output is a file.
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, errors="replace"
    ) as step:
        for line in step.stdout or ():
            sys.stderr.write(line)
    if step.returncode:
        raise Failure(f"this step failed with status {step.returncode}: {' '.join(map(str, command))}")


def requirements(*extras: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(name for extra in extras for name in optional[extra])]


def ensure(folder: Path, python: Path, recipe: Sequence[str], make: Callable[[], None]) -> None:
    """The recipe is written down last, so an install that was interrupted is never taken for a whole one."""
    receipt, wanted = folder / "recipe.txt", "\n".join([str(folder), *recipe]).encode(errors="replace")
    if python.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Setting up {folder.name}. This is done once, and needs the internet.", file=sys.stderr)
    receipt.unlink(missing_ok=True)
    if folder.exists():
        shutil.rmtree(folder)
    make()
    receipt.write_bytes(wanted)


def virtual_environment(name: str, packages: Sequence[str]) -> Path:
    """Returns its Python."""
    folder = ROOT / f".venv-{name}"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def make() -> None:
        if importlib.util.find_spec("ensurepip"):
            run([sys.executable, "-m", "venv", folder])
            run([python, "-m", "pip", *PIP_INSTALL, *packages])
        elif importlib.util.find_spec("pip"):
            run([sys.executable, "-m", "venv", "--without-pip", folder])
            run([sys.executable, "-m", "pip", "--python", python, *PIP_INSTALL, "pip", *packages])
        else:
            raise Failure("this Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")

    ensure(folder, python, [sys.version, sys.base_prefix, *packages], make)
    return python


def tool(name: str, source: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise Failure(f"this needs {name}, which is not on the PATH. {source}")
    return found
