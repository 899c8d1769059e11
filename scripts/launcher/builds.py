"""The three ways to run build/twentynine.spec. Each returns the executable."""

import os
import platform
import sys
from collections.abc import Sequence
from pathlib import Path

from scripts.launcher.environments import (
    PIP_INSTALL,
    ROOT,
    Failure,
    ensure,
    requirements,
    run,
    tool,
    virtual_environment,
)

DIST = ROOT / "dist"
CONDA_PYTHON = "3.11"  # From 3.12, `platform` asks WMI, which crashes Wine 8.
OLDEST_GLIBC = "2.17"
# pip reads a package's conditions for the system that it runs on, and so would miss these.
WINDOWS_PACKAGES = ("pefile", "pywin32-ctypes", "colorama")
# Later releases call crealf, which Wine 8 lacks: they crash it, in the build and in the game.
NUMPY_FOR_WINE = "numpy==2.2.1"


def native() -> Path:
    run([virtual_environment("build", requirements("package")), *_pyinstaller("native")])
    return DIST / {"win32": "TwentyNine.exe", "darwin": "TwentyNine.app"}.get(sys.platform, "twentynine")


def portable() -> Path:
    """conda-forge's Python and C++ library, and manylinux2014 wheels, all ask for the same old glibc."""
    folder = ROOT / ".venv-portable"
    python = folder / "bin" / "python"
    site = folder / "lib" / f"python{CONDA_PYTHON}" / "site-packages"
    _conda_environment(folder, python, site, "linux-64", "manylinux2014_x86_64", ["libstdcxx"], [])
    run([python, *_pyinstaller("portable")], {"LD_LIBRARY_PATH": str(folder / "lib")})
    return DIST / "twentynine"


def windows() -> Path:
    wine = tool("wine", "On Debian or Ubuntu: sudo apt install wine")
    folder = ROOT / ".venv-windows"
    python, site = folder / "python.exe", folder / "Lib" / "site-packages"
    _conda_environment(folder, python, site, "win-64", "win_amd64", [], [*WINDOWS_PACKAGES, NUMPY_FOR_WINE])
    variables = {
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or Wine stops to offer .NET and a browser.
        # Without this, PyInstaller leaves out conda's DLLs with only a warning.
        "WINEPATH": "Z:" + str(folder / "Library" / "bin").replace("/", "\\"),
    }
    run([wine, "winecfg", "-v", "win10"], variables)
    run([wine, python, *_pyinstaller("windows")], variables)
    return DIST / "TwentyNine.exe"


def _pyinstaller(name: str) -> list[str]:
    """Its work goes under dist/, since build/ is source. Relative paths suit Wine too."""
    folders = ["--distpath", "dist", "--workpath", f"dist/work/{name}"]
    return [
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        *folders,
        "build/twentynine.spec",
    ]


def _conda_environment(
    folder: Path,
    python: Path,
    site: Path,
    conda_platform: str,
    wheel_platform: str,
    conda_packages: Sequence[str],
    wheels: Sequence[str],
) -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        raise Failure("this build is made on x86-64 Linux. Here, use: run.py build")
    conda = ["--platform", conda_platform, f"python={CONDA_PYTHON}", *conda_packages]
    target = ["--platform", wheel_platform, "--python-version", CONDA_PYTHON, "--only-binary=:all:"]
    pip = [*target, *requirements("package"), *wheels]

    def make() -> None:
        micromamba = tool("micromamba", "See https://mamba.readthedocs.io")
        create = ["create", "--quiet", "--yes", "--prefix", str(folder), "--channel", "conda-forge"]
        run([micromamba, *create, *conda], {"CONDA_OVERRIDE_GLIBC": OLDEST_GLIBC})
        installer = virtual_environment("pip", ["pip"])
        run([installer, "-m", "pip", *PIP_INSTALL, "--upgrade", "--no-compile", "--target", site, *pip])

    ensure(folder, python, [*conda, *pip], make)
