"""Actions written in notation, so that a test shows its case."""

import pytest

from engine import IllegalActionError
from engine.ai.advice import advise
from engine.match.view import SeatView


def helpers_for(game):
    def event(state, action):
        mover = state.mover or game.players({})[0]
        return game.parse(action if ":" in action else f"{mover}: {action}")

    def after(state, *actions):
        """Each action is by the player to move, unless it names its actor."""
        for action in actions:
            taken = event(state, action)
            if not state.chance_due:
                known = (
                    *game.legal(state),
                    *game.interjections(state, taken.actor),
                    game.resignation(state, taken.actor),
                )
                assert taken in known, f"{action} is not listed"
            state = game.apply(state, taken)
        return state

    def refusal(state, action):
        refused = event(state, action)
        assert refused not in game.legal(state)
        with pytest.raises(IllegalActionError) as caught:
            game.apply(state, refused)
        return str(caught.value)

    def legal(state, verb=""):
        return sorted(text for text in map(str, game.legal(state)) if text.startswith(verb))

    return event, after, refusal, legal


def advice_in(game, seen, level, seed):
    """For a view of a position that was set up directly, and so has no past."""
    view = SeatView(game.name, seen.mover, seen, 0, (), (), (), tuple(game.legal(seen)))
    return advise(view, level, seed)


def watch(game, monkeypatch):
    """A list that gains each transition that the game's machines take."""
    taken = []

    def watched(machine, decide):
        def deciding(phase, trigger, holding):
            dest, rule = decide(phase, trigger, holding)
            taken.append((machine, phase, trigger, rule))
            return dest, rule

        return deciding

    for machine in game.machines:
        monkeypatch.setattr(machine, "decide", watched(machine, machine.decide))
    return taken
