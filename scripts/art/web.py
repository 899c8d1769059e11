"""Light copies of the fonts, sounds and textures, for the page that phones fetch."""

# fontTools ships no types.
# mypy: disable-error-code="import-untyped"

import shutil
import subprocess
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from scripts.art.files import ASSETS
from scripts.art.fonts import LATIN, LETTERS, SHARED
from twentynine.languages import LANGUAGES

WEB = ASSETS / "web"
# A browser has other fonts for the rarer letters of names.
COMMON_LATIN = LATIN - set(range(0x100, 0x2000)) | {ord("−")}
# A browser fetches only the scripts that a page shows, so each has a file of its own.
LANGUAGE_NAMES = {ord(letter) for language in LANGUAGES.values() for letter in language.name}
FONT_CUTS = {
    "regular": ("regular", COMMON_LATIN),
    "bold": ("bold", COMMON_LATIN),
    "display": ("display", COMMON_LATIN - set(range(0xA0, 0x100))),
    "regular-bengali": ("regular", LETTERS["Bengali"] | SHARED),
    "bold-bengali": ("bold", LETTERS["Bengali"] | SHARED),
    "regular-devanagari": ("regular-devanagari", LETTERS["Devanagari"] | SHARED),
    "bold-devanagari": ("bold-devanagari", LETTERS["Devanagari"] | SHARED),
    "languages-bengali": ("bold", LETTERS["Bengali"] & LANGUAGE_NAMES),
    "languages-devanagari": ("bold-devanagari", LETTERS["Devanagari"] & LANGUAGE_NAMES),
}
TEXTURE_OPTIONS = {"felt": "-q 40", "wood": "-q 70 -crop 0 0 1024 96"}
SOUND_OPTIONS = "--quiet -m m -V 8 --noreplaygain"


def _cut_font(source: Path, characters: set[int], target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(target)


def _encode(program: str, *arguments: str | Path) -> None:
    if not shutil.which(program):
        raise SystemExit(f"{program} is missing. Debian has it in the packages lame and webp.")
    subprocess.run([program, *arguments], check=True)


def make() -> None:
    for folder in ("fonts", "sounds", "textures"):
        (WEB / folder).mkdir(parents=True, exist_ok=True)
    for name, (source, characters) in FONT_CUTS.items():
        _cut_font(ASSETS / "fonts" / f"{source}.ttf", characters, WEB / "fonts" / f"{name}.woff2")
    for sound in (ASSETS / "sounds").glob("*.wav"):
        _encode("lame", *SOUND_OPTIONS.split(), sound, WEB / "sounds" / f"{sound.stem}.mp3")
    for name, options in TEXTURE_OPTIONS.items():
        picture, target = ASSETS / "textures" / f"{name}.png", WEB / "textures" / f"{name}.webp"
        _encode("cwebp", "-quiet", *options.split(), picture, "-o", target)
