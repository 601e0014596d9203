import pytest

from engine import GAME_NAMES, load
from engine.core.game import ONLOOKER
from game.library.paths import bundled
from game.tables.table import table_for
from game.ui.geometry import Rect
from game.ui.scene import Scene


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_spectator_is_shown_and_told_the_game_and_can_press_nothing(game):
    match = load(min((bundled("replays") / game).glob("*.zday")))
    line = match.history.current.line()
    for position in (*line[:: len(line) // 4], line[-1]):
        table = table_for(match, position, ONLOOKER)
        assert all(table.described().values())
        for pane in table.panes():
            pane.draw(scene := Scene(), Rect(0, 0, pane.width, pane.height))
            assert scene.stamps and not scene.controls, pane.title
