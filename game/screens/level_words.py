"""The computer's levels, as a list offers them for a seat."""

from engine.ai.names import COMPUTER_NAMES
from engine.core.game import LEVELS, AnyGame
from game.library.records.rating import rung
from game.library.setup import level_label


def level_labels(game: AnyGame) -> dict[str, str]:
    labels = {each: f"Computer, {each}" for each in LEVELS if each != "random"}
    also = {rung(game.name, each): f" ({each})" for each in LEVELS} if game.ladder else {}
    return labels | {
        each: f"{level_label(each)}: {COMPUTER_NAMES[each]}{also.get(each, '')}" for each in game.ladder
    }
