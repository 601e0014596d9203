"""What a game's front end supplies. Playing, replaying, teaching and exporting are built on this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple

from engine.core.events import Event
from engine.core.game import ONLOOKER, AnyGame
from engine.core.options import Options
from engine.core.rules import S
from engine.match.history import Position
from engine.match.match import Match
from game.library.records.standing import Standing
from game.tables.table_screen import TableScreen
from game.tables.talk import Talk
from game.tables.upright import Choices, Pane
from game.tables.view import RECENT_ACTIONS, Names, TableView, table_view
from game.ui.art import Art
from game.ui.avatars import avatar
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import NOTICE_ROOM, Command

_PACKAGES = {"attack": "game.tables.attack", "co-op": "game.tables.coop", "z3r0d4y": "game.tables.z3r0d4y"}
_USUAL_READING_TIME = 0.8


class Wording(NamedTuple):
    """An event in plain words, with no subject."""

    instruction: str
    """Such as 'draw a tile'."""
    account: str
    """Such as 'draws a tile'."""

    @classmethod
    def of(cls, do: str, does: str, rest: str) -> "Wording":
        """From the two forms of a verb, and what follows either."""
        return cls(f"{do} {rest}", f"{does} {rest}")


class Caution(NamedTuple):
    question: str
    consequence: str
    answer: str


class Table(ABC, Generic[S]):
    """Draws one position and turns input into events.

    Each position gets a new table, so no selection or drag can outlive the position that it belongs to.
    """

    game: ClassVar[AnyGame]
    blurb: ClassVar[str]
    length: ClassVar[str]
    """How long a game takes, such as '20 to 30 minutes'."""
    cover: ClassVar[Art]
    """The lid of its box, 16 by 9."""
    credit: ClassVar[str]
    small_print: ClassVar[str] = ""
    """What must be said before a game of this is started."""
    curtain: ClassVar[str]
    """What lies behind the curtain, as in 'show my ...'."""
    curtain_place: ClassVar[Rect] = Rect.around(CANVAS.centre, 900, 340)
    kinds: ClassVar[Mapping[str, str]]
    """What the table calls the actions of each verb."""
    ring: ClassVar[float] = 40
    """The radius of a ring round a place that leaves its name readable."""
    lists_history: ClassVar[bool] = False
    """Whether, with a screen, it needs every earlier state and not only the last few."""

    def __init__(self, view: TableView[S], screen: TableScreen | None = None) -> None:
        self.view = view
        self.state = view.state
        self.screen = screen
        self.hint: Event | None = None
        """An action to point out."""
        self.pending: Event | None = None
        """An action that waits for the answer to its `caution`."""
        self.clocks = view.clocks
        self.series: Standing | None = None
        self.talk: Talk | None = None
        self.settles_at = view.since
        """When it will have finished telling what the last action did."""
        self.reading_time = _USUAL_READING_TIME
        """How long the computer then waits, so that people can follow."""
        self.go_on: Command | None = None
        """What ends the pause before a draw, while there is one."""
        self.holds: Mapping[str, tuple[bool, Command]] = {}
        """For each person, whether the table is `declining` for them, and the command that changes it."""
        self.passing = False
        """Whether it is about to do so for the player to move."""
        self.private: Sequence[str] = ()
        """The seats whose secrets are in sight, though somebody is present who must not see them."""
        self.watched = False
        """Whether others are looking on at one seat's view, which holds no secret from them."""
        self.by_touch = False
        """Whether nothing can be pointed at to learn what a press would do, nor dragged."""
        self.beside_history = False
        """Whether the screen lists the game's actions, so that the table need not."""

    @property
    def private_rooms(self) -> dict[str, Rect]:
        """By seat, the viewer's first. If there are any, nothing outside them may depend on a secret."""
        return {seat: room for seat in self.private if (room := self.curtain_room(seat))}

    @property
    def overlay_viewer(self) -> str:
        """Whose view may be laid over the whole table."""
        return ONLOOKER if self.private_rooms else self.view.seat

    @property
    def legal(self) -> Sequence[Event]:
        """What a person at this screen may do as the player to move."""
        if not (self.screen and self.screen.can_act):
            return ()
        # On a shared screen, a public decision is made from the onlooker's view, which lists no actions.
        return self.view.legal or self.game.legal(self.state)

    @property
    def busy(self) -> bool:
        """Whether a person is in the middle of choosing something, so that the computer should wait."""
        return False

    @property
    def notice_room(self) -> Rect:
        """Where a hint or a refusal hides least."""
        return NOTICE_ROOM

    def room_about(self, player: str) -> Rect:
        """For a notice that stays for as long as a player on a device is waited for."""
        return self.notice_room

    @property
    def stage(self) -> Rect:
        """The board, without the panels round it. An exported picture has only what is drawn inside it."""
        return CANVAS

    def curtain_room(self, player: str) -> Rect | None:
        """Where all of the player's secrets lie, if the curtain can leave the rest of the table in use."""
        return None

    @classmethod
    def suggestion(cls, options: Options, with_computer: bool) -> str:
        """What a new game would be better for."""
        return ""

    @classmethod
    @abstractmethod
    def colour(cls, name: str) -> Colour:
        """The colour of a player, or of one of the game's scores, light enough for text."""

    @classmethod
    def ink(cls, seen: S, player: str) -> Colour:
        """The player's colour on the table, where that depends on the game."""
        return cls.colour(player)

    def portrait(self, player: str) -> Art:
        """Whose secrets lie behind the curtain, as a square picture."""
        view = self.view
        return avatar(view.names[player], self.ink(self.state, player), computer=player in view.levels)

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Fill the canvas. With no screen, add no controls."""

    def rare_commands(self) -> Sequence[Command]:
        """The table's own, which the screen lists in its menu."""
        return ()

    def panes(self) -> Sequence[Pane]:
        """In place of `draw`, for an upright phone. What the seat needs first comes first."""
        return [Pane("The table", CANVAS.h, lambda scene, _: self.draw(scene), CANVAS.w, self.stage.centre)]

    def choices(self) -> Choices:
        """In place of `draw_menus` and the table's buttons, to go with the `panes`."""
        return Choices("")

    def described(self) -> Mapping[str, Sequence[str]]:
        """All that the table shows, in sentences under headings, for somebody who cannot see it."""
        scores = self.game.scores(self.state).items()
        return {"Score": [f"{self.view.names.get(name, name)}: {score}." for name, score in scores]}

    def draw_menus(self, scene: Scene) -> None:
        """What must lie above all else, a lesson's card included."""
        return

    @classmethod
    @abstractmethod
    def wording(cls, action: Event, before: S, names: Names) -> Wording:
        """For any event, masked or not. `before` is the masked state in which it is taken."""

    def in_words(self, action: Event) -> str:
        """An action that could be taken here, as an instruction such as 'draw a tile'."""
        return self.wording(action, self.state, self.view.names).instruction

    def in_exact_words(self, action: Event) -> str:
        """The same, for somebody who cannot see the marks on the table."""
        return self.in_words(action)

    @classmethod
    def account(cls, action: Event, before: S, names: Names) -> str:
        """What its actor does, such as 'draws a tile'."""
        return cls.wording(action, before, names).account

    @classmethod
    @abstractmethod
    def consequences(cls, before: S, after: S, names: Names) -> list[str]:
        """The `news`, short of the game's end."""

    @classmethod
    def news(cls, before: S, after: S, names: Names) -> list[str]:
        """In sentences, what the game did by itself after the action between these masked states."""
        ending = [cls.game.endings[after.ended_by]] if after.ended_by else []
        return cls.consequences(before, after, names) + ending

    @abstractmethod
    def spots(self) -> Mapping[str, Point]:
        """Where each of the game's `places` is, for arrows."""

    @abstractmethod
    def place_names(self) -> Mapping[str, str]:
        """What a sentence calls each of the `spots`."""

    def struck(self) -> tuple[str, ...]:
        """The places that luck hit hardest, after the action that led here."""
        return ()

    def way(self, one: str, other: str) -> Sequence[Sequence[Point]]:
        """The lines by which a path goes from one place to the next."""
        spots = self.spots()
        return [(spots[one], spots[other])]

    def path_of(self, plan: Sequence[Event]) -> tuple[str, ...]:
        """The places of the path that these actions of the mover's would make or travel."""
        return ()

    @abstractmethod
    def course(self, scene: Scene, action: Event, before: S) -> Sequence[Point]:
        """Where on the drawn table an action happens: at one point, from one to another, or nowhere."""

    def preview(self, scene: Scene, action: Event) -> None:
        """Show faintly any piece that the action would add."""
        return

    @abstractmethod
    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None: ...

    @abstractmethod
    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        """Show how a finished game was decided."""

    def ending_story(self) -> str:
        """Why it ended, and what decided it."""
        return self.view.forfeit or self.story_by_the_rules()

    @abstractmethod
    def story_by_the_rules(self) -> str:
        """The same, of a game that the rules have ended."""

    @classmethod
    def rematch_options(cls, options: Options) -> Options:
        return options

    def to_light(self, keys: Sequence[str], wanted: Callable[[Event], bool]) -> Sequence[str]:
        """Of the controls that a lesson points at for a wanted action, those whose turn it is."""
        return keys

    def caution(self, event: Event) -> Caution | None:
        """What to say before a legal action that cannot be meant lightly."""
        return None

    def sound(self) -> str:
        """The sound, of those under `assets/sounds`, for the action that led here."""
        return "tap"

    def facing(self, pointer: Point | None = None) -> int:
        """In tabletop mode, the quarter turns that face whoever is at the pointer, or else is to move."""
        return 0

    def facing_of(self, player: str) -> int:
        """Likewise, for that player."""
        return 0


def table_class(game_name: str) -> type[Table[Any]]:
    table: type[Table[Any]] = import_module(_PACKAGES[game_name]).TABLE
    return table


def table_for(
    match: Match,
    position: Position,
    viewer: str,
    screen: TableScreen | None = None,
    since: float = -inf,
    carried: bool = False,
    also: Sequence[str] = (),
) -> Table[Any]:
    """`also` are the viewer's other seats."""
    table = table_class(match.game.name)
    recall = position.depth if screen and table.lists_history else RECENT_ACTIONS
    return table(table_view(match, position, viewer, since, carried, recall, also), screen)
