"""The cooperative game's table, put together from its parts."""

from collections.abc import Iterator, Mapping, Sequence

from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.core.options import Options
from engine.games.coop.cards import named
from engine.games.coop.events import Hop, Travel
from engine.games.coop.game import GAME
from engine.games.coop.state import SEATS, Phase, State
from engine.games.coop.view import view_during
from game.tables.coop import action_words, board, consequences, controls, ending, moments, prompts, talk
from game.tables.coop.art import posters
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.consequences import Timeline
from game.tables.coop.input import paths
from game.tables.coop.layout import BUTTONS, MAP, PROMPT, SPOTS, TALK, link_lines
from game.tables.coop.panels import draw_panels, hand_room
from game.tables.coop.piles import draw_piles, near_the_top
from game.tables.coop.role_cards import draw_role_cards
from game.tables.coop.sheets import offer_piles, offer_search
from game.tables.coop.status_strip import draw_tracks
from game.tables.picker import PickingTable, PressPath
from game.tables.table import Caution, Wording
from game.tables.table_screen import TableScreen
from game.tables.view import Names, TableView
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, command_bar

_INKS: dict[str, Colour] = dict(zip(SEATS, (theme.PURPLE, theme.BLUE, theme.AMBER, theme.GREEN), strict=True))
_INKS |= {"patches": theme.GREEN, "outbreaks": theme.RED_TEXT, "team": theme.GREEN}
_OPEN_HANDS = (
    "With a computer in the team, we suggest setting Hands to Always open. "
    "People can say what they hold, but it can only plan with the cards that it sees."
)
_PLACELESS = ("end", "pass", "mute")
_SOUNDS = {"remove": "place", "install": "place", "give": "steal", "take": "steal"}


class CoopTable(PickingTable[State]):
    game = GAME
    blurb = "Two to four players, as a team, contain malware across the world and develop four patches."
    credit = "By Stephen Houser, adapted from Pandemic by Matt Leacock. Map from Natural Earth and GeoNames."
    length = "45 to 60 minutes"
    cover = posters.cover()
    curtain = "cards"
    ring = 25
    kinds = action_words.KINDS

    def __init__(self, view: TableView[State], screen: TableScreen | None = None) -> None:
        super().__init__(view, screen)
        self.timeline = Timeline(view)
        self.settles_at = self.timeline.starts[-1]
        self._sounded = 0
        """The last step of the news that has been heard."""

    def paths(self) -> Iterator[PressPath]:
        return paths(self.view, self.legal, self.screen, private=bool(self.private))

    @classmethod
    def colour(cls, name: str) -> Colour:
        return _INKS[name]

    @classmethod
    def ink(cls, seen: State, player: str) -> Colour:
        return ROLE_INKS[seen.member(player).role]

    def curtain_room(self, player: str) -> Rect:
        return hand_room(self.state, player)

    @classmethod
    def suggestion(cls, options: Options, with_computer: bool) -> str:
        private = options["hands"] != "open" and options["difficulty"] != "introductory"
        return _OPEN_HANDS if with_computer and private else ""

    def draw(self, scene: Scene) -> None:
        state, screen, picker = self.state, self.screen, self.picker
        step = self._step(scene)
        shown = state if step is None else view_during(state, self.timeline.steps[step])
        view = self.view.replace(state=shown)
        board.draw_world(scene)
        if step is not None:
            board.draw_spill(scene, self.timeline.steps[step])
        controls.draw_chosen_route(scene, state, picker)
        if self.talk and shown.mover:
            talk.draw_marks(scene, self.view, self.talk)
        if screen:
            controls.draw_targets(scene, shown, picker, screen)
        if scene.hot and (pointed := scene.hot.removeprefix("card:")) in SPOTS and not self.private:
            board.draw_locator(scene, pointed)
        costs = controls.free_costs(picker) if step is None else {}
        board.draw_places(scene, shown, costs)
        board.draw_costs(scene, costs)
        board.draw_threats(scene, near_the_top(shown))
        draw_piles(scene, shown)
        if screen:
            offer_piles(scene, GAME.view(state, ONLOOKER) if self.private else state, screen)
        board.draw_pawns(scene, view)
        if state.phase is Phase.SETUP and state.mover:
            draw_role_cards(scene, self.view, picker)
        draw_tracks(scene, shown, picker)
        held = {seat: release for seat, (holding, release) in self.holds.items() if holding}
        draw_panels(scene, view, picker, held, () if step is None else consequences.drawn(self.view))
        if screen and self.private:
            offer_search(scene, state, screen, self.curtain_room(self.view.seat))
        if step is None:
            self._ask(scene)
        else:
            self._tell(scene, step, shown)
        deed = prompts.last_deed(self.view)
        if screen and self.talk:
            talk.draw_line(scene, view, self.talk, screen, deed)
        else:
            scene.text(deed, TALK.centre, theme.SMALL + 1, theme.MUTED, align="centre", width=TALK.w)
        if screen:
            command_bar(scene, screen.commands())
        elif place := getattr(self.hint, "place", None):
            board.ring(scene, place, theme.AMBER, 5)

    def draw_menus(self, scene: Scene) -> None:
        self.picker.draw(scene, self.hint, MAP if self._step(scene) is None else None)

    def _step(self, scene: Scene) -> int | None:
        """Of the news, while it is being told."""
        return self.timeline.index_at(scene.now) if scene.now < self.settles_at and not self.busy else None

    @classmethod
    def wording(cls, action: Event, before: State, names: Names) -> Wording:
        return action_words.wording(action, names)

    @classmethod
    def account(cls, action: Event, before: State, names: Names) -> str:
        return action_words.account(action, before, names)

    @classmethod
    def consequences(cls, before: State, after: State, names: Names) -> list[str]:
        return consequences.sentences(after, names)

    @property
    def notice_room(self) -> Rect:
        return TALK

    def _ask(self, scene: Scene) -> None:
        if self.talk and not self.busy and talk.draw_speech(scene, self.view, self.talk):
            return
        skipped = " The next infection step is skipped." * self.state.holiday
        words = prompts.prompt(self.view, invite=bool(self.screen and self.screen.can_act))
        words = (prompts.before_the_draw(self.view) if self.go_on else words) + skipped
        scene.paragraph(self.asking or words, PROMPT, theme.BODY, middle=True)
        scene.keep_clear(PROMPT)
        if self.go_on:
            self.draw_buttons(scene, [self.go_on], BUTTONS, 330)
        elif self.screen:
            holding, hold = self.holds.get(self.state.mover or "", (True, None))
            commands = controls.buttons(self.state, self.picker, self.screen, None if holding else hold)
            self.draw_buttons(scene, commands, BUTTONS, 330)

    def _tell(self, scene: Scene, step: int, shown: State) -> None:
        told = self.timeline.steps[step]
        scene.refresh_at(self.timeline.starts[step + 1])
        moments.draw_moment(scene, shown, told, self.timeline.starts[step])
        ink = (
            theme.RED_TEXT
            if told.kind in moments.GRAVE
            else theme.GREEN
            if told.kind in moments.GOOD
            else theme.AMBER
        )
        words = PROMPT._replace(x=PROMPT.x + 160, w=1730)
        caption = consequences.caption(told, self.view.names)
        scene.paragraph(caption, words, theme.BODY + 1, ink, bold=True, middle=True)
        scene.keep_clear(words)
        if screen := self.screen:
            if step > self._sounded and told.kind in moments.SOUNDS:
                self._sounded = step
                screen.sound(moments.SOUNDS[told.kind])
            skip = Command(
                "Skip", lambda: setattr(self, "settles_at", screen.now), "See how it ends.", primary=True
            )
            # Away from the buttons that come next, so that a late click does no harm.
            button(scene, skip, BUTTONS._replace(x=PROMPT.x, w=140))

    def spots(self) -> Mapping[str, Point]:
        return SPOTS

    def place_names(self) -> Mapping[str, str]:
        return {place: named(place) for place in SPOTS}

    def struck(self) -> tuple[str, ...]:
        steps = self.timeline.steps
        outbreaks = tuple(news.place for news in steps if news.kind == "outbreak")
        return outbreaks or tuple(news.place for news in steps if news.kind in ("infection", "discovery"))

    def way(self, one: str, other: str) -> Sequence[Sequence[Point]]:
        return link_lines(one, other)

    def path_of(self, plan: Sequence[Event]) -> tuple[str, ...]:
        moves = [action for action in plan if isinstance(action, Travel | Hop)]
        if not moves:
            return ()
        pawn = moves[0].traveller
        return self.state.member(pawn).place, *(move.place for move in moves if move.traveller == pawn)

    def course(self, scene: Scene, action: Event, before: State) -> Sequence[Point]:
        if isinstance(action, Travel | Hop):
            places = [before.member(action.traveller).place, action.place]
        else:
            places = [getattr(action, "place", None) or before.member(action.actor).place]
        return [SPOTS[place] for place in places if place in SPOTS and action.verb not in _PLACELESS]

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        board.draw_sketch(scene, self.state, rect)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        ending.draw_ending(scene, self.view, self.picker, rect)

    def ending_story(self) -> str:
        return ending.story(self.state)

    def caution(self, event: Event) -> Caution | None:
        return prompts.caution(self.state, event)

    def sound(self) -> str:
        """Of the first step of the news. Each later one is heard when it is shown."""
        if (steps := self.timeline.steps) and steps[0].kind in moments.SOUNDS:
            return moments.SOUNDS[steps[0].kind]
        before = self.view.before or self.state
        moved = [member.place for member in before.team] != [member.place for member in self.state.team]
        return _SOUNDS.get(self.view.last_verb, "move" if moved else "tap")
