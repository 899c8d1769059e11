"""Where the assets are."""

from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

_PACKAGE = Path(__file__).resolve().parent

# A wheel and an executable carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

# An executable unpacks its files at every start, so it has these folders in one archive instead.
PACKED_FOLDERS = ("backs", "cards", "characters/portraits", "places", "sounds", "web")
ARCHIVE = ASSETS / "packed.zip"


def asset_bytes(path: Path) -> bytes:
    """Use it for any file that may be in one of `PACKED_FOLDERS`."""
    archive = _packed().get(path)
    return archive.read(path.relative_to(ASSETS).as_posix()) if archive else path.read_bytes()


def asset_file(path: Path) -> BytesIO:
    return BytesIO(asset_bytes(path))


def every_asset() -> list[Path]:
    return sorted([*_packed(), *(path for path in ASSETS.rglob("*") if path.is_file() and path != ARCHIVE)])


@cache
def _packed() -> dict[Path, ZipFile]:
    if not ARCHIVE.exists():
        return {}
    archive = ZipFile(ARCHIVE)
    return {ASSETS / name: archive for name in archive.namelist()}
