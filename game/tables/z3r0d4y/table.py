"""z3r0d4y's table, put together from its parts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Phase, State
from game.tables.memory import TableMemory
from game.tables.picker import PickingTable, PressPath
from game.tables.table import Caution, Wording
from game.tables.table_screen import TableScreen
from game.tables.upright import Choices, Pane
from game.tables.view import Names, TableView
from game.tables.z3r0d4y import action_words, art, board, cards, consequences, ending, hack_panel, prompts
from game.tables.z3r0d4y.consequences import fresh_result, headline
from game.tables.z3r0d4y.controls import buttons, draw_buttons
from game.tables.z3r0d4y.cover import cover
from game.tables.z3r0d4y.description import description
from game.tables.z3r0d4y.held_keys import HeldKeys
from game.tables.z3r0d4y.initiative_track import draw_track, pad
from game.tables.z3r0d4y.input import paths
from game.tables.z3r0d4y.knowledge import Knowledge
from game.tables.z3r0d4y.layout import CITY, HAND, HINT, PROMPT, TRACK, cell_rects, operations_and_viruses
from game.tables.z3r0d4y.operations import draw_operations
from game.tables.z3r0d4y.panels import draw_panels
from game.tables.z3r0d4y.panes import Panes, legend
from game.tables.z3r0d4y.portraits import portrait
from game.tables.z3r0d4y.recent import history
from game.tables.z3r0d4y.scroller import Item
from game.tables.z3r0d4y.side_panel import SidePanel
from game.tables.z3r0d4y.tooltips import TILE_ACTIONS
from game.tables.z3r0d4y.viruses import draw_viruses
from game.tables.z3r0d4y.worksheet import KEY_RECTS, draw_worksheet
from game.ui import theme
from game.ui.art import Art
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, command_bar

_SOUNDS = {
    "stack": "place", "place": "place", "install": "place", "resolve": "success", "deny": "steal",
    "move": "move", "jump": "move", "jack-in": "move", "use": "draw", "rest": "draw", "send": "alarm",
}  # fmt: skip
_READING_SECONDS, _RESULT_SECONDS = 1.2, 2.0
_SMALL_STEP_SECONDS = 0.15
_MARKS: Mapping[str, Callable[[Rect], Point]] = {
    "operation": lambda row: (row.x + 38, row.centre[1] - 13),
    "virus": lambda row: (row.x + 28, row.y + 32),
    "spot": pad,
    "card": lambda card: card.centre,
}
"""Where on each kind of piece a ring hides no words."""


class Z3r0d4yTable(PickingTable[State]):
    game = GAME
    blurb = "One Admin races to patch the Central, while up to three rival Hackers deduce its credentials."
    length = "30 to 45 minutes"
    cover = cover()
    credit = "By Tomoki Motohashi, published by Takoashi Games."
    small_print = (
        "The rulebook's pictures are lost: the layouts, the initiative tiles and most operation tables "
        "are our reconstruction, not the published game's."
    )
    curtain = "secrets"
    ring = 32
    kinds = action_words.KINDS
    curtain_place = hack_panel.MIDDLE
    lists_history = True

    def __init__(self, view: TableView[State], screen: TableScreen | None = None) -> None:
        super().__init__(view, screen)
        state = self.state
        self._result = fresh_result(view)
        self._put_away = self._leaving = False
        self._memory = screen.memory if screen else TableMemory()
        self._logged = view
        self._held = HeldKeys()
        if self._memory.holds_picks and state.phase is Phase.KEYS and view.seat == state.mover:
            self._held = self._memory.kept(HeldKeys)
            self._show_held_keys()
        self._failed = any(each.kind == "failed" for each in state.news)
        self._hack = self._result if self._result and self._result.kind == "hack" else None
        self.settles_at += _RESULT_SECONDS if self._hack else _READING_SECONDS * self._failed
        if self._result and not self._hack:
            self.reading_time = _RESULT_SECONDS
        if state.draft and state.phase is not Phase.PROTECT:
            self.reading_time = _SMALL_STEP_SECONDS

    def paths(self) -> Iterator[PressPath]:
        return paths(self.state, self.legal)

    @classmethod
    def colour(cls, name: str) -> Colour:
        return art.INKS[name]

    def portrait(self, player: str) -> Art:
        return portrait(player == ADMIN, theme.bright(art.INKS[player]))

    @cached_property
    def _history(self) -> list[Item]:
        return history(self._logged)

    @cached_property
    def _known(self) -> Knowledge | None:
        """For a Hacker who sits at the screen."""
        seat = self.view.seat
        if self.screen and seat and seat in self.state.seats[1:]:
            return Knowledge(self._logged.state, seat, self._memory, watched=self.watched)
        return None

    @property
    def _toggling(self) -> Callable[[str], None] | None:
        """While somebody here is picking keys."""
        return self._toggle if self.state.phase is Phase.KEYS and self.legal else None

    def _toggle(self, card: str) -> None:
        assert self.screen
        key, memory = events.Key(self.state.turn.seat, card), self._memory
        played = card in self._logged.state.draft
        if played and memory.retract:
            memory.retract(key)
        elif played:
            self.screen.refuse("that key is on the game's record already")
        # The next hint must go on from this one, so a hinted key is played at once.
        elif memory.holds_picks and key != self.hint:
            self._held.toggle(key)
            self._show_held_keys()
            del self.picker
        else:
            self.screen.act(key)

    def _show_held_keys(self) -> None:
        self.state = self._held.laid_on(self._logged.state)
        self.view = self._logged.replace(state=self.state, legal=())

    @cached_property
    def _short_of_the_ending(self) -> "Z3r0d4yTable":
        """It shows the last hack with every secret still face down."""
        playing = self.state.replace(phase=Phase.LEAVE, ended_by=None)
        return Z3r0d4yTable(self.view.replace(state=GAME.view(playing, self.view.seat)), self.screen)

    def draw(self, scene: Scene) -> None:
        if self.state.ended_by and scene.now < self.settles_at:
            self._short_of_the_ending.draw(scene)
            return
        view, screen, picker, known = self.view, self.screen, self.picker, self._known
        if known:
            known.deduces_unasked = scene.settings.deductions
        sheet = known if self._toggling and view.seat == self.state.mover and not self._put_away else None
        draw_track(scene, view, TRACK, picker)
        draw_panels(scene, view, picker)
        side_panel = self._memory.kept(SidePanel)
        listed = None if self.beside_history else lambda: self._history
        side_panel.draw(scene, view, picker, listed, known, hinting=self.hint is not None)
        if self._put_away or not (hack_panel.hacking(self.state) or self._result):
            board.draw_city(scene, view, CITY, cell_rects(self.state.layout), picker, self.hint)
        else:
            self._draw_hack(scene, sheet)
        operations, viruses = operations_and_viruses(self.state.setup.advanced)
        for title, room in (("Operations", operations), ("Viruses", viruses)):
            scene.text(title, (room.x, room.y - 20), theme.SMALL, theme.MUTED)
        draw_operations(scene, self.state, operations, picker)
        draw_viruses(scene, view, viruses, picker)
        self._draw_prompt(scene)
        commands = [picker.cancelling()] if self.asking else self._buttons()
        row = draw_buttons(scene, commands, HAND, centred=self._answering or bool(sheet))
        if not self._answering:
            places = KEY_RECTS if sheet else ()
            cards.draw_cards_in_use(
                scene, self.state, row, HAND.centre[0], picker, known, self._toggling, places
            )
        if screen:
            command_bar(scene, screen.commands())

    def _buttons(self) -> list[Command]:
        if not self.screen:
            return []
        send = partial(self.screen.act, *self._held.keys, events.Send(self.state.turn.seat))
        return [
            command._replace(act=send) if command.key == "send" and self._held.keys else command
            for command in buttons(self.state, self.picker, self.screen)
        ]

    @property
    def _ending_is_untold(self) -> bool:
        return bool(self.state.ended_by and self.screen and self.screen.now < self.settles_at)

    def panes(self) -> list[Pane]:
        if self._ending_is_untold:
            return self._short_of_the_ending.panes()
        panes = Panes(self.view, self.picker, self.hint, self._known, self._toggling)
        return panes.in_order(city_first=self._put_away, track_first=self._leaving)

    def choices(self) -> Choices:
        if self.state.ended_by or self.view.forfeit:
            return Choices("" if self._ending_is_untold else self.ending_story())
        prompt, commands = super().choices() if self.picker.pressed else self._first_choices()
        if self.hint:
            hinted = self.picker.next_presses(lambda action: action == self.hint)[:1]
            commands = [each._replace(primary=each.key in hinted) for each in commands]
        return Choices(prompt, commands)

    def _first_choices(self) -> Choices:
        """The city may be out of sight, so the tile's button says what it gives."""
        state, commands = self.state, [each for each in self._buttons() if not each.refusal]
        for index, command in enumerate(commands):
            if command.key == "use":
                district = state.district(state.active.cell or "")
                commands[index] = command._replace(
                    label=f"Use {district.title()}: {TILE_ACTIONS[district][0].lower()}"
                )
        leave = partial(setattr, self, "_leaving", not self._leaving)
        if self._leaving:
            return Choices("Pick the spot of your next turn.", [Command("Cancel", leave)])
        if state.phase is Phase.OPERATE and self.legal:  # The track is under the operations, out of sight.
            commands.append(Command("End turn", leave, "Show the track, to pick your next spot."))
        return Choices(prompts.prompt(self.view, by_touch=self.by_touch), commands)

    def described(self) -> dict[str, list[str]]:
        return description(self.view, self.legal, self._known)

    def _draw_prompt(self, scene: Scene) -> None:
        """What has just happened, over what is to be done."""
        line, mover = PROMPT._replace(y=PROMPT.bottom - 32, h=32), self.state.mover
        scene.paragraph(
            headline(self.view, may_look=bool(self.screen and mover and self.screen.hand_over(mover))),
            PROMPT._replace(y=line.y - 52, h=52),
            theme.SMALL,
            theme.AMBER,
            align="centre",
            middle=True,
        )
        scene.paragraph(
            self.asking or prompts.prompt(self.view, by_touch=self.by_touch),
            line,
            align="centre",
            bold=True,
            middle=True,
        )
        scene.keep_clear(PROMPT)

    def _draw_hack(self, scene: Scene, sheet: Knowledge | None) -> None:
        """In the city's place, since no tile can be chosen in a hack, or straight after one or a Deny."""
        if self._result:
            hack_panel.draw_result(scene, self.view, self._result, hack_panel.PANEL)
        elif sheet:
            draw_worksheet(scene, sheet, self.state.draft, *hack_panel.attempt_words(self.view))
        else:
            hack_panel.draw_attempt(scene, self.view, hack_panel.PANEL)
        if self.screen and not self._answering:
            button(scene, self._see_the_city(), hack_panel.PUT_AWAY, size=theme.SMALL)

    @property
    def _answering(self) -> bool:
        """Whether a hack in sight awaits the Admin's answer. The answers are then its only buttons."""
        return self.state.phase is Phase.PROTECT and not self._put_away

    def _see_the_city(self) -> Command:
        return Command("See the city", partial(setattr, self, "_put_away", True), key="city", icon="look")

    def rare_commands(self) -> list[Command]:
        icons = self._memory.kept(SidePanel).legend
        if (screen := self.screen) and self.by_touch:
            icons = icons._replace(act=lambda: screen.show(legend()))
        return [icons, *[self._see_the_city()] * self._answering]

    @classmethod
    def wording(cls, action: Event, before: State, names: Names) -> Wording:
        return action_words.wording(action, before)

    @classmethod
    def consequences(cls, before: State, after: State, names: Names) -> list[str]:
        return consequences.sentences(before, after, names)

    @property
    def stage(self) -> Rect:
        return CITY

    @property
    def notice_room(self) -> Rect:
        return HINT

    def spots(self) -> Mapping[str, Point]:
        """On the tiles' pictures, so that a ring leaves the names clear."""
        return {cell: board.picture_rect(rect).centre for cell, rect in cell_rects(self.state.layout).items()}

    def place_names(self) -> Mapping[str, str]:
        return {cell: action_words.place_name(self.state, cell) for cell in self.spots()}

    def path_of(self, plan: Sequence[Event]) -> tuple[str, ...]:
        here = self.state.player(plan[0].actor).cell
        cells = [action.cell for action in plan if isinstance(action, events.Jump)]
        return (here, *cells) if here and cells else ()

    def course(self, scene: Scene, action: Event, before: State) -> Sequence[Point]:
        spots, here = self.spots(), before.player(action.actor).cell
        if cell := getattr(action, "cell", None):
            return [spots[each] for each in (here, cell) if each]
        # Only where a card goes, since an arrow from the hand would cross the whole city.
        for field, mark in _MARKS.items():
            if (key := f"{field}:{getattr(action, field, '')}") in scene.controls:
                return [mark(scene.rect_of(key))]
        return [spots[here]] if here else []

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        board.draw_sketch(scene, self.state, rect)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        ending.draw_ending(scene, self.view, rect)

    def story_by_the_rules(self) -> str:
        return ending.story(self.state)

    def caution(self, event: Event) -> Caution | None:
        return prompts.caution(self.state, self.legal, event)

    def sound(self) -> str:
        if self._hack:
            return "hack-won" if self._hack.amount else "hack-failed"
        return "refuse" if self._failed else _SOUNDS.get(self.view.last_verb, "tap")
