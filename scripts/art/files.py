"""Where the art is read from and written to."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
ICONS = ROOT / "build" / "icons"
DEBIAN_NOTO = "/usr/share/fonts/truetype/noto"


def noto(name: str) -> Path:
    """The source font of that name, such as NotoSans-Bold."""
    path = Path(os.environ.get("NOTO_FONTS", DEBIAN_NOTO)) / f"{name}.ttf"
    if not path.is_file():
        raise SystemExit(f"{path} is missing. Install fonts-noto-core, or set NOTO_FONTS to its folder.")
    return path


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
