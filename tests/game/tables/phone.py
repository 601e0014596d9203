"""A seat's panes and choices, pressed with no browser."""

from game.library.settings import Settings
from game.tables.memory import TableMemory
from game.tables.table import table_for
from game.tables.upright import THUMB
from game.ui import theme
from game.ui.art import paint_text
from game.ui.geometry import Rect
from game.ui.scene import Scene

_ROUNDING = 0.01


class Phone:
    """The screen of one table. It notes what the table asks of it."""

    now = 0

    def __init__(self, match, position=None, seat=None, **memory):
        position = position or match.history.current
        seat = seat or position.state.mover
        self.can_act = seat == position.state.mover
        self.waiting_for = None if self.can_act else "it is not your turn"
        self.settings, self.memory = Settings(motion=False), TableMemory(**memory)
        self.acted, self.refused, self.explained, self.sheets = [], [], [], []
        self.refuse, self.explain, self.show = self.refused.append, self.explained.append, self.sheets.append
        self.sound = self.focus_on = self.hand_over = lambda _: None
        self.may_interject = lambda player: player == seat
        self.table = table_for(match, position, seat, self)

    def act(self, *events):
        self.acted += events

    def scenes(self):
        for pane in self.table.panes():
            pane.draw(scene := Scene(self.settings), Rect(0, 0, pane.width, pane.height))
            yield pane, scene

    def scene(self):
        """All the panes, one under another."""
        scene, y = Scene(self.settings), 0
        for pane in self.table.panes():
            with scene.within(Rect(0, y, pane.width, pane.height)):
                pane.draw(scene, Rect(0, 0, pane.width, pane.height))
            y += pane.height
        return scene

    def buttons(self):
        commands = self.table.choices().commands
        return [each.control(Rect(0, 0, 0, 0), "button") for each in commands if not each.refusal]

    def controls(self):
        return [control for _, scene in self.scenes() for control in scene.controls.values()] + self.buttons()

    def prompt(self):
        return self.table.choices().prompt

    def press(self, *keys):
        for key in keys:
            next(control for control in self.controls() if control.key == key).act()
        return self

    def tap(self, name):
        """A piece is tapped in its middle, where no other may lie over it."""
        scene = self.scene()
        (found,) = (each for each in (*scene.controls.values(), *self.buttons()) if each.label == name)
        assert not found.refusal
        assert found.key not in scene.controls or scene.control_at(found.rect.centre) is found
        found.act()

    def check_fit(self):
        """Each control has its own key and name and can be hit by a thumb. No text is small or cut short."""
        controls = self.buttons()
        for pane, scene in self.scenes():
            room = Rect(0, 0, pane.width, pane.height)
            for control in scene.controls.values():
                assert min(control.rect.w, control.rect.h) > THUMB - _ROUNDING, control.key
                assert room.union(control.rect.inset(_ROUNDING)) == room, control.key
                assert scene.control_at(control.rect.centre) is control, control.key
                controls.append(control)
            for stamp in scene.stamps:
                if stamp.art.painter is paint_text:
                    text, size, *_ = stamp.art.arguments
                    assert size * stamp.zoom > theme.SMALL - _ROUNDING and stamp.art not in scene.cut, text
        assert len({each.key for each in controls}) == len({each.label for each in controls}) == len(controls)
        assert all(each.label and "{" not in each.label for each in controls)
