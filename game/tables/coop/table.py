"""The cooperative game's table, put together from its parts."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.coop.cards import named
from engine.games.coop.events import End
from engine.games.coop.game import GAME
from engine.games.coop.state import CARDS_PER_DRAW, SEATS, Phase, State
from engine.games.coop.world import COLOURS
from game.tables.coop import controls, world_map
from game.tables.coop.deeds import deed
from game.tables.coop.layout import BUTTONS, MAP, PROMPT, SHEETS
from game.tables.coop.panels import draw_panels
from game.tables.coop.sheets import sheet_commands
from game.tables.coop.story import Story, caption
from game.tables.coop.tracks import draw_tracks
from game.tables.coop.ways import ways
from game.tables.coop.words import prompt
from game.tables.picker import PickingTable, Way
from game.tables.table import Caution, Host, Privacy, Sight
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, button_row, command_bar

_INKS: dict[str, Colour] = dict(zip(SEATS, (theme.PURPLE, theme.BLUE, theme.AMBER, theme.GREEN), strict=True))
_INKS |= {"patches": theme.GREEN, "outbreaks": theme.RED_TEXT, "team": theme.GREEN}
_SOUNDS = {"patch": "success", "remove": "place", "install": "place", "give": "steal", "take": "steal"}


class CoopTable(PickingTable[State]):
    blurb = "Two to four players, as a team, contain malware across the world and develop four patches."
    credit = "By Stephen Houser, adapted from Pandemic by Matt Leacock. Map from Natural Earth and GeoNames."
    curtain = "cards"

    def __init__(self, sight: Sight[State], host: Host | None = None) -> None:
        super().__init__(sight, host)
        self.story = Story(sight)
        self.settles_at = self.story.starts[-1]

    def ways(self) -> Iterator[Way]:
        return ways(self.sight, self.host)

    @classmethod
    def colour(cls, name: str) -> Colour:
        return _INKS[name]

    @classmethod
    def privacy(cls, seen: State, player: str) -> Privacy:
        return Privacy.OPEN if seen.setup.open_hands or seen.phase is Phase.SETUP else Privacy.SECRET

    def draw(self, scene: Scene) -> None:
        state, host, picker = self.state, self.host, self.picker
        step = self._step(scene)
        shown = state if step is None else self.story.state_after(step)
        world_map.draw_world(scene)
        if step is not None:
            world_map.draw_spill(scene, self.story.steps[step])
        controls.draw_chosen_route(scene, state, picker)
        if host:
            controls.draw_targets(scene, shown, picker, host)
        world_map.draw_places(scene, shown)
        if step is None:
            world_map.draw_costs(scene, controls.free_costs(picker))
        world_map.draw_pawns(scene, self.sight)
        draw_tracks(scene, shown, picker)
        draw_panels(scene, self.sight, picker)
        if step is None:
            self._ask(scene)
        else:
            self._tell(scene, step)
        if host:
            command_bar(scene, host.commands())
            button_row(scene, sheet_commands(self.sight, host), SHEETS, size=theme.SMALL + 1, gap=8)
        elif place := getattr(self.hint, "place", None):
            world_map.ring(scene, place, theme.AMBER, 5)

    def draw_menus(self, scene: Scene) -> None:
        self.picker.draw(scene, self.hint, MAP if self._step(scene) is None else None)

    def _step(self, scene: Scene) -> int | None:
        """Of the story, while it is being told."""
        return self.story.index_at(scene.now) if scene.now < self.settles_at and not self.busy else None

    def in_words(self, action: Event) -> str:
        return deed(self.sight, str(action))

    @property
    def notice_room(self) -> Rect:
        return PROMPT.inset(20, 0)

    def _ask(self, scene: Scene) -> None:
        skipped = " The next infection step is skipped." * self.state.holiday
        words = prompt(self.sight, invite=bool(self.host and self.host.can_act)) + skipped
        scene.paragraph(self.asking or words, PROMPT, theme.BODY - 1, middle=True)
        if self.host:
            self.draw_buttons(scene, controls.buttons(self.state, self.picker, self.host), BUTTONS, 330)

    def _tell(self, scene: Scene, step: int) -> None:
        news = self.story.steps[step]
        scene.refresh_at(self.story.starts[step + 1])
        world_map.draw_news(scene, news, self.story.starts[step])
        ink = theme.RED_TEXT if news.kind in ("outbreak", "discovery", "short") else theme.AMBER
        words = PROMPT._replace(x=PROMPT.x + 160, w=1730)
        scene.paragraph(caption(news), words, theme.BODY + 1, ink, bold=True, middle=True)
        if host := self.host:
            skip = Command(
                "Skip", lambda: setattr(self, "settles_at", host.now), "See how it ends.", primary=True
            )
            # Away from the buttons that come next, so that a late click does no harm.
            button(scene, skip, BUTTONS._replace(x=PROMPT.x, w=140))

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        world_map.draw_sketch(scene, self.state, rect)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        with scene.within(rect.moved(0, 20), CANVAS.w):
            world_map.draw_world(scene)
            fatal = [news for news in self.story.steps if news.kind in ("outbreak", "short")]
            for news in fatal:
                world_map.draw_spill(scene, news)
            world_map.draw_places(scene, self.state)
            world_map.draw_pawns(scene, self.sight)
            draw_tracks(scene, self.state, self.picker)

    def ending_story(self) -> str:
        state = self.state
        missing = [colour for colour in COLOURS if colour not in state.patched]
        if not missing:
            spare = counted(state.turns_left - 1, "turn")
            outbreaks = counted(state.outbreaks, "outbreak")
            detail = f"Done on turn {state.turn.number}, with {spare} to spare and {outbreaks}."
        else:
            last = state.news[-1] if state.ended_by != "time" else None
            blow = f"The last blow was {last.colour} malware in {named(last.place)}. " if last else ""
            detail = f"{blow}Still unpatched: {listed(missing, 'and')}."
        return f"{GAME.endings[state.ended_by or '']}\n{detail}"

    def caution(self, event: Event) -> Caution | None:
        if isinstance(event, End) and len(self.state.deck) < CARDS_PER_DRAW:
            return Caution(
                "End the last turn?", "There are no two cards to draw, so the team loses.", "End the game"
            )
        if isinstance(event, End):
            left = counted(self.state.turn.actions_left, "action")
            return Caution("End the turn?", f"You have {left} left.", "End it")
        return None

    def sound(self) -> str:
        kinds = {news.kind for news in self.story.steps}
        verb = self.sight.last_verb
        if kinds & {"outbreak", "discovery"} and verb != "patch":
            return "alarm"
        moved = self.sight.before and [m.place for m in self.sight.before.team] != [
            m.place for m in self.state.team
        ]
        return _SOUNDS.get(verb) or ("move" if moved else "draw" if kinds else "tap")
