"""The licences of all that the bundle carries, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from bundle.contents import CHECKOUT
from bundle.names import DISTRIBUTION
from bundle.native_code import NOTICES, owners_of

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_PREFACE = """Zero Day comes with the software and the typeface below, each under its own licence.

crossfiledialog and python-bidi are under the GNU LGPL. They are unchanged, and lie among the program's
libraries as separate files, in the folders crossfiledialog and bidi. You may replace them."""


def libraries_of(modules: Iterable[str]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    return [metadata.distribution(name) for name in sorted(names - {DISTRIBUTION}, key=str.lower)]


def licences(libraries: Iterable[metadata.Distribution], binaries: Iterable[Path] = ()) -> str:
    compiled, notices = owners_of(binaries)
    parts = {
        f"Python {sys.version.split()[0]}": _pythons_licence(),
        "Inter": (CHECKOUT / "assets" / "fonts" / "OFL.txt").read_text(encoding="utf-8"),
        **{f"{library.name} {library.version}": _licence(library) for library in (*libraries, *compiled)},
        **{name: (NOTICES / f"{name}.txt").read_text(encoding="utf-8") for name in notices},
    }
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in parts.items())
    return "\n\n\n".join([_PREFACE, *sections]) + "\n"


def _licence(library: metadata.Distribution) -> str:
    files = [
        file
        for file in library.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    ]
    texts = [file.read_text(encoding="utf-8") for file in files] or library.metadata.get_all("License")
    if not texts:
        raise LookupError(f"{library.name} has no licence to carry along")
    return "\n\n".join(texts)


def _pythons_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return file.read_text(encoding="utf-8")
    raise LookupError(f"{sys.base_prefix}: this Python has no LICENSE.txt to carry along")
