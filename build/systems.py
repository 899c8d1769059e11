"""What the spec does for one system alone."""

import platform
import re
import subprocess
import tarfile
from pathlib import Path

BUILD = Path(__file__).parent
Binary = tuple[str, str, str]  # its name in the bundle, its source, and its kind
ENGLISH, UNICODE = 0x0409, 0x04B0


def windows_version(version: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", version)[:3]), 0)
    texts = {
        "CompanyName": "The Twenty-Nine contributors",
        "FileDescription": "Twenty-Nine",
        "FileVersion": version,
        "InternalName": "TwentyNine",
        "LegalCopyright": "MIT licence",
        "OriginalFilename": "TwentyNine.exe",
        "ProductName": "Twenty-Nine",
        "ProductVersion": version,
    }
    table = info.StringTable(
        f"{ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*text) for text in texts.items()]
    )
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )


def stripped(binaries: list[Binary], folder: Path) -> list[Binary]:
    """Without debugging symbols. Stripping breaks some wheels' libraries, but PyNaCl's is mostly symbols."""
    folder.mkdir(parents=True, exist_ok=True)
    result = []
    for name, source, kind in binaries:
        if kind != "SYMLINK" and (name.startswith("nacl/") or "site-packages" not in Path(source).parts):
            smaller = str(folder / name.replace("/", "-"))
            subprocess.run(["strip", "--strip-unneeded", "-o", smaller, source], check=True)
            source = smaller
        result.append((name, source, kind))
    return result


def glibc_needed(files: list[str]) -> str:
    # A link's source is only a name within the bundle.
    real = [file for file in files if Path(file).is_absolute()]
    headers = subprocess.check_output(["objdump", "--private-headers", *real], text=True)
    versions = re.findall(r"\bGLIBC_(\d[\d.]*)", headers)
    return str(max(versions, key=lambda version: [int(part) for part in version.split(".")]))


def linux_archive(executable: Path, version: str) -> None:
    name = f"twentynine-{version}-linux-{platform.machine()}"
    programs = [executable, BUILD / "linux" / "install.sh"]
    others = [
        BUILD / "linux" / "twentynine.desktop",
        BUILD / "icons" / "twentynine.png",
        BUILD.parent / "LICENSE",
    ]
    with tarfile.open(executable.with_name(f"{name}.tar.gz"), "w:gz", compresslevel=1) as archive:
        for file in programs + others:
            member = tarfile.TarInfo(f"{name}/{file.name}")
            member.size, member.mtime = file.stat().st_size, int(file.stat().st_mtime)
            member.mode = 0o755 if file in programs else 0o644
            with file.open("rb") as content:
                archive.addfile(member, content)
