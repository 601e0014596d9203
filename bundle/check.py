"""A quick trial of a bundle, away from the checkout and with no Python on the path."""

import os
import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image

from bundle.names import CONSOLE, DISTRIBUTION, WINDOWED
from engine.core.registry import GAME_NAMES

_PATIENCE_SECONDS = 300


def check(programs: Path, libraries: Path) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        environment |= {"PATH": folder, "ZERODAY_HOME": folder}

        def run(*words: str, program: str = CONSOLE) -> str:
            click.echo(f"  {program} {' '.join(words)}")
            done = subprocess.run(
                [programs / program, *words],
                cwd=scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_PATIENCE_SECONDS,
            )
            if done.returncode:
                raise click.ClickException(f"that ended with status {done.returncode}:\n{done.stderr}")
            return done.stdout

        if metadata.version(DISTRIBUTION) not in (told := run("--version")):
            raise click.ClickException(f"that is the wrong version: {told}")
        run("verify", str(libraries / "game" / "_data" / "replays" / "examples"))
        run("puzzles")
        for game in GAME_NAMES:
            run("selfplay", game, "--players", "easy,easy", "--out", game)
            log = str(next((scratch / game).iterdir()).relative_to(scratch))
            run("export", log, f"{game}.png")
        run("export", log, "start.gif", "--at", "3", program=WINDOWED)
        for name in (*(f"{game}.png" for game in GAME_NAMES), "start.gif"):
            with Image.open(scratch / name) as picture:
                if len(picture.convert("L").getcolors() or ()) < 2:
                    raise click.ClickException(f"{name} is blank")
