"""The command that builds the bundle: uv run --group bundle python -m bundle"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bundle.check import check
from bundle.contents import CHECKOUT
from bundle.names import LICENCES, WINDOWED

_SYSTEMS = {"win32": "windows", "darwin": "macos"}


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=CHECKOUT / "dist" / _SYSTEMS.get(sys.platform, sys.platform),
    help=f"Where to put the folder '{WINDOWED}', in place of any earlier one. By default dist/SYSTEM.",
)
def build(out: Path) -> None:
    """Build Zero Day for this system, as a folder that needs no Python, and try it."""
    try:
        from PyInstaller.__main__ import run
    except ImportError:
        raise click.ClickException("PyInstaller is missing: run this with `uv run --group bundle`") from None

    with TemporaryDirectory() as scratch:
        spec = Path(__file__).with_name("zeroday.spec")
        run([str(spec), "--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={scratch}"])
    product = out / WINDOWED
    if sys.platform == "darwin":
        shutil.rmtree(product)  # The app has a copy of it all.
        product = out / f"{WINDOWED}.app"
        programs, libraries = product / "Contents" / "MacOS", product / "Contents" / "Resources"
    else:
        programs, libraries = product, product / "_internal"
        (libraries / LICENCES).rename(product / LICENCES)
    if sys.platform == "linux":
        _strip(libraries)

    click.echo("Trying the bundle:")
    check(programs, libraries)
    size = sum(file.lstat().st_size for file in product.rglob("*") if file.is_file())
    click.echo(f"{product}: {size / 1e6:.0f} MB, and it passed its check.")


def _strip(libraries: Path) -> None:
    """Of debugging data. PyInstaller's own `strip` would change bidi, which Licences.txt calls unchanged."""
    files = [*libraries.rglob("*.so"), *libraries.glob("libpython*")]
    chosen = [file for file in files if not file.is_symlink() and file.parent.name != "bidi"]
    subprocess.run(["strip", "--strip-debug", *chosen], check=True)


if __name__ == "__main__":
    build()
