"""Whose code is in each compiled file. A wheel's or Python's own licence may not name what was built in."""

import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

NOTICES = Path(__file__).with_name("notices")
_HELD_BY = {
    "Chipmunk2D": r"_chipmunk",
    "expat": r"pyexpat|_elementtree|(lib)?expat",
    "HarfBuzz": r"_harfbuzz",
    "libffi": r"_ctypes|_cffi_backend|(lib)?ffi",
    "libmpdec": r"_decimal|libmpdec",
    "Microsoft C runtime": r"vcruntime|msvcp|ucrtbase|api-ms-win",
    "SQLite": r"(_|lib)?sqlite3",
    "zlib": r"zlib|libz\.",
}
"""For each notice, how the names of the files that need it start."""
_PYTHONS_OWN = re.compile(r"(lib)?python(3[\d.]*(so|dll|dylib).*)?$", re.IGNORECASE)


def owners_of(binaries: Iterable[Path]) -> tuple[list[metadata.Distribution], list[str]]:
    """The libraries that brought these files, and the further notices. Refuses a file of unknown origin."""
    installed = {
        Path(str(file.locate())).resolve(): library
        for library in metadata.distributions()
        for file in library.files or ()
        if file.suffix not in (".py", ".pyc")
    }
    libraries, notices = {}, set()
    for file in binaries:
        needed = {name for name, start in _HELD_BY.items() if re.match(start, file.name, re.IGNORECASE)}
        notices |= needed
        if library := installed.get(file.resolve()):
            libraries[library.name] = library
        elif not (needed or _is_pythons(file)):
            raise LookupError(f"{file} has no licence to carry along: add one to {NOTICES}")
    return [*libraries.values()], sorted(notices, key=str.lower)


def _is_pythons(file: Path) -> bool:
    return file.parent.name == "lib-dynload" or file.suffix == ".pyd" or bool(_PYTHONS_OWN.match(file.name))
