"""z3r0d4y's table, put together from its parts."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.initiative import can_pay_later
from engine.games.z3r0d4y.state import TASKS, Phase, State
from game.tables.picker import PickingTable, Way
from game.tables.table import Caution, Host, Privacy, Sight
from game.tables.z3r0d4y import art, cards, city
from game.tables.z3r0d4y.deeds import deed
from game.tables.z3r0d4y.ending import draw_ending
from game.tables.z3r0d4y.layout import BUTTONS, NOTEBOOK, PROMPT
from game.tables.z3r0d4y.notebook import Notebook
from game.tables.z3r0d4y.panels import draw_panels
from game.tables.z3r0d4y.story import fresh_hacks, headline
from game.tables.z3r0d4y.track import draw_track
from game.tables.z3r0d4y.ways import buttons, ways
from game.tables.z3r0d4y.words import prompt
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, command_bar

_SECRET = (Phase.CREDENTIALS, Phase.OPERATE, *TASKS, Phase.KEYS, Phase.PROTECT)
_SOUNDS = {
    "stack": "place", "place": "place", "install": "place", "resolve": "success", "deny": "steal",
    "move": "move", "jump": "move", "jack-in": "move", "use": "draw", "rest": "draw",
}  # fmt: skip
_READING_SECONDS = 1.2
_SMALL_STEP_SECONDS = 0.15


class ZeroDayTable(PickingTable[State]):
    blurb = "One Admin races to patch the Central, while up to three rival Hackers deduce its credentials."
    credit = "By Tomoki Motohashi, published by Takoashi Games."
    small_print = (
        "The rulebook's pictures are lost: the layouts, the initiative tiles and most N tables "
        "are our reconstruction, not the published game's."
    )
    curtain = "secrets"

    def __init__(self, sight: Sight[State], host: Host | None = None) -> None:
        super().__init__(sight, host)
        state = self.state
        self._hacked = bool(fresh_hacks(sight))
        self._failed = any(news.kind == "failed" for news in state.news)
        self.settles_at += _READING_SECONDS * (self._hacked or self._failed)
        if state.draft and state.phase is not Phase.PROTECT:
            self.pause = _SMALL_STEP_SECONDS

    def ways(self) -> Iterator[Way]:
        return ways(self.state, self.host)

    @classmethod
    def colour(cls, name: str) -> Colour:
        return art.INKS[name]

    @classmethod
    def privacy(cls, seen: State, player: str) -> Privacy:
        return Privacy.SECRET if seen.phase in _SECRET or player in seen.unread else Privacy.PUBLIC

    def draw(self, scene: Scene) -> None:
        sight, host, picker = self.sight, self.host, self.picker
        draw_track(scene, sight, picker)
        draw_panels(scene, sight, picker)
        city.draw_city(scene, sight, picker)
        cards.draw_operations(scene, self.state, picker)
        cards.draw_viruses(scene, sight, picker)
        cards.draw_cards_in_use(scene, sight, picker)
        scene.paragraph(
            headline(sight),
            PROMPT._replace(y=PROMPT.y - 14, h=54),
            theme.BODY - 2,
            theme.AMBER,
            align="centre",
            middle=True,
        )
        scene.paragraph(
            self.asking or prompt(sight),
            PROMPT._replace(y=PROMPT.y + 40, h=38),
            theme.BODY - 2,
            align="centre",
            middle=True,
        )
        if host:
            self.draw_buttons(scene, buttons(self.state, picker, host), BUTTONS, 260)
            command_bar(scene, host.commands())
            notebook = Command(
                "Notebook",
                lambda: host.show(Notebook(sight).sheet()),
                "Read the hacks and peeks so far.",
                ("n",),
            )
            button(scene, notebook, NOTEBOOK, size=theme.SMALL + 1)

    def in_words(self, action: Event) -> str:
        return deed(self.state, str(action))

    @property
    def notice_room(self) -> Rect:
        return PROMPT.moved(0, -4)

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        city.draw_sketch(scene, self.state, rect)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        draw_ending(scene, self.sight, rect)

    def ending_story(self) -> str:
        state = self.state
        bluffs = counted(sum(note.protected for note in state.notes), "protection token")
        how = GAME.endings[state.ended_by or ""]
        return f"{how}\nIt ended in round {state.round}, and the Admin spent {bluffs}."

    def caution(self, event: Event) -> Caution | None:
        state = self.state
        if not isinstance(event, events.Move):
            return None
        moved = GAME.take(state, event).player(event.actor)
        effect, credits = state.face(event.spot)
        if effect == "pay" and not can_pay_later(moved, credits):
            words = f"It costs {counted(credits, 'credit')}. If you cannot pay then, you lose that turn."
            return Caution("Move where you cannot pay?", words, "Move there")
        if state.phase is Phase.OPERATE and any(action.verb != "move" for action in GAME.legal(state)):
            return Caution(
                "End the turn?", f"You have {counted(state.turn.actions_left, 'action')} left.", "End it"
            )
        if events.Use(event.actor) in GAME.legal(state):
            return Caution("End the turn?", "You have not used this tile's action, which is free.", "End it")
        return None

    def sound(self) -> str:
        if self._hacked:
            return "alarm"
        return "refuse" if self._failed else _SOUNDS.get(self.sight.last_verb, "tap")
