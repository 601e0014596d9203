from random import Random

import pytest

from engine import load
from engine.games.z3r0d4y import events
from game.tables.upright import WIDTH
from game.tables.z3r0d4y.action_words import KINDS
from game.tables.z3r0d4y.icons import spelled_out
from game.ui.geometry import Rect
from game.ui.scene import Scene
from tests.engine.games.z3r0d4y.test_properties import with_other_secrets
from tests.game.games import each_verb, example
from tests.game.legibility import faults
from tests.game.tables.phone import Phone
from tests.game.tables.picking import presses_for


def positions(name):
    match = load(example(name, "z3r0d4y"))
    return match, match.history.current.line()


def where(name, holds, seat=None):
    match, line = positions(name)
    return Phone(match, next(position for position in line if holds(position.state)), seat)


def before_each_kind():
    for action, name, depth in each_verb("z3r0d4y"):
        match, line = positions(name)
        yield action, Phone(match, line[depth])


def test_following_the_hints_mark_makes_every_kind_of_action():
    made = set()
    for action, phone in before_each_kind():
        phone.table.hint = action
        for _ in presses_for(phone.table.picker, action):
            marked = [each.key for each in phone.table.choices().commands if each.primary]
            for _, scene in phone.scenes():
                marked += [
                    key
                    for key, each in scene.controls.items()
                    if any(each.rect.holds(lit.centre) for lit in scene.spotlit)
                ]
            assert len(marked) == 1, action
            if phone.press(*marked).acted:
                break
            phone.check_fit()
        assert phone.acted == [action]
        made.add(action.verb)
    assert made == {
        kind.verb
        for kind in vars(events).values()
        if "form" in getattr(kind, "__dict__", ()) and not kind.chance
    }


def test_what_is_pressed_fits_a_thumb_has_its_own_name_and_is_near_the_top():
    for action, phone in before_each_kind():
        phone.check_fit()
        assert any(line.startswith(KINDS[action.verb]) for line in phone.table.described()["What you can do"])
        first, above = presses_for(phone.table.picker, action)[0], 0
        for pane, scene in phone.scenes():
            assert pane.width == WIDTH
            assert first not in scene.controls or above < 900, action
            above += pane.height


@pytest.mark.parametrize(
    ("name", "seat", "holds"),
    [
        ("hacker-wins", None, lambda state: state.phase == "keys" and len(state.notes) > 2),
        ("advanced", None, lambda state: state.phase == "protect" and state.notes),
        ("admin-wins", "hacker2", lambda state: state.ended_by),
    ],
)
def test_the_panes_can_be_read(name, seat, holds):
    scene, x, y = Scene(), 0, 0
    for pane in where(name, holds, seat).table.panes():
        if y + pane.height > 1080:
            x, y = x + WIDTH, 0
        if x + WIDTH > 1920:
            assert faults(scene) == []
            scene, x = Scene(), 0
        pane.draw(scene, Rect(x, y, WIDTH, pane.height))
        y += pane.height
    assert faults(scene) == []


@pytest.mark.parametrize("seat", ["hacker1", "onlooker"])
def test_nothing_that_is_shown_or_said_depends_on_a_secret(seat):
    (match, line), rng = positions("advanced"), Random(3)

    def shown(position):
        phone = Phone(match, position, seat)
        words = [(control.label, control.tip) for control in phone.controls()]
        return [(pane.title, scene.stamps) for pane, scene in phone.scenes()], words, phone.table.described()

    for position in line[:-1:13]:
        before, true = shown(position), position.state
        position.state = with_other_secrets(true, seat, rng)
        assert shown(position) == before
        position.state = true


def test_the_notebook_is_in_words_with_its_marks_and_deductions():
    phone = where("hacker-wins", lambda state: state.phase == "keys" and len(state.notes) > 2)
    notebook = " ".join(phone.table.described()["Notebook"])
    assert "you hacked with 0 2 6 8 for 3 info (protected)" in notebook
    assert "Card 9. You saw it in a stack" in notebook and "Still possible" not in notebook
    notebook = " ".join(phone.press("mark:3", "deduce").table.described()["Notebook"])
    assert "You marked it as not a credential" in notebook and "Still possible: 0 2 6 8." in notebook
    assert "Mark 3: no" in [control.label for control in phone.controls()]


def test_the_admin_is_told_which_keys_match_and_none_of_them_is_picked_in_the_pile():
    phone = where("advanced", lambda state: state.phase == "protect")
    said = phone.table.described()
    assert "Those that match: 0, 2 and 3." in said["Now"]
    assert said["Your secrets"] == ["The credentials are 0, 2, 3 and 5.", "The pile has 1, 4, 6 and 9."]
    assert {"Card 9", "Give 3 info", "Protect: 2 info"} <= {control.label for control in phone.controls()}


def test_without_undo_the_keys_wait_for_send():
    match, line = positions("hacker-wins")
    phone = Phone(match, next(each for each in line if each.state.phase == "keys"), holds_picks=True)
    phone.press("card:0", "card:1", "card:2", "card:1", "card:3", "card:4")
    assert phone.acted == []
    assert [*map(str, phone.press("send").acted)] == ["key 0", "key 2", "key 3", "key 4", "send"]


def test_icons_are_spelled_out():
    assert (
        spelled_out("1 {credit} 11 {proxy} → 4 new {credential}× 2")
        == "1 credit 11 proxies for 4 new credentials × 2"
    )


def titles(phone):
    return [pane.title for pane in phone.table.panes()]


def test_the_last_hack_is_shown_before_the_ending():
    phone = where("oscar", lambda state: state.ended_by, "hacker1")
    phone.table.settles_at = 2
    assert titles(phone)[1] == "The hack" and not phone.prompt()
    phone.now = 2
    assert titles(phone)[0] == "Scores" and phone.prompt().startswith("A Hacker stole enough info.")


def test_end_turn_brings_the_track_into_sight_and_cancel_puts_it_back():
    phone = where("advanced", lambda state: state.phase == "operate")
    phone.table.by_touch, before = True, titles(phone)
    assert phone.prompt().startswith("You have ") and before[1] != "Initiative track"
    phone.tap("End turn")
    assert titles(phone)[1] == "Initiative track" and not phone.acted
    phone.tap("Cancel")
    assert titles(phone) == before


def test_the_keys_come_first_once_a_virus_waits_for_one():
    action, phone = next(each for each in before_each_kind() if each[0].verb == "install")
    assert "Your keys" not in titles(phone)
    assert titles(phone.press(f"virus:{action.virus}"))[1:3] == ["Your keys", "Viruses"]


def test_what_the_others_have_done_is_listed_until_the_seat_acts():
    match, line = positions("hacker-wins")
    landed = next(each for each in line if each.state.phase == "landed" and each.state.round > 1)
    assert "Lately" in titles(Phone(match, landed, "admin"))
    assert "Lately" not in titles(Phone(match, landed))


def test_the_icons_are_explained_in_a_sheet():
    phone = where("hacker-wins", lambda state: state.phase == "travel")
    phone.table.by_touch = True
    phone.table.rare_commands()[0].act()
    (sheet,) = phone.sheets
    sheet.draw(scene := Scene(), Rect(0, 0, sheet.width, sheet.height))
    assert "Info. A Hacker's score." in [stamp.art.arguments[0] for stamp in scene.stamps]
    assert max(stamp.rect.bottom for stamp in scene.stamps) <= sheet.height
