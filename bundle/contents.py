"""What goes into the bundle that no import statement shows, and what stays out."""

import sys
import tomllib
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PACKAGES = ("engine", "game")

SILENCED_HOOKS = ("arcade", "PIL.Image")
"""The first misplaces VERSION and brings fonts and FFmpeg. The second brings every picture format."""

IMPORTED_LATE = {"json_repair", "sqlite3"}
"""The trial of a bundle may never reach these, so the build looks for them."""

_UNUSED = {
    "arcade": "examples gui future",
    "pyglet": "experimental gui model media.codecs.ffmpeg media.codecs.ffmpeg_lib media.codecs.gstreamer "
    "media.codecs.pyogg",
    "PIL": "_avif ImageCms ImageQt ImageShow ImageTk",
}
_OPTIONAL_IMPORTS = (
    "_hashlib bz2 _bz2 cffi curses gymnasium IPython lzma _lzma markdown_it numpy pettingzoo pydoc pygments "
    "readline setuptools ssl _ssl tkinter unittest"
)
"""Libraries import these only if they are there, or for features that we never call."""
_PYGLET_BINDINGS = {"linux": "x11", "win32": "win32", "darwin": "darwin"}
_ARCADE_DATA = ("VERSION", "resources/system/shaders", "resources/system/gamecontrollerdb.txt")
_NOT_DATA = (".py", ".pyc", ".typed", ".playthrough")


def hidden_imports() -> list[str]:
    """Every module of ours, and so whatever a registry imports by name. Arcade finds its back end so too."""
    files = (file.relative_to(CHECKOUT) for name in PACKAGES for file in (CHECKOUT / name).rglob("*.py"))
    ours = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return [*sorted(ours), "arcade.gl.backends.opengl.provider", "crossfiledialog", "PIL.WebPImagePlugin"]


def left_out() -> list[str]:
    unused = [f"{library}.{part}" for library, parts in _UNUSED.items() for part in parts.split()]
    foreign = [f"pyglet.libs.{name}" for system, name in _PYGLET_BINDINGS.items() if system != sys.platform]
    return [*unused, *foreign, *_OPTIONAL_IMPORTS.split()]


def data_files() -> Iterator[tuple[Path, Path]]:
    """Each file, and its folder in the bundle. Ours lie where the wheel has them."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    places = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for source, place in {**places, **{name: name for name in PACKAGES}}.items():
        yield from _files(CHECKOUT / source, Path(place))
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    for name in _ARCADE_DATA:
        yield from _files(Path(arcade.origin).parent / name, Path("arcade", name))


def _files(source: Path, place: Path) -> Iterator[tuple[Path, Path]]:
    if source.is_dir():
        for inner in sorted(source.iterdir()):
            yield from _files(inner, place / inner.name)
    elif source.suffix not in _NOT_DATA:
        yield source, place.parent
