"""PyInstaller's steps: two programs over one set of libraries, and on a Mac an app around them."""

import os
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from bundle import contents
from bundle.licences import libraries_of, licences
from bundle.names import CONSOLE, DISTRIBUTION, LICENCES, WINDOWED
from engine.storage.writing import LOG_SUFFIX

_HERE = Path(__file__).parent
_SCRIPTS = {CONSOLE: "start", WINDOWED: "start_windowed"}
_IDENTIFIER = "games.zeroday"
# PyInstaller has Pillow turn this into an .ico or an .icns.
_ICON = str(contents.CHECKOUT / "assets" / "icon.png")


def freeze(scratch: Path) -> None:
    found = _analysed(scratch)
    if missing := contents.IMPORTED_LATE - {name for name, _, _ in found.pure}:
        raise LookupError(f"the bundle would lack {', '.join(sorted(missing))}")
    libraries = libraries_of(name for name, _, _ in found.pure)
    found.datas += _metadata([*libraries, metadata.distribution(DISTRIBUTION)], scratch)
    notice = scratch / LICENCES
    binaries = [Path(source) for _, source, kind in found.binaries if kind != "SYMLINK"]
    text = licences([*libraries, metadata.distribution("crossfiledialog")], binaries)
    notice.write_text(text, encoding="utf-8")
    found.datas.append((LICENCES, str(notice), "DATA"))

    modules = PYZ(found.pure)
    programs = [_program(name, modules, found.scripts) for name in (CONSOLE, WINDOWED)]
    folder = COLLECT(*programs, found.binaries, found.datas, name=WINDOWED)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=f"{WINDOWED}.app",
            icon=_ICON,
            bundle_identifier=_IDENTIFIER,
            version=metadata.version(DISTRIBUTION),
            info_plist=_property_list(),
        )


def _analysed(scratch: Path) -> Any:
    for module in contents.SILENCED_HOOKS:
        (scratch / f"hook-{module}.py").touch()
    if sys.platform == "win32":
        # Conda's Python keeps some of its DLLs here, and PyInstaller looks for them on the path.
        os.environ["PATH"] += f"{os.pathsep}{Path(sys.base_prefix, 'Library', 'bin')}"
    found = Analysis(
        [str(_HERE / f"{script}.py") for script in _SCRIPTS.values()],
        pathex=[str(contents.CHECKOUT)],
        hookspath=[str(scratch)],
        hiddenimports=contents.hidden_imports(),
        excludes=contents.left_out(),
        datas=[(str(file), str(folder)) for file, folder in contents.data_files()],
        # Our source gives a crash report its lines. The LGPL asks that its libraries can be replaced.
        module_collection_mode={
            **dict.fromkeys(contents.PACKAGES, "pyz+py"),
            "crossfiledialog": "py",
            "bidi": "py",
        },
    )
    if sys.platform == "linux":
        # A player's graphics driver needs the player's libGL, libX11 and libstdc++, and not this machine's.
        found.exclude_system_libraries(list_of_exceptions=["libsqlite3*"])
    return found


def _metadata(libraries: list[metadata.Distribution], scratch: Path) -> list[tuple[str, str, str]]:
    """For --version and crash reports. The rest of a dist-info folder would name this machine's paths."""
    entries = []
    for library in libraries:
        folder = f"{library.name.replace('-', '_')}-{library.version}.dist-info"
        file = scratch / folder
        file.write_text(library.read_text("METADATA") or "", encoding="utf-8")
        entries.append((str(Path(folder, "METADATA")), str(file), "DATA"))
    return entries


def _program(name: str, modules: Any, scripts: list[tuple[str, str, str]]) -> Any:
    others = set(_SCRIPTS.values()) - {_SCRIPTS[name]}
    return EXE(
        modules,
        [script for script in scripts if script[0] not in others],
        exclude_binaries=True,
        name=name,
        console=name == CONSOLE,
        icon=None if sys.platform == "linux" else _ICON,
        # The Finder sends a file as an event, which this turns into an argument.
        argv_emulation=name == WINDOWED and sys.platform == "darwin",
    )


def _property_list() -> dict[str, object]:
    kind, description = f"{_IDENTIFIER}.game", f"{WINDOWED} game"
    return {
        "CFBundleExecutable": WINDOWED,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [kind],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": kind,
                "UTTypeDescription": description,
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [LOG_SUFFIX.removeprefix(".")]},
            }
        ],
    }
