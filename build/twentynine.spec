"""PyInstaller's recipe for all three systems. Run it with `python scripts/run.py build`."""

# PyInstaller supplies Analysis, EXE and the rest.
# ruff: noqa: F821, E402
import os
import shutil
import sys
from pathlib import Path
from textwrap import indent
from zipfile import ZIP_DEFLATED, ZipFile

BUILD = Path(SPECPATH)
ROOT = BUILD.parent
sys.path[:0] = [str(BUILD), str(ROOT)]

import anyascii
import licences
import systems

from scripts import catalogues
from twentynine import __version__
from twentynine.resources import ARCHIVE, PACKED_FOLDERS

# A single file unpacks all that it holds at every start, so whatever the game never imports stays out.
UNUSED = [
    *("_uuid", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "curses", "readline"),
    *("doctest", "ftplib", "pdb", "pydoc", "pydoc_data", "sqlite3", "tkinter", "unittest"),
    *("xmlrpc", "pkg_resources", "setuptools", "torch", "yaml", "cffi", "pycparser"),
    *("numpy.distutils", "numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("pygame._camera", "pygame.camera", "pygame.docs", "pygame.examples", "pygame.midi", "pygame.pypm"),
    *("pygame._freetype", "pygame.freetype", "pygame.ftfont", "pygame.tests"),
]
ZIPPED = (".npz", ARCHIVE.name)

catalogues.compile_changed()
work = Path(workpath)
# Its 640 tables would each be unpacked at every start, so start.py imports it from one archive instead.
spelling = shutil.make_archive(str(work / "anyascii"), "zip", Path(anyascii.__file__).parents[1], "anyascii")
analysis = Analysis(
    [os.environ.get("TWENTYNINE_ENTRY", str(BUILD / "start.py"))],  # The benchmark has its own.
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "twentynine/assets"), (spelling, ".")],
    hiddenimports=["_cffi_backend", "plistlib", "importlib.resources"],  # PyNaCl's C code imports the first.
    excludes=[*UNUSED, "anyascii"],
)
# Windows 10 has its own C runtime, and ignores a bundled one.
analysis.binaries = [
    binary for binary in analysis.binaries if not binary[0].lower().startswith(("api-ms-win-", "ucrtbase"))
]
# zeroconf's compiled modules only add speed, which one table does not need, so their sources stand in.
for compiled in [binary for binary in analysis.binaries if Path(binary[0]).parts[0] == "zeroconf"]:
    name, source = (Path(path).with_name(Path(path).name.partition(".")[0]) for path in compiled[:2])
    analysis.binaries.remove(compiled)
    analysis.pure.append((".".join(name.parts).removesuffix(".__init__"), f"{source}.py", "PYMODULE"))
analysis.datas = [data for data in analysis.datas if not data[0].endswith(".po")]
with ZipFile(work / ARCHIVE.name, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
    for data in sorted(analysis.datas):
        name = Path(data[0]).as_posix().removeprefix("twentynine/assets/")
        if name.startswith(tuple(f"{folder}/" for folder in PACKED_FOLDERS)):
            archive.write(data[1], name)
            analysis.datas.remove(data)
analysis.datas.append((str(Path("twentynine/assets", ARCHIVE.name)), archive.filename, "DATA"))
if sys.platform != "darwin":  # PyInstaller does not compress this kind a second time.
    analysis.datas = [(*data[:2], "ZIPFILE") if data[0].endswith(ZIPPED) else data for data in analysis.datas]
for file in licences.collect([source for _, source, _ in analysis.binaries], work / "licences"):
    analysis.datas.append((str(Path("twentynine/assets/licences", file.name)), str(file), "DATA"))
# PyInstaller's hook loads multiprocessing at every start, but only a worker needs it, and that has arguments.
for place, (name, source, kind) in enumerate(analysis.scripts):
    if name == "pyi_rth_multiprocessing":
        hook, guarded = Path(source).read_text(encoding="utf-8"), work / f"{name}.py"
        guarded.write_text(f"import sys\nif sys.argv[1:]:\n{indent(hook, '    ')}", encoding="utf-8")
        analysis.scripts[place] = name, str(guarded), kind
program = [PYZ(analysis.pure), analysis.scripts]

if sys.platform == "darwin":
    # An .app is one thing to its user already, and starts faster for not being packed.
    executable = EXE(*program, exclude_binaries=True, name="twentynine", console=False)
    BUNDLE(
        COLLECT(executable, analysis.binaries, analysis.datas, name="twentynine-macos"),
        name="TwentyNine.app",
        icon=str(BUILD / "icons" / "twentynine.icns"),
        bundle_identifier="games.twentynine",
        version=__version__,
        info_plist={
            "CFBundleDisplayName": "Twenty-Nine",
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSBonjourServices": ["_twentynine._tcp"],
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To host a table for friends nearby, or to find theirs.",
        },
    )
elif sys.platform == "win32":
    EXE(
        *program,
        analysis.binaries,
        analysis.datas,
        name="TwentyNine",
        console=False,
        upx=False,
        icon=str(BUILD / "icons" / "twentynine.ico"),
        manifest=(BUILD / "windows" / "manifest.xml").read_text(encoding="utf-8"),
        version=systems.windows_version(__version__),
    )
else:
    binaries = systems.stripped(analysis.binaries, work / "stripped")
    executable = EXE(*program, binaries, analysis.datas, name="twentynine", upx=False)
    systems.linux_archive(Path(executable.name), __version__)
    print(
        f"It needs glibc {systems.glibc_needed([executable.name, *(source for _, source, _ in binaries)])}."
    )
