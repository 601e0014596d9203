"""All that a page shows at one moment. It is frozen, so any thread may read it."""

from functools import cached_property

from engine.core.values import Value
from game.ui.geometry import Point, Rect
from game.ui.stamps import Stamp


class _Part(Value, omit_defaults=True):
    pass


class Drawing:
    """Stamps, which become pictures only at the size of some device."""

    def __init__(self, stamps: tuple[Stamp, ...]) -> None:
        self.stamps = stamps

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawing) and self.stamps == other.stamps

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Each spectator's feed looks it up."""
        return hash(self.stamps)


class Button(_Part):
    key: str
    name: str
    tip: str = ""
    rect: Rect | None = None
    """Where it lies over a panel's picture. With none, it is a button in words."""
    primary: bool = False
    offered: bool = False
    """Whether it leads on to a legal action."""
    hinted: bool = False
    refused: bool = False
    repeats: bool = False
    pointer_only: bool = False


class Panel(_Part):
    title: str
    width: float
    height: float
    drawing: Drawing
    buttons: tuple[Button, ...]
    titled: bool = False
    focus: Point | None = None
    words: str = ""
    """What is written in the picture, where nothing else tells it."""


class Section(_Part):
    heading: str
    lines: tuple[str, ...]


class Dialog(_Part):
    title: str
    sections: tuple[Section, ...]
    panel: Panel | None
    buttons: tuple[Button, ...]
    closable: bool


class Snapshot(_Part):
    revision: int
    who: str
    status: str
    yours: bool
    """Whether the game waits for this seat."""
    over: bool
    clocks: tuple[str, ...]
    """In words. It is for the table to draw them."""
    absent: str
    tools: Panel | None
    panels: tuple[Panel, ...]
    prompt: str
    choices: tuple[Button, ...]
    notice: str
    dialog: Dialog | None
    described: tuple[Section, ...]
    log: tuple[str, ...]
    focus: str | None
    """Where a keyboard should go next."""
    keys: tuple[str, ...]
    """The shortcuts that mean something."""
