"""Actions written in notation, so that a test shows its case."""

import pytest

from engine import IllegalActionError


def helpers_for(game):
    def event(state, action):
        mover = game.to_move(state) or game.players({})[0]
        return game.parse(action if ":" in action else f"{mover}: {action}")

    def after(state, *actions):
        """Each action is by the player to move, unless it names its actor."""
        for action in actions:
            taken = event(state, action)
            if not game.chance_due(state):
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
