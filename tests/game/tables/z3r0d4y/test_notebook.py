import pytest

from engine.core.game import EVERYTHING
from engine.games.z3r0d4y.deduction import closeness, clues
from engine.games.z3r0d4y.state import Note
from engine.storage.text import read_text, write_text
from game.library import saves
from game.library.ownership import retitle
from game.library.paths import deleted_folder, home, saves_folder
from game.study.lessons_and_rulebook import lessons
from game.study.puzzle_choice import all_puzzles
from game.tables.memory import TableMemory
from game.tables.z3r0d4y.knowledge import Knowledge, sign
from game.tables.z3r0d4y.layout import HAND, PROMPT
from game.ui.art import shaped_halo
from game.ui.scene import Scene
from tests.game.games import cut, first_position, play
from tests.game.legibility import faults
from tests.game.tables.z3r0d4y.test_pictures import hacked

GAME = "z3r0d4y"


def choosing_with(kind):
    def holds(state):
        return (
            state.phase == "keys"
            and not state.draft
            and any(note.kind == kind for note in clues(state, state.mover))
        )

    return holds


def start_choosing(user, name="hacker-wins", kind="deny", **tags):
    user.app.start(cut(name, first_position(name, GAME, choosing_with(kind)), GAME, **tags))
    user.frame(5)
    if user.app.screen.shared.watched:
        user.click(f"look:{user.match.to_move}")
    if "unveil" in user.controls:
        user.click("unveil")


def signs(user, pencilled):
    """Each sign in sight, and where."""
    return [
        (stamp.art.arguments[0], stamp.rect)
        for stamp in user.app.scene.stamps
        if stamp.art.painter is sign("", False).painter and stamp.art.arguments[1] == pencilled
    ]


def signed_keys(user):
    keys = {key[-1]: control.rect for key, control in user.controls.items() if key.startswith("card:")}
    return {
        card: verdict
        for verdict, rect in signs(user, False)
        for card in keys
        if keys[card].holds(rect.centre)
    }


def pencilled(user):
    return sorted(verdict for verdict, _ in signs(user, True))


def seen_cards(state):
    return {card for note in clues(state, state.mover) if note.kind != "hack" for card in note.cards}


def test_the_keys_carry_what_was_seen_and_what_was_paid(user):
    start_choosing(user)
    state = user.match.state
    assert signed_keys(user) == dict.fromkeys(seen_cards(state), "no") != {}
    assert faults(user.app.scene) == []
    user.click("city")
    assert signed_keys(user) == dict.fromkeys(seen_cards(state), "no")
    start_choosing(user, kind="hack")
    hack = next(note for note in clues(user.match.state, "hacker1") if note.kind == "hack")
    assert f"Your hacks with it paid {hack.amount}" in user.controls[f"card:{hack.cards[0]}"].tip


@pytest.mark.parametrize("terms", [{}, {"undo": "fair"}, {"undo": "consent"}, {"undo": "none"}])
def test_any_picked_key_can_be_unpicked(user, terms):
    start_choosing(user, **terms)
    depth, hand = user.match.history.current.depth, user.match.state.active.hand
    user.click(*(f"card:{key}" for key in (*hand[:4], hand[1])))
    assert user.controls["send"].refusal
    assert "3 picked so far" in user.text()
    user.press(hand[0], hand[4], hand[0])
    user.click("send")
    played = [position.action.line for position in user.match.history.current.line()[depth + 1 :]]
    assert played == [*(f"hacker1: key {hand[index]}" for index in (2, 3, 4, 0)), "hacker1: send"]


def test_pencil_marks_are_one_seats_own_and_outlast_the_window(user):
    start_choosing(user)
    path = user.app.screen.open_save.path
    log, text = path.read_bytes(), write_text(user.match, viewer=EVERYTHING)
    user.click("pencil:3", "pencil:5", "pencil:5", "pencil:7", "pencil:7", "pencil:7", "pencil:7")
    assert pencilled(user) == ["no", "yes"]
    assert (path.read_bytes(), write_text(user.match, viewer=EVERYTHING)) == (log, text)
    user.click("notebook", "look:admin")
    assert pencilled(user) == []
    user.click("unveil")
    assert (user.app.screen.viewer, pencilled(user)) == ("admin", [])
    user.app.go_home()
    retitle(path, "Friday")
    path = saves.move(saves.move(path, deleted_folder()), saves_folder())
    user.app.resume(path)
    user.frame(5)
    assert pencilled(user) == []
    user.click("look:hacker1", "unveil")
    assert pencilled(user) == ["no", "yes"]
    user.app.screen.open_save.save_as(elsewhere := home() / "elsewhere.zday")
    user.app.go_home()
    user.app.resume(elsewhere)
    user.frame(5)
    user.click("look:hacker1", "unveil")
    assert pencilled(user) == ["no", "yes"]
    start_choosing(user)
    assert pencilled(user) == []


def test_every_click_on_a_pencil_mark_counts_and_its_sign_keeps_off_the_prompt(user):
    start_choosing(user, admin_seat="easy")
    user.double_click("pencil:3")
    assert pencilled(user) == ["yes"]
    scene = Scene()
    table = user.app.screen.table
    Knowledge(table.state, table.view.seat, user.app.screen.memory).draw_signs(
        scene, "3", HAND._replace(w=44), pencil=True
    )
    assert {stamp.rect.overlaps(PROMPT) for stamp in scene.stamps} == {False}


def test_one_hacker_never_sees_anothers_marks(user):
    start_choosing(user, "advanced", "hack")
    other = next(seat for seat in user.match.players[1:] if seat != user.match.to_move)
    user.click("pencil:3", "notebook", f"look:{other}", "unveil")
    assert (user.app.screen.viewer, pencilled(user)) == (other, [])
    user.click("mark:4", "mark:4")
    assert pencilled(user) == ["yes"]
    assert faults(user.app.scene) == []


@pytest.mark.parametrize("damage", [b"", b"\xff[", b'{"hacker1:0": {"3": "perhaps"}}'])
def test_damaged_marks_are_blank(user, damage):
    start_choosing(user, admin_seat="easy")
    path = user.app.screen.open_save.path
    user.click("pencil:3")
    user.app.go_home()
    next((home() / "marks").iterdir()).write_bytes(damage)
    user.app.resume(path)
    user.frame(5)
    assert pencilled(user) == []
    user.click("pencil:3")
    assert pencilled(user) == ["no"]


def test_a_puzzles_notebook_works_nothing_out(user):
    user.app.change_settings(deductions=True)
    puzzle = next(each for each in all_puzzles() if each.theme == "credentials")
    user.app.open_puzzle(puzzle, [puzzle], user.app.go_home)
    user.frame(5)
    user.click("notebook")
    assert "deduce" not in user.controls
    assert "would explain" not in user.text()
    assert seen_cards(user.match.state)
    assert signs(user, False) == []
    assert "You denied" in user.text()
    assert not any("Your notes" in each.tip or "You saw" in each.tip for each in user.controls.values())
    assert faults(user.app.scene) == []
    first, second = user.match.state.active.hand[:2]
    user.click(f"card:{first}", f"card:{second}", f"card:{first}")
    assert user.match.state.draft == (second,)


def admins_notebook(user, match):
    user.app.start(match)
    user.frame(5)
    user.click(*["look:admin"] * ("unveil" not in user.controls), "unveil", "notebook")
    assert user.app.screen.viewer == "admin"
    return user.app.scene.stamps, {key: control.tip for key, control in user.controls.items()}


def test_the_admin_sees_how_close_a_hacker_is(user):
    admins_notebook(user, hacked("2679", ["allow"]))
    assert "24 sets left" in user.text()  # Three of the four keys, and one of the other six cards.
    assert faults(user.app.scene) == []
    admins_notebook(user, hacked("2678", ["allow"]))
    assert "leave 1 set of credentials, and prove 4 of your 4" in user.controls["close:hacker1"].tip


def test_that_does_not_depend_on_what_victor_showed(user):
    one = cut(
        "advanced",
        first_position(
            "advanced", GAME, lambda state: state.unread == ("hacker2",) and state.notes[-1].kind == "victor"
        ),
        GAME,
    )
    (shown,), stack = one.state.notes[-1].cards, one.history.current.parent.state.stack_on("progress")
    instead = next(card for card in stack if card != shown)
    other = read_text(
        write_text(one, viewer=EVERYTHING).replace(f"hacker2 sees {shown}", f"hacker2 sees {instead}")
    )
    assert closeness(one.state, "hacker2") != closeness(other.state, "hacker2")
    assert admins_notebook(user, one) == admins_notebook(user, other)
    assert "They may know more: Victor" in user.controls["close:hacker2"].tip


def test_the_history_marks_rounds_and_scrolls_to_the_start(user):
    user.app.start(cut("hacker-wins", 65, GAME, admin_seat="easy"))
    user.frame(5)
    assert f"Round {user.match.state.round} " in user.text()
    assert "Setting up" not in user.text()
    user.hover("side:list")
    for _ in range(30):
        user.send("on_mouse_scroll", 0, 0, 0, 1)
    user.frame()
    assert user.text().index("Setting up") < user.text().index("Round 1 ")
    assert faults(user.app.scene) == []
    user.click("undo")
    assert "Setting up" in user.text()
    user.drag("side:bar", "side:down")
    assert "Setting up" not in user.text()


def test_the_light_on_a_tile_is_a_hexagon(user):
    user.app.start(cut("advanced", 24, GAME))
    user.frame(5)
    table, scene = user.app.screen.table, user.app.scene
    table.hint = next(action for action in table.legal if action.verb == "jump")
    table.draw_menus(scene)
    light = scene.stamps[-1]
    assert light.art.painter is shaped_halo(None, 0, True, ()).painter
    assert len(light.art.arguments[-1]) == 6
    assert light.rect.centre == pytest.approx(scene.controls[f"cell:{table.hint.cell}"].rect.centre)

    user.app.input.focus, user.app.input.by_keyboard = f"cell:{table.hint.cell}", True
    user.app.screen.lay_table_again()
    assert user.app.scene.stamps[-1].art.arguments[-1] == light.art.arguments[-1], (
        "and so is the keyboard's ring"
    )


def test_pencil_marks_are_put_away_while_the_admin_watches(user):
    start_choosing(user)
    user.click("pencil:3")
    assert pencilled(user) == ["no"]
    user.click("hide")
    assert (user.app.screen.viewer, pencilled(user)) == ("hacker1", [])


def test_held_keys_are_private_and_wait_out_a_curtain(user):
    start_choosing(user, undo="none")
    first, second = user.match.state.active.hand[:2]
    user.click(f"card:{first}", f"card:{second}", "look:admin", "unveil")
    assert (user.app.screen.viewer, user.app.screen.table.state.draft) == ("admin", ())
    user.click("hide")
    assert (user.match.state.draft, user.app.screen.table.state.draft) == ((), (first, second))


def test_a_scramble_starts_a_clean_page():
    state, memory = hacked("2679", ["allow"]).state, TableMemory()
    Knowledge(state, "hacker1", memory).pencil("3")
    after = Knowledge(state.noting(Note("scramble", state.round, "admin", amount=1)), "hacker1", memory)
    assert (after.marks, after.clues) == ({}, [])
    assert Knowledge(state, "hacker1", memory).marks == {"3": "no"}


def test_unpicking_takes_a_lesson_back_a_step(user):
    number = next(
        i for i, each in enumerate(lessons(GAME)) if any("hacker1: send" in s.do for s in each.steps)
    )
    user.app.open_lesson(GAME, number)
    user.frame(5)
    screen = user.app.screen
    while user.match.state.phase != "keys":
        if screen.script:
            user.frame(5)
        elif screen.step.do:
            play(user, screen.step.do[0])
        else:
            user.click("next")
    user.click("card:1", "card:2", "card:1")
    assert (user.match.state.draft, screen.step.say) == (("2",), "Pick a second.")
