"""The table of z3r0d4y."""

from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.screens.visitor import Visitor, taken_over
from engine import Match, load
from engine.core.game import EVERYTHING
from engine.games.z3r0d4y.state import Phase, State
from engine.storage.text import read_text, write_text
from game.library.paths import bundled

_NAMES = {"admin-name": "Ada", "hacker1-name": "Grace", "hacker2-name": "Linus", "hacker3-name": "Joan"}


def _where(name: str, holds: Callable[[State], object], **tags: str) -> Match:
    """A recorded game, up to the first position that suits."""
    whole: Match[Any] = load(bundled("replays") / "z3r0d4y" / f"{name}.zday")
    whole.tags = dict(list(_NAMES.items())[: len(whole.players)])
    whole.tags |= {key.replace("_", "-"): value for key, value in tags.items()}
    position = next(each for each in whole.history.current.line() if holds(each.state))
    return read_text(write_text(whole, position, EVERYTHING))


def _at(phase: Phase, round_number: int) -> Callable[[State], bool]:
    return lambda state: state.phase is phase and state.round >= round_number


def tour(visitor: Visitor) -> Iterator[str]:
    start = visitor.app.start
    start(taken_over("z3r0d4y", "the-fourth-key", 160))
    yield "z3r0d4y"
    start(_where("advanced", _at(Phase.CREDENTIALS, 1)))
    visitor.press("unveil", "card:3", "card:7")
    yield "z3r0d4y-credentials"
    start(_where("advanced", _at(Phase.LANDED, 3)))
    yield "z3r0d4y-four-players"
    visitor.press("menu", "tab:icons")
    yield "z3r0d4y-icons"
    start(_where("advanced", _at(Phase.PROTECT, 2)))
    yield "z3r0d4y-curtain"
    visitor.press("unveil", "notebook")
    yield "z3r0d4y-protect"
    start(_where("admin-wins", _at(Phase.OPERATE, 4), hacker1_seat="easy"))
    visitor.press("operation:progress")
    yield "z3r0d4y-admin"
    start(
        _where(
            "hacker-wins", lambda state: state.phase is Phase.KEYS and len(state.notes) > 2, admin_seat="easy"
        )
    )
    visitor.press("notebook", "deduce", "pencil:3", "pencil:5", "pencil:5")
    visitor.press("card:2", "card:6")
    yield "z3r0d4y-keys"
    for kind in ("hack", "deny"):
        start(_where("hacker-wins", _just_noted(kind), admin_seat="easy"))
        yield f"z3r0d4y-{kind}"
    start(_where("admin-wins", lambda state: state.ended_by))
    visitor.rest(10)
    yield "z3r0d4y-ending"


def _just_noted(kind: str) -> Callable[[State], bool]:
    return lambda state: any(note.kind == kind for note in state.notes)
