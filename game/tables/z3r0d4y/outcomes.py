"""What resolving an operation gives, as numbers in words or in icons."""

from engine.core.words import counted
from engine.games.z3r0d4y.cards import MOST_PROTECTION
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.state import State


def outcome(state: State, name: str, n: int) -> tuple[str, str]:
    """With this N, in the state before it is resolved: with icons, and in words."""
    credits, loss = counted(n, "credit"), f"each Hacker loses up to {counted(n, 'credit')}"
    room = min(n, MOST_PROTECTION - state.protection)
    return {
        "invest": (f"+{n} {{credit}}", f"gain {credits}"),
        "progress": (f"+{n} {{progress}}", f"gain {n} progress"),
        "singularity": (f"+{n} {{progress}}", f"gain {n} progress"),
        "scramble": (
            "4 new {credential}" + f"× {n}" * (n > 1),
            "clear every stack, and swap the credentials" + f" {n} times" * (n > 1),
        ),
        "booster": (f"others +{n} {{card}}", f"other stacks count {counted(n, 'card')} higher"),
        "eject": ("Hackers out", "every Hacker is jacked out"),
        "scan": (f"remove {n} {{pawn}}", f"remove up to {counted(n, 'neutral pawn')}"),
        "purge": (f"wipe {n} {{virus}}", f"uninstall up to {counted(n, 'kind')} of virus"),
        "protection": (f"+{room} {{protection}}", f"gain {counted(room, 'protection token')}"),
        "shell": (f"stack {n} {{card}}", f"stack up to {counted(n, 'card')}"),
        "optimize": (f"{n} {{swap}} of tiles", f"make up to {counted(n, 'swap')} of initiative tiles"),
        "tax": (f"Hackers −{n} {{credit}}", loss),
        "toll": (f"+{n} {{credit}} Hackers −{n}", f"gain {credits}, and {loss}"),
    }[name]


def resolving(state: State, name: str) -> str:
    """In words, with the stack as it is."""
    return outcome(state, name, n_for(state, name, len(state.stack_on(name))))[1]


def prospect(state: State, name: str) -> tuple[str, str, str]:
    """When the operation first gives something, now or with more cards, and its `outcome` then."""
    cards, table = len(state.stack_on(name)), state.setup.components.tables[name]
    for size in range(max(1, cards), len(table) + 1):
        if n := table[size - 1] if name == "booster" else n_for(state, name, size):
            now = "In force" if name == "booster" else "If resolved"
            return now if size == cards else f"With {counted(size, 'card')}", *outcome(state, name, n)
    raise ValueError(f"a full stack on {name} has no N")
