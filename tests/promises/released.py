"""What release 5d75ce9 wrote and printed, and ways to hold today's program to it."""

import gzip
import json
import os
import shutil
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from game.cli import zeroday

RELEASED = Path(__file__).with_name("5d75ce9")


@cache
def recorded(stem):
    return json.loads(gzip.decompress((RELEASED / f"{stem}.json.gz").read_bytes()))


def restore_home(home):
    """Git keeps no times of change, and that release placed games by them."""
    shutil.copytree(RELEASED / "home", home, dirs_exist_ok=True)
    for name, time in recorded("home")["times"].items():
        os.utime(home / name, ns=(time, time))


def files_in(folder):
    """The bytes and the time of change of each, by its path in the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def printed(*arguments):
    result = CliRunner().invoke(zeroday, list(map(str, arguments)), catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, ""), result.stderr
    return result.stdout


def printed_json(*arguments):
    return [json.loads(line) for line in printed(*arguments, "--json").splitlines()]


def without_new_keys(found, old):
    """JSON may gain keys. A table of players, cells or the like may not gain rows."""
    if isinstance(found, dict) and isinstance(old, dict):
        return {
            key: value if _gains_rows(key, value, old[key]) else without_new_keys(value, old[key])
            for key, value in found.items()
            if key in old
        }
    if isinstance(found, list) and isinstance(old, list) and len(found) == len(old):
        return list(map(without_new_keys, found, old))
    return found


def _gains_rows(key, found, old):
    is_table = key in ("players", "board", "head_to_head", "with_partner") or key.startswith("by_")
    return is_table and isinstance(found, dict) and found.keys() != old.keys()


def assert_the_records_are_as_they_were():
    (found,), old = printed_json("stats"), recorded("home")["stats"]
    assert without_new_keys(found["players"], old["players"]) == old["players"]
    assert list(found["players"]) == list(old["players"])
    assert found["unnamed_games"] == old["unnamed_games"]
