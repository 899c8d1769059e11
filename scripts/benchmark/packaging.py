"""Builds the game and the minimal program from the one spec, so that they are packaged the same way."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "dist" / "benchmark"
GAME, MINIMAL = FOLDER / "game" / "twentynine", FOLDER / "minimal" / "twentynine"
PORTABLE = ROOT / ".venv-portable"


def build_game() -> None:
    """The game as players get it, but with the probe added."""
    _build(ROOT, GAME, "start.py")


def build_minimal() -> None:
    """From a copy of build/, with another first line of Python and no assets."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        shutil.copytree(ROOT / "build", root / "build")
        for name in ("assets/locale", "scripts", "twentynine"):
            (root / name).mkdir(parents=True)
        for name in ("LICENSE", "pyproject.toml", "scripts/catalogues.py"):
            shutil.copy(ROOT / name, root / name)
        for name in ("__init__.py", "resources.py"):
            shutil.copy(ROOT / "twentynine" / name, root / "twentynine")
        _build(root, MINIMAL, "minimal.py")


def _build(root: Path, program: Path, entry: str) -> None:
    """With the Python of `run.py build portable` if that has been run, since it is what players get."""
    python, variables = Path(sys.executable), dict(os.environ)
    variables["TWENTYNINE_ENTRY"] = str(Path(__file__).with_name(entry))
    if PORTABLE.exists():
        python, variables["LD_LIBRARY_PATH"] = PORTABLE / "bin" / "python", str(PORTABLE / "lib")
    folders = ["--distpath", str(program.parent), "--workpath", str(program.parent / "work")]
    command = ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *folders, "build/twentynine.spec"]
    subprocess.run([python, *command], cwd=root, env=variables, stdout=sys.stderr, check=True)
