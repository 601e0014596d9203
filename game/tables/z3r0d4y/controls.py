"""The buttons under the city, the pieces that can be pressed, and why a piece cannot be pressed."""

from collections.abc import Iterator, Sequence

from engine.core.events import Event
from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL, HACK, REMOTE_HACK
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hackers import can_deny, here
from engine.games.z3r0d4y.rules.hacks import matches
from engine.games.z3r0d4y.rules.refusals import DUE
from engine.games.z3r0d4y.state import CREDITS, UP_TO_N, Phase, State
from game.tables.picker import Picker
from game.tables.table_screen import TableScreen
from game.tables.z3r0d4y.icons import IconLabel, phrase_width, price_tag, spelled_out
from game.tables.z3r0d4y.tooltips import EFFECTS, TILE_ACTIONS
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, keys_only

_NEXT_STEPS = ("use", "hack", "send", "begin")


def piece(
    scene: Scene, picker: Picker, key: str, rect: Rect, label: str, tip: str, why_not: str | None = None
) -> bool:
    """Something on the table that can be pressed, and has a name. Returns whether it is hot."""
    hot = picker.piece(scene, key, rect, tip, why_not)
    if key in scene.controls:
        scene.controls[key].label = label
    return hot


def draw_buttons(scene: Scene, commands: Sequence[Command], room: Rect, *, centred: bool) -> Rect:
    """Each as wide as its words, at the room's right end or in its middle. Gives the room to their left."""
    keys_only(scene, *(command for command in commands if command.refusal))
    shown = [command for command in commands if not command.refusal]
    size, margin = (theme.BODY, 64) if centred or len(shown) < 3 else (theme.SMALL, 28)
    written = [
        each.lettering.words if isinstance(each.lettering, IconLabel) else each.label for each in shown
    ]
    widths = [round(phrase_width(words, size)) + margin for words in written]
    spare = room.w - sum(widths) - 8 * (len(shown) - 1)
    x = room.x + spare / (1 + centred)
    for command, width in zip(shown, widths, strict=True):
        button(scene, command, room._replace(x=x, w=width), size=size)
        x += width + 8
    return room._replace(w=spare - 16)


def refusal(state: State, screen: TableScreen | None, *attempts: Event) -> str | None:
    """Why the first of these that suits the phase is not legal, or else what is due instead.

    A piece that only another player could use has no refusal, and explains itself.
    """
    if not (screen and screen.can_act) or all(action.actor != state.mover for action in attempts):
        return None
    if timely := [action for action in attempts if action.verb in GAME.admitted(state)]:
        return next(filter(None, (GAME.refusal(state, action) for action in timely)), None)
    spent = state.phase is Phase.LEAVE and state.mover == ADMIN
    cause = "you have no actions left" if spent else "that cannot be used now"
    return f"{cause}: it is time to {DUE[state.phase]}"


def buttons(state: State, picker: Picker, screen: TableScreen) -> list[Command]:
    if not screen.can_act:
        return []
    return [
        picker.command(
            key,
            spelled_out(label),
            tip,
            shortcut,
            refusal(state, screen, action) or "there is none to choose",
        )._replace(lettering=IconLabel(label) if "{" in label else None, primary=key in _NEXT_STEPS)
        for action, label, tip, shortcut in _on_offer(state)
        for key in [str(action) if action.verb in ("take", "protect") else action.verb]
    ]


def _on_offer(state: State) -> Iterator[tuple[Event, str, str, str]]:
    """An example of each button's action, its label, its tooltip and its key."""
    me, phase = state.active, state.phase
    seat = me.seat
    if phase is Phase.START:
        virus = state.turn.unfired[0]
        yield (
            events.Run(seat, virus, CREDITS if virus == "matilda" else None),
            "Run a virus",
            "Fire one.",
            "v",
        )
        yield events.Tile(seat), "The tile first", "Resolve the initiative tile before the viruses.", "t"
        yield events.Begin(seat), "Go on", "Alice, Bob, then the tile. Carol and Matilda are skipped.", "g"
    elif phase is Phase.TRAVEL and me.cell:
        yield events.JackOut(seat), "Jack out", "Leave the city, which ends your turn.", "o"
    elif phase is Phase.TRAVEL:
        yield (
            events.Rest(seat),
            "Rest: +2 {credit}",
            "Stay out and take 2 credits, which ends your turn.",
            "r",
        )
    elif phase is Phase.LANDED:
        yield from _after_landing(state)
    elif phase is Phase.SLUM:
        yield events.Exchange(seat, 1, CREDITS), "Exchange", "Trade any number one way, before you take.", "e"
        yield events.Take(seat, CREDITS), "Take 1 {credit}", "Finish with 1 credit.", "c"
        yield events.Take(seat, "proxies"), "Take 1 {proxy}", "Finish with 1 proxy.", "p"
    elif phase is Phase.KEYS:
        for key in me.keys_on("trudy")[:1]:
            yield events.Spend(seat, key), "Spend Trudy", "Uninstall it now, to use one more key.", "t"
        yield events.Send(seat), "Send the keys", "Pass them to the Admin.", "s"
    elif phase is Phase.PROTECT:
        found = matches(state)
        yield events.Allow(ADMIN), f"Give {found} {{info}}", f"Pay the {found} info, and spend no token.", "a"
        for change, key in (("-1", "f"), ("0", "s"), ("+1", "m")):
            tip = f"Spend one of {counted(state.protection, 'token')}. The change stays secret."
            if found + int(change) >= 0:
                yield events.Protect(ADMIN, change), f"Protect: {found + int(change)} {{info}}", tip, key
    elif phase in UP_TO_N:
        yield events.Done(ADMIN), "Done", "Use no more of this operation.", "d"


def _after_landing(state: State) -> Iterator[tuple[Event, str, str, str]]:
    seat, district = state.turn.seat, here(state)
    if district == CENTRAL:
        yield events.Hack(seat), f"Hack: {price_tag(HACK)}", TILE_ACTIONS[district][1], "t"
    else:
        yield events.Use(seat), "Use the tile", TILE_ACTIONS[district][1], "t"
    if state.setup.advanced and district != CENTRAL:
        yield (
            events.Remote(seat),
            f"Remote: {price_tag(REMOTE_HACK)}",
            "Hack from here, for 3 credits and 3 proxies.",
            "r",
        )
    if state.active.copies("oscar"):
        yield events.Repeat(seat), f"Again: {price_tag(HACK)}", EFFECTS["oscar"], "a"
    token = state.token_on(state.active.cell)
    name = next((name for name, stack in state.row if stack and can_deny(token, name)), "progress")
    yield events.Deny(seat, name), "Deny", "Pay 1 credit a card to look at a stack and clear it.", "d"
