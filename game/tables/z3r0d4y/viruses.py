"""The virus cards, and the keys that lie on them."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art, layout
from game.tables.z3r0d4y.brush import dim
from game.tables.z3r0d4y.controls import refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.tooltips import EFFECTS
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import fixed

_BRIEFS = {
    "alice": "+1 {credit} as each\nof your turns starts",
    "carol": "1 {info} → 3 {credit}\nas your turn starts",
    "matilda": "3 {proxy} → 6 {credit} or\n5 {credit} → 4 {proxy} a turn",
    "dave": "+2 {credit} when a\ntile gives you {credit}",
    "eve": "+1 {key}\nin every hack",
    "mallory": "You may hack the\npile {card} instead",
    "oscar": "−3 {credit} to hack again\nwith 1 {key} fewer",
    "trudy": "Spend it: +1 {key}\nin one hack",
    "bob": "+1 {proxy} as each\nof your turns starts",
    "walter": "Jump 2 tiles, or jack\nin beside {entry}",
    "victor": "See 1 {card} of each\nresolved stack",
    "sybil": "Spend it: jump to\na tile with no {pawn}",
}
_PERSONAL_HEIGHT, _FOOT, _KEY_ROW = 158, 58, 35


def draw_viruses(scene: Scene, view: TableView[State], picker: Picker) -> None:
    state, room = view.state, layout.VIRUSES
    shared = room._replace(h=room.h - (_PERSONAL_HEIGHT + 6) * state.setup.advanced)
    for virus, rect in zip(state.viruses, shared.columns(3, 8), strict=True):
        _draw_virus(scene, view, virus, None, rect, picker)
    personal = Rect(room.x, room.bottom - _PERSONAL_HEIGHT, room.w, _PERSONAL_HEIGHT)
    for hacker, rect in zip(state.hackers, personal.columns(3, 8), strict=False):
        if hacker.personal:
            _draw_virus(scene, view, hacker.personal, hacker.seat, rect, picker)


def _draw_virus(
    scene: Scene, view: TableView[State], virus: str, owner: str | None, rect: Rect, picker: Picker
) -> None:
    state, key, paint = view.state, f"virus:{virus}", art.VIRUS_PAINTS[virus]
    price, me = state.setup.components.prices[virus], state.active
    tip = f"{virus.title()}. {EFFECTS[virus]} It costs {amount(price)}, and a key lies on it."
    tip += f" Only {view.names[owner]} can install it." if owner else ""
    attempts = events.Install(me.seat, virus, (*me.hand, "0")[0]), events.Purge(ADMIN, virus)
    hot = picker.piece(scene, key, rect, tip, refusal(state, picker.screen, *attempts))
    scene.box(rect, fixed(art.ground(paint)), fixed(dim(paint, 0.3)))
    foot = Rect(rect.x + 4, rect.bottom - _FOOT - 4, rect.w - 8, _FOOT)
    scene.box(foot, art.BLACK, radius=7)
    phrase(
        scene,
        _BRIEFS[virus],
        (foot.centre[0], foot.y + 16),
        theme.SMALL,
        art.PRINT,
        align="centre",
        bold=False,
    )
    cost = f"{price.credits} {{credit}} {price.proxies} {{proxy}}"
    if owner:
        scene.draw(art.virus_picture(virus), Rect(rect.x + 4, rect.y + 4, 62, 62))
        scene.text(virus.title(), (rect.x + 72, rect.y + 20), theme.BODY, fixed(paint), bold=True)
        scene.draw(art.pawn(owner), Rect(rect.right - 36, rect.y + 6, 30, 30))
        phrase(scene, cost, (rect.x + 72, rect.y + 48), theme.SMALL, art.PRINT)
    elif state.setup.advanced:
        scene.draw(art.virus_picture(virus), Rect.around((rect.centre[0], (rect.y + 36 + foot.y) / 2), 144))
        scene.text(virus.title(), (rect.x + 10, rect.y + 21), theme.BODY, fixed(paint), bold=True, width=96)
        phrase(scene, cost, (rect.right - 8, rect.y + 21), theme.SMALL, art.PRINT, align="right")
    else:
        scene.box(rect.inset(4)._replace(h=42), fixed(paint), radius=7)
        scene.text(
            virus.title(), (rect.centre[0], rect.y + 25), theme.LARGE, art.BLACK, align="centre", bold=True
        )
        phrase(scene, cost, (rect.centre[0], rect.y + 72), theme.BODY + 2, art.PRINT, align="centre")
        scene.draw(art.virus_picture(virus), Rect(rect.x + 7, rect.y + 100, rect.w - 14, rect.w - 14))
    art.draw_edge(scene, rect, lit=key in picker.next, hot=hot or key in picker.pressed)
    holders = [hacker.seat for hacker in state.hackers if hacker.copies(virus)]
    for index, seat in enumerate(holders):
        row = Rect(foot.x, foot.y - _KEY_ROW * (index + 1) + 2, foot.w, _KEY_ROW - 3)
        _draw_keys(scene, view, virus, seat, row, picker)


def _draw_keys(
    scene: Scene, view: TableView[State], virus: str, seat: str, row: Rect, picker: Picker
) -> None:
    state = view.state
    keys = state.player(seat).keys_on(virus)
    scene.draw(art.pawn(seat), Rect(row.x, row.y + 3, 26, 26))
    step = min(32, (row.w - 28) / len(keys))
    for index, card in enumerate(keys):
        chip = Rect(row.x + 28 + step * index, row.y, step - 2, row.h)
        tip = f"{view.names[seat]} has {virus.title()}, with key {card}."
        mine = seat == state.turn.seat
        why_not = refusal(state, picker.screen, events.Uninstall(seat, card)) if mine else None
        hot = picker.piece(scene, f"key:{seat}:{card}", chip, tip, why_not)
        art.draw_card(scene, card, chip, art.PAINTS[seat], filled=not hot)
