"""Collects the licence of everything that goes into the executable."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

BUILD = Path(__file__).parent
# PyInstaller's bootloader is bundled too. tqdm brings colorama on Windows alone.
PACKAGES = ["pygame-ce", "numpy", "platformdirs", "filelock", "tqdm", "pyinstaller"]
PACKAGES += ["websockets", "zeroconf", "ifaddr", "truststore", "PyNaCl", "cffi", "asn1crypto", "segno"]
PACKAGES += ["anyascii", "idna", "orjson"]
PACKAGES += ["colorama"] if sys.platform == "win32" else []
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl)[\w-]*(\.0|\.txt|\.md)?$", re.IGNORECASE)


def collect(binaries: list[str], folder: Path) -> list[Path]:
    """Writes a text file for each part of the bundle. `binaries` are the sources of its libraries."""
    libraries = [Path(path) for path in binaries if Path(path).is_absolute() and "site-packages" not in path]
    texts = {
        "Twenty-Nine": _joined([BUILD.parent / "LICENSE"]),
        "Python": _python(),
        "pygame-libraries": _joined([BUILD / "pygame-libraries.txt"]),
        **{name: _package(name) for name in PACKAGES},
        **dict(_conda_libraries(libraries)),
        **dict(_debian_libraries(libraries)),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return [folder / f"{name}.txt" for name in texts]


def _joined(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)


def _python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [file for folder in folders for file in folder.glob("LICENSE*.txt")]
    if not files:
        raise SystemExit(f"Python's licence is not in {folders[0]}, and the executable has to carry it.")
    return f"Python {sys.version.split()[0]}\n\n{_joined(files[:1])}"


def _package(name: str) -> str:
    package = metadata.distribution(name)
    files = [Path(str(file.locate())) for file in package.files or () if LICENCE_FILE.search(file.name)]
    if not files:
        raise SystemExit(f"{name} has no licence file, and the executable has to carry one.")
    return f"{name} {package.version}\n\n{_joined(sorted(files, key=lambda file: len(file.parts)))}"


def _conda_libraries(libraries: list[Path]) -> Iterator[tuple[str, str]]:
    prefix = Path(sys.base_prefix)
    bundled = {
        path.relative_to(prefix).as_posix().lower() for path in libraries if path.is_relative_to(prefix)
    }
    for path in prefix.glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        if "python" not in package["name"] and bundled & {file.lower() for file in package["files"]}:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            files = [file for file in sorted(folder.rglob("*")) if LICENCE_FILE.search(file.name)]
            files += [prefix / file for file in package["files"] if file.startswith("share/licenses/")]
            heading = f"{package['name']} {package['version']}\nLicence: {package.get('license')}"
            yield package["name"], f"{heading}\n\n{_joined(filter(Path.is_file, files))}"


def _debian_libraries(libraries: list[Path]) -> Iterator[tuple[str, str]]:
    system = [path.resolve() for path in libraries if str(path).startswith(("/lib", "/usr/lib"))]
    if not system or shutil.which("dpkg-query") is None:
        return
    # A package may list a file under /lib that is found under /usr/lib.
    patterns = ["*" + str(path).removeprefix("/usr") for path in system]
    owners = subprocess.run(
        ["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False
    )
    for name in {line.split(":")[0] for line in owners.stdout.splitlines()}:
        notice = Path("/usr/share/doc", name, "copyright")
        if notice.is_file():
            yield name, _joined([notice])
