"""A seat's panes and choices, pressed with no browser."""

from engine import load
from game.tables.memory import TableMemory
from game.tables.table import table_for
from game.ui.geometry import Rect
from game.ui.scene import Scene
from tests.game.games import example


def positions(name):
    match = load(example(name, "z3r0d4y"))
    return match, match.history.current.line()


class Upright:
    """The table's screen. It keeps the actions that it is given."""

    now, waiting_for = 0, None

    def __init__(self, match, position, seat=None, **memory):
        seat = seat or position.state.mover
        self.memory, self.acted, self.can_act = TableMemory(**memory), [], seat == position.state.mover
        self.table = table_for(match, position, seat, self)

    def act(self, *events):
        self.acted += events

    def explain(self, words):
        pass

    refuse = explain

    def focus_on(self, key):
        pass

    def hand_over(self, player):
        return None

    def scenes(self):
        for pane in self.table.panes():
            pane.draw(scene := Scene(), Rect(0, 0, pane.width, pane.height))
            yield pane, scene

    def controls(self):
        pieces = [control for _, scene in self.scenes() for control in scene.controls.values()]
        return pieces + [each.control(Rect(0, 0, 0, 0), "button") for each in self.table.choices().commands]

    def press(self, *keys):
        for key in keys:
            next(control for control in self.controls() if control.key == key).act()
        return self
