"""A page, put together from its table: upright for a phone, or whole for a wide screen."""

from functools import partial
from typing import Protocol

from engine.core.words import listed
from engine.live import intents
from engine.live.seats import same_person
from game.tables.picker import PickingTable
from game.tables.table_screen import TableScreen
from game.tables.upright import THUMB, Choices, Pane
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, toolbar
from game.web.page_dialogs import Card, Seated, ending_words, rare_commands
from game.web.page_layout import Layout
from game.web.snapshot import Dialog, Panel, Section


class Shown(Seated, TableScreen, Protocol):
    def draw_table(self, scene: Scene) -> None: ...

    def dismiss(self) -> None: ...

    def show_ending(self) -> None: ...


def panels(page: Shown, layout: Layout, *, wide: bool) -> tuple[Panel, ...]:
    table = page.table
    if isinstance(table, PickingTable):
        layout.offered = table.picker.next
        layout.hinted = table.picker.next_presses(lambda action: action == table.hint)[:1]
    if page.shared.seats:
        layout.put_away(rare_commands(page))
    if not wide:
        return tuple(map(layout.panel, table.panes()))

    def draw(scene: Scene, _: Rect) -> None:
        page.draw_table(scene)
        table.draw_menus(scene)

    return (layout.panel(Pane("The table", CANVAS.h, draw, CANVAS.w, titled=False)),)


def tools(page: Shown, layout: Layout) -> Panel:
    """Without Result, since an upright page is all about that once the game is over."""
    commands = [each for each in page.commands() if each.act != page.show_ending]
    width = (THUMB + 4) * len(commands)
    return layout.panel(Pane("", THUMB, lambda scene, room: toolbar(scene, commands, room), width))


def choices(page: Shown) -> Choices:
    """While a takeback is asked for, that is all there is to say."""
    shared, match = page.shared, page.match
    if question := shared.view.question:
        asker, others = match.name(question.asker), listed(map(match.name, question.waiting_for), "and")
        withdraw = Command("Never mind", partial(shared.send, None, intents.Consent(False)), key="withdraw")
        mine = bool(shared.seats) and same_person(match, page.seat, question.asker)
        return Choices(f"{asker} has asked {others} for a takeback.", [withdraw] * mine)
    if not match.to_move and page.now >= page.table.settles_at:
        return Choices(" ".join(ending_words(page)))
    return page.table.choices() if shared.seats else Choices("")


def is_awaited(page: Shown) -> bool:
    view, seat = page.shared.view, page.seat
    if view.paused or not page.shared.seats:
        return False
    if view.question:
        return any(same_person(page.match, seat, each) for each in view.question.waiting_for)
    if view.talk and view.talk.proposal:
        return view.talk.proposal.person == seat
    return view.draws_next == seat if view.draws_next else page.can_act and not view.passing


def status(page: Shown) -> str:
    view, match = page.shared.view, page.match
    if is_awaited(page):
        return "Your turn"
    if view.paused:
        return "Paused"
    if view.draws_next:
        return f"{match.name(view.draws_next)} to draw"
    untold = page.now < page.table.settles_at and not match.to_move
    return f"{match.name(match.history.current.action.actor)} has acted" if untold else match.result()


def described(page: Shown) -> tuple[Section, ...]:
    return tuple(Section(heading, tuple(lines)) for heading, lines in page.table.described().items() if lines)


def dialog(page: Shown, layout: Layout, card: Card, *, wide: bool) -> Dialog | None:
    if card.wide_only and not wide:
        return None

    def closing(command: Command) -> Command:
        def act() -> None:
            if card.closable:
                page.dismiss()
            command.act()

        return command._replace(act=act)

    layout.cover()
    if card.closable:
        layout.buttons([Command("Close", page.dismiss)])
    sheet = card.sheet
    panel = sheet and layout.panel(
        Pane("", sheet.height, sheet.draw, sheet.width, titled=False), read_out=True
    )
    buttons = layout.buttons(map(closing, card.commands))
    return Dialog(card.title, tuple(card.sections), panel, buttons, card.closable)
