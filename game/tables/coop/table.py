"""The cooperative game's table, put together from its parts."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf

from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.core.options import Options
from engine.games.coop.cards import ROLES, named
from engine.games.coop.events import Hop, Travel
from engine.games.coop.game import GAME
from engine.games.coop.state import SEATS, Phase, State
from engine.games.coop.view import view_during
from game.tables.coop import action_words, board, consequences, controls, ending, moments, prompts, talk
from game.tables.coop.art.cover import cover
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.art.pieces import dial
from game.tables.coop.consequences import Timeline
from game.tables.coop.description import description
from game.tables.coop.input import paths
from game.tables.coop.layout import MAP, PANELS, PROMPT, SPOTS, TALK, TRACKS, link_lines
from game.tables.coop.panels import draw_header, hand_room, header_of
from game.tables.coop.panes import Panes
from game.tables.coop.piles import draw_piles
from game.tables.coop.requests import Requests
from game.tables.coop.role_cards import draw_role_cards
from game.tables.coop.search import Search
from game.tables.coop.sheets import offer_piles, offer_search
from game.tables.coop.showing import Showing
from game.tables.coop.status_strip import draw_tracks
from game.tables.picker import PickingTable, PressPath
from game.tables.table import Caution, Wording
from game.tables.table_screen import TableScreen
from game.tables.talk import Talk
from game.tables.upright import Choices, Pane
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
_LATE_TAP = 0.5
_PLACELESS = ("end", "pass", "mute")
_SOUNDS = {"remove": "place", "install": "place", "give": "steal", "take": "steal"}


class CoopTable(PickingTable[State]):
    game = GAME
    blurb = "Two to four players, as a team, contain malware across the world and develop four patches."
    credit = "By Stephen Houser, adapted from Pandemic by Matt Leacock. Map from Natural Earth and GeoNames."
    length = "45 to 60 minutes"
    cover = cover()
    curtain = "cards"
    ring = 25
    kinds = action_words.KINDS

    def __init__(self, view: TableView[State], screen: TableScreen | None = None) -> None:
        super().__init__(view, screen)
        self.timeline = Timeline(view)
        self.settles_at = self.timeline.starts[-1]
        self._sounded = 0
        """The last step of the news that has been heard."""
        self._search = screen.memory.kept(Search) if screen else Search()
        self._requests = screen.memory.kept(Requests) if screen else Requests()

    def paths(self) -> Iterator[PressPath]:
        return paths(self.view, self.legal, self.screen, private=bool(self.private), by_touch=self.by_touch)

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

    @property
    def stage(self) -> Rect:
        return MAP.union(TRACKS)

    @property
    def busy(self) -> bool:
        return super().busy or self._talking is not None

    @property
    def _talking(self) -> Talk | None:
        """While somebody is making requests of a computer."""
        return self.talk if self._requests.seat and self.state.mover else None

    @property
    def _searching(self) -> bool:
        return bool(self.state.search.seat and self.legal) and not self._talking

    def _showing(self, step: int | None) -> Showing:
        news = None if step is None else self.timeline.steps[step]
        view = self.view.replace(state=view_during(self.state, news)) if news else self.view
        search = self._search if self._searching else None
        return Showing(view, self.view, news, self.picker, self.talk, self._requests, self._talking, search)

    def draw(self, scene: Scene) -> None:
        step, screen = self._step(scene.now), self.screen
        showing = self._showing(step)
        view, shown = showing.view, showing.view.state
        showing.draw_map(scene)
        draw_piles(scene, shown)
        if screen:
            offer_piles(scene, GAME.view(self.state, ONLOOKER) if self.private else self.state, screen)
        if not self._talking:
            controls.offer_pawns(scene, view, self.picker)
        draw_tracks(scene, shown, self.picker)
        if shown.phase is Phase.SETUP and shown.mover:
            draw_role_cards(scene, view, self.picker, PANELS.moved(0, 4).columns(len(ROLES), 8))
        elif self._searching and not self.private:
            self._search.draw(scene, self.view, self.picker, PANELS.inset(8))
        else:
            self._draw_team(scene, showing)
        if self._talking:
            self._requests.draw_bar(scene, view, self._talking)
        else:
            if step is None:
                self._ask(scene)
            else:
                self._tell(scene, step, shown)
            deed = "" if self.beside_history else prompts.last_deed(self.view)
            talk.draw_line(scene, view, self.talk, deed, TALK)
        if screen:
            command_bar(scene, screen.commands())
        elif (place := getattr(self.hint, "place", None)) in SPOTS:
            board.ring(scene, place, theme.AMBER, 5)

    def _draw_team(self, scene: Scene, showing: Showing) -> None:
        view, state, screen, picker = showing.view, showing.view.state, self.screen, self.picker
        for seat in state.seats:
            room, command = hand_room(state, seat), None
            if self.talk and seat in view.levels:
                command = self._requests.opening(view, self.talk, seat, picker)
            elif screen and not state.setup.open_hands:
                command = screen.hand_over(seat)
            draw_header(scene, view, seat, header_of(state, seat), picker, command)
            if room.x > PANELS.x:
                scene.box(PANELS._replace(x=room.x - 12, w=2), theme.RAISED, radius=0)
            if self._searching and seat == state.search.seat:
                self._search.draw(scene, self.view, picker, room)
            else:
                showing.draw_cards(scene, seat, room)
        if screen and self.private and not self._searching:
            offer_search(scene, self.state, screen, self.curtain_room(self.view.seat))

    def panes(self) -> list[Pane]:
        step = self._step(self._now)
        follow = partial(self._follow, step=step)
        return Panes(self._showing(step), self.hint, follow).in_order()

    def choices(self) -> Choices:
        view, step = self.view, self._step(self._now)
        if self._talking:
            others = self._requests.switches(view, self._talking, self.picker)
            return Choices(self._requests.prompt(view, "Tap"), [*others, self._requests.closing()])
        if self.picker.pressed:
            prompt, answers = super().choices()
            playing = self.picker.next.get("play")
            return Choices(f"{prompt}. {playing.tip}" if playing else prompt, answers)
        if step is not None:
            # Nobody else reads this, so it can name the seat's own draw.
            news = self.state.news[step - len(self.timeline.steps)]
            return Choices(consequences.caption(news, view.names), [self._skipping()])
        if self.talk and (speech := talk.speech(view, self.talk, self._now)):
            return speech
        if self.state.ended_by or view.forfeit:
            return Choices(self.ending_story())
        if self.passing:
            return Choices("")
        commands = [*controls.pawn_buttons(view, self.picker), *self._commands()]
        if self.talk and self.legal and self.state.taking_actions:  # The teammates' own are under the map.
            first = self._requests.switches(view, self.talk, self.picker)[:1]
            commands[:0] = [Command("Talk", each.act, each.tip) for each in first]
        return Choices(self._prompt(), [self._for_a_thumb(each) for each in commands if not each.refusal])

    def _for_a_thumb(self, command: Command) -> Command:
        """Continue comes up where Skip was, so a tap that just missed the news must not decline an Event."""

        def unless_late() -> None:
            ran_out = self.timeline.steps and self.settles_at == self.timeline.starts[-1]
            if not (ran_out and self._now < self.settles_at + _LATE_TAP):
                command.act()

        act = unless_late if command.key == "pass" else command.act
        return command._replace(act=act, repeats=command.key == "remove")

    def described(self) -> dict[str, list[str]]:
        return description(self._showing(self._step(self._now)))

    @property
    def _now(self) -> float:
        return self.screen.now if self.screen else inf

    def rare_commands(self) -> list[Command]:
        return [controls.stops_for_events(self.holds)]

    def draw_menus(self, scene: Scene) -> None:
        self.picker.draw(scene, self.hint, MAP if self._step(scene.now) is None else None)

    def _step(self, now: float) -> int | None:
        """Of the news, while it is being told."""
        return self.timeline.index_at(now) if now < self.settles_at and not self.busy else None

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
        if self.passing and not self.asking:
            return
        room = controls.draw_buttons(scene, self._commands())
        if self.state.taking_actions and not self.asking:
            scene.draw(dial(self.state.turn.actions_left), Rect.around((room.x + 16, room.centre[1]), 32))
            room = room._replace(x=room.x + 44, w=room.w - 44)
        scene.paragraph(self.asking or self._prompt(), room, theme.BODY, middle=True)
        scene.keep_clear(room)

    def _prompt(self) -> str:
        invite = bool(self.screen and self.screen.can_act)
        words = prompts.prompt(self.view, invite=invite, by_touch=self.by_touch)
        skipped = " The next infection step is skipped." * self.state.holiday
        if self.go_on:
            words = prompts.before_the_draw(self.view, elsewhere=bool(self.go_on.refusal))
        return words + skipped

    def _commands(self) -> list[Command]:
        if self.asking:
            return [self.picker.cancelling()]
        if self.go_on:
            return [self.go_on]
        if self.screen and self._searching:
            return [self._search.finishing(self.view, self.screen)]
        if self.screen:
            holding, hold = self.holds.get(self.state.mover or "", (True, None))
            return controls.buttons(self.state, self.picker, self.screen, None if holding else hold)
        return []

    def _tell(self, scene: Scene, step: int, shown: State) -> None:
        told = self.timeline.steps[step]
        self._follow(scene, step)
        moments.draw_moment(scene, shown, told, self.timeline.starts[step])
        ink = (
            theme.RED_TEXT
            if told.kind in moments.GRAVE
            else theme.GREEN
            if told.kind in moments.GOOD
            else theme.AMBER
        )
        words = PROMPT._replace(x=PROMPT.x + 128, w=PROMPT.w - 128) if self.screen else PROMPT
        caption = consequences.caption(told, self.view.names)
        scene.paragraph(caption, words, theme.BODY, ink, bold=True, middle=True)
        scene.keep_clear(words)
        if self.screen:
            # Away from the buttons that come next, so that a late click does no harm.
            button(scene, self._skipping(), PROMPT.inset(0, 1)._replace(w=112), size=theme.SMALL)

    def _follow(self, scene: Scene, step: int | None) -> None:
        """Mark a step of the news on the map, and let it be heard."""
        if step is None:
            return
        told = self.timeline.steps[step]
        scene.refresh_at(self.timeline.starts[step + 1])
        if told.place:
            moments.mark_place(scene, told, self.timeline.starts[step])
        if self.screen and step > self._sounded and told.kind in moments.SOUNDS:
            self._sounded = step
            self.screen.sound(moments.SOUNDS[told.kind])

    def _skipping(self) -> Command:
        return Command("Skip", lambda: setattr(self, "settles_at", self._now), primary=True)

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
        ending.draw_ending(scene, self.view, rect)

    def story_by_the_rules(self) -> str:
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
