"""A quick trial of a bundle, away from the checkout and with no Python on the path."""

import os
import subprocess
from functools import partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

import click
import msgspec
from PIL import Image
from websockets import Origin, WebSocketException
from websockets.sync.client import connect

from bundle.names import CONSOLE, DISTRIBUTION, WINDOWED
from engine.core.registry import GAME_NAMES
from game.web.protocol import Hello

_PATIENCE_SECONDS = 300


def check(programs: Path, libraries: Path) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        run = partial(_run, scratch, programs / CONSOLE)
        if metadata.version(DISTRIBUTION) not in (told := run("--version")):
            raise click.ClickException(f"that is the wrong version: {told}")
        run("verify", str(libraries / "game" / "_data" / "replays" / "examples"))
        run("puzzles")
        for game in GAME_NAMES:
            run("selfplay", game, "--players", "easy,easy", "--out", game)
            log = str(next((scratch / game).iterdir()).relative_to(scratch))
            run("export", log, f"{game}.png")
            _look_at(scratch / f"{game}.png")
        _run(scratch, programs / WINDOWED, "export", log, "start.gif", "--at", "3")
        _look_at(scratch / "start.gif")
        _visit_a_host(scratch, programs / CONSOLE)


def _run(scratch: Path, program: Path, *words: str) -> str:
    click.echo(f"  {program.name} {' '.join(words)}")
    try:
        return subprocess.run(
            [program, *words],
            cwd=scratch,
            env=_environment(scratch),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            check=True,
        ).stdout
    except subprocess.CalledProcessError as error:
        raise click.ClickException(f"that ended with status {error.returncode}:\n{error.stderr}") from None
    except subprocess.TimeoutExpired:
        raise click.ClickException(f"that did not end in {_PATIENCE_SECONDS} seconds") from None


def _environment(scratch: Path) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return environment | {"PATH": str(scratch), "ZERODAY_HOME": str(scratch)}


def _visit_a_host(scratch: Path, program: Path) -> None:
    words = ["host", "--listen", "127.0.0.1:0"]
    click.echo(f"  {program.name} {' '.join(words)}")
    with subprocess.Popen(
        [program, *words],
        cwd=scratch,
        env=_environment(scratch),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
    ) as host:
        try:
            links = (line.decode().strip() for line in host.stdout or () if line.startswith(b"http://"))
            link, _ = next(links), next(links)  # A QR code has been drawn between them.
            for url in (
                link,
                urljoin(link, "/static/connection.js"),
                urljoin(link, "/static/Inter-Bold.otf"),
            ):
                build_opener(ProxyHandler({})).open(url, timeout=_PATIENCE_SECONDS).close()
            _take_a_seat(link)
        except (OSError, StopIteration, WebSocketException) as error:
            raise click.ClickException(f"that served no page: {error!r}") from None
        finally:
            host.kill()


def _take_a_seat(link: str) -> None:
    """Until pictures come, which only the bundle's own libraries can have made."""
    site, secret = urlsplit(link).netloc, link.rpartition("/")[2]
    with connect(f"ws://{site}/socket", origin=Origin(f"http://{site}"), proxy=None, max_size=None) as socket:
        socket.send(msgspec.json.encode(Hello(secret, key=secret, tab=secret, about={})))
        while not isinstance(socket.recv(_PATIENCE_SECONDS), bytes):
            pass


def _look_at(file: Path) -> None:
    with Image.open(file) as picture:
        if len(picture.convert("L").getcolors() or ()) < 2:
            raise click.ClickException(f"{file.name} is blank")
