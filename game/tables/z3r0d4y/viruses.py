"""The virus cards, and the keys that lie on them."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.controls import piece, refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.tooltips import about_virus
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_BRIEFS = {
    "alice": "+1 {credit} as your turn starts",
    "carol": "1 {info} → 3 {credit} as your turn starts",
    "matilda": "3 {proxy} → 6 {credit} or 5 {credit} → 4 {proxy}",
    "dave": "+2 {credit} when a tile gives {credit}",
    "eve": "+1 {key} in every hack",
    "mallory": "You may hack the pile instead",
    "oscar": "−3 {credit} to hack again, 1 {key} fewer",
    "trudy": "Spend it: +1 {key} in one hack",
    "bob": "+1 {proxy} as your turn starts",
    "walter": "Jump 2 tiles, or jack in beside {entry}",
    "victor": "See 1 {card} of each resolved stack",
    "sybil": "Spend it: jump to a tile with no {pawn}",
}
_ROW, _KEY_ROW, _TEXT_X, _CHIP = 52, 30, 64, 30
_PRICE_WIDTH, _MOST_AIR = 88, 16


def on_offer(state: State) -> dict[str, str | None]:
    """Each virus, with its owner if it is a personal one."""
    return dict.fromkeys(state.viruses) | {
        each.personal: each.seat for each in state.hackers if each.personal
    }


def _keyed(state: State) -> set[str]:
    return {virus for virus in state.viruses if any(hacker.copies(virus) for hacker in state.hackers)}


def full_height(state: State) -> float:
    return len(on_offer(state)) * (_ROW + _MOST_AIR + 4) + _KEY_ROW * len(_keyed(state)) - 4


def draw_viruses(scene: Scene, view: TableView[State], room: Rect, picker: Picker) -> None:
    """The shared ones have a line for the keys of all. A personal one has its owner's beside its name."""
    state, y = view.state, room.y
    owners, keyed = on_offer(state), _keyed(state)
    air = _MOST_AIR + min(0, (room.h - full_height(state)) // max(1, len(owners)))
    for virus, owner in owners.items():
        rect = room._replace(y=y, h=_ROW + air + _KEY_ROW * (virus in keyed))
        _draw_virus(scene, view, virus, owner, rect, rect.y + air / 2, picker)
        y = rect.bottom + 4


def _draw_virus(
    scene: Scene,
    view: TableView[State],
    virus: str,
    owner: str | None,
    rect: Rect,
    top: float,
    picker: Picker,
) -> None:
    state, key = view.state, f"virus:{virus}"
    price, me = state.setup.components.prices[virus], state.active
    tip = about_virus(state, virus, view.names)
    attempts = events.Install(me.seat, virus, (*me.hand, "0")[0]), events.Purge(ADMIN, virus)
    hot = piece(scene, picker, key, rect, virus.title(), tip, refusal(state, picker.screen, *attempts))
    art.draw_row(
        scene, rect, lit=key in picker.next or key in picker.pressed, hot=hot or key in picker.pressed
    )
    scene.draw(art.virus_picture(virus), Rect(rect.x + 12, top + 5, 42, 42))
    x, right = rect.x + _TEXT_X, rect.right - 12
    after_name = x + 12 + scene.text(virus.title(), (x, top + 15), theme.SMALL, bold=True)
    phrase(scene, _BRIEFS[virus], (x, top + 39), theme.SMALL, theme.MUTED, bold=False)
    # A long row of keys takes the price's place, which a press still tells.
    if not owner or after_name + _CHIP * (1 + state.player(owner).copies(virus)) < right - _PRICE_WIDTH:
        cost = f"{price.credits} {{credit}} {price.proxies} {{proxy}}"
        phrase(scene, cost, (right, top + 15), theme.SMALL, align="right")
    holders = [hacker.seat for hacker in state.hackers if hacker.copies(virus) or hacker.seat == owner]
    line = (
        Rect(after_name, top + 2, right - after_name, 26)
        if owner
        else Rect(rect.x + 22, top + _ROW, right - rect.x - 22, 28)
    )
    _draw_keys(scene, state, virus, holders, line)


def _draw_keys(scene: Scene, state: State, virus: str, holders: list[str], line: Rect) -> None:
    """Each holder's pawn, and then their keys."""
    x = line.x
    keys = {seat: state.player(seat).keys_on(virus) for seat in holders}
    step = min(_CHIP, (line.w - 36 * len(keys)) / max(1, sum(map(len, keys.values()))))
    for seat, cards in keys.items():
        scene.draw(art.pawn(seat), Rect.around((x + 11, line.centre[1]), 22))
        x += 26
        for card in cards:
            art.draw_card(scene, card, Rect(x, line.y, step - 3, line.h), art.PAINTS[seat])
            x += step
        x += 10
