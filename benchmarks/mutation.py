"""The share of small faults in the rules that the recorded games notice. POSIX only.

Each fault is planted in a forked process that has not yet imported its module, so no cache or imported name
can hide it, and nothing on disk changes. See docs/testing.md.
"""

import json
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeVar

import click

from benchmarks.mutants import Mutant, mutants
from engine import GAME_NAMES, find_game, load
from engine.checks.playthrough import SUFFIX
from engine.checks.report import report
from engine.core.registry import game_called, package_of
from game.cli.game_files import games_in

T = TypeVar("T")

MEMORY = Path(".mutation_cache")
PATIENCE = 10
"""A game that takes this many times its usual CPU time, and a second more, is in an endless loop."""


def check(path: Path) -> None:
    # A flaw always fails the report too, which is slow to explain it.
    if failure := load(path, partial=True).flaw or report(path):
        raise AssertionError(failure)


class Recording(NamedTuple):
    path: Path
    digest: str
    seconds: float
    reached: dict[Path, set[int]]
    """The lines of the rules that it runs, those of their import included."""

    def reaches(self, mutant: Mutant) -> bool:
        return not self.reached[mutant.path].isdisjoint(mutant.lines)


def forked(work: Callable[[], T]) -> T | None:
    """The result of the work in a process of its own, or None if that process fails."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        except Exception as error:
            print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as answer:
        data = answer.read()
    os.waitpid(child, 0)
    return pickle.loads(data) if data else None


def rules_of(game: str) -> list[Path]:
    return sorted(Path(*package_of(game).split("."), "rules").glob("*.py"))


def module_of(path: Path) -> str:
    return ".".join(path.with_suffix("").parts)


def digest(paths: Iterable[Path]) -> str:
    return sha256(b"".join(path.read_bytes() for path in paths if path.exists())).hexdigest()[:12]


def survey(game: str, path: Path) -> Recording:
    """Check a recorded game under the true rules, and see which of their lines it runs."""
    reached: dict[Path, set[int]] = {rules: set() for rules in rules_of(game)}
    by_name = {str(rules.resolve()): lines for rules, lines in reached.items()}

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if (lines := by_name.get(frame.f_code.co_filename)) is None:
            return None
        lines.add(frame.f_lineno)
        return trace

    sys.settrace(trace)
    find_game(game)
    start = time.process_time()
    check(path)
    return Recording(path, digest([path, path.with_suffix(SUFFIX)]), time.process_time() - start, reached)


def import_order(game: str) -> list[str]:
    """The modules that the game imports, each after those that it needs."""
    before = set(sys.modules)
    find_game(game)
    for path in rules_of(game):
        import_module(module_of(path).removesuffix(".__init__"))
    return [name for name in sys.modules if name not in before]


def first_to_notice(game: str, mutant: Mutant, recordings: list[Recording]) -> int | None:
    """The index of the first recorded game that fails with the fault, or None if all pass."""
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, resource.getrlimit(resource.RLIMIT_AS)[1]))
    code, true_code, planted = mutant.compiled(), SourceFileLoader.get_code, []

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if name != module_of(mutant.path):
            return true_code(loader, name)
        planted.append(name)
        return code

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    for index, recording in enumerate(recordings):
        try:
            signal.setitimer(signal.ITIMER_PROF, 1 + PATIENCE * recording.seconds)
            find_game(game)
            check(recording.path)
        except (Exception, KeyboardInterrupt):
            if not planted:
                raise
            return index
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    if not planted:
        raise RuntimeError(f"{mutant.path} was imported before its fault was planted")
    return None


def noticed(game: str, mutant: Mutant, recordings: list[Recording], known: dict[str, bool]) -> bool:
    """`known` says, by digest, which recorded games notice this fault. It is added to."""
    reaching = [recording for recording in recordings if recording.reaches(mutant)]
    if any(known.get(recording.digest) for recording in reaching):
        return True
    if not (untried := [recording for recording in reaching if recording.digest not in known]):
        return False
    if not (answer := forked(lambda: [first_to_notice(game, mutant, untried)])):
        raise click.ClickException(f"could not try {mutant}")
    (first,) = answer
    known.update({recording.digest: False for recording in untried[:first]})
    if first is not None:
        known[untried[first].digest] = True
    return first is not None


def measure(game: str, modules: list[Path], corpus: tuple[Path, ...], again: bool) -> str:
    """Print each survivor, and return a sentence that gives the share."""
    recordings = []
    for path in games_in(corpus or (Path("replays", game),)):
        if not (recording := forked(partial(survey, game, path))):
            raise click.ClickException(f"{path} fails with no fault planted")
        recordings.append(recording)
    recordings.sort(key=lambda recording: recording.seconds)

    order, caught, planted = forked(partial(import_order, game)) or [], 0, 0
    MEMORY.mkdir(exist_ok=True)
    for name in order:
        for path in (path for path in modules if module_of(path) == name):
            notes = MEMORY / f"{name}-{digest(rules_of(game))}.json"
            known = json.loads(notes.read_text()) if again and notes.exists() else {}
            for mutant in mutants(path):
                planted += 1
                if noticed(game, mutant, recordings, known.setdefault(str(mutant), {})):
                    caught += 1
                else:
                    reached = any(recording.reaches(mutant) for recording in recordings)
                    print(f"{mutant}{'' if reached else '  [never run]'}", flush=True)
            notes.write_text(json.dumps(known))
        # From here on, every fork has this module ready.
        import_module(name)
    share = f"{caught} of {planted} faults ({caught / max(planted, 1):.1%})"
    return f"{game}: {len(recordings)} recorded games notice {share}"


@click.command()
@click.argument("targets", metavar="[GAME or FILE]...", nargs=-1)
@click.option("--again", is_flag=True, help="Try only the last survivors, against new or changed games.")
@click.option("--corpus", multiple=True, type=Path, help="Games or folders in place of replays/GAME.")
def main(targets: tuple[str, ...], again: bool, corpus: tuple[Path, ...]) -> None:
    """Plant faults in each GAME's rules, or in each FILE of them, and list those that go unnoticed."""
    chosen: dict[str, list[Path]] = {}
    for target in targets or GAME_NAMES:
        found = [
            (game, path)
            for game in GAME_NAMES
            for path in rules_of(game)
            if game == game_called(target) or path.resolve() == Path(target).resolve()
        ]
        if not found:
            raise click.BadParameter(f"{target} is neither a game nor a file in engine/games/*/rules/")
        for game, path in found:
            chosen.setdefault(game, []).append(path)
    for game, modules in chosen.items():
        if not (summary := forked(partial(measure, game, modules, corpus, again))):
            sys.exit(1)
        print(summary, flush=True)


if __name__ == "__main__":
    main()
