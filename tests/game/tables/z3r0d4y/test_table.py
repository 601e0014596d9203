from random import Random

import pytest

from engine import load
from engine.core.game import ONLOOKER
from engine.games.z3r0d4y import events
from game.library.paths import home
from game.tables.table import table_for
from game.tables.z3r0d4y.layout import CITY
from game.ui.geometry import CANVAS
from game.ui.scene import Scene
from tests.engine.games.z3r0d4y.test_properties import with_other_secrets
from tests.game.games import actions, cut, example, first_position, make_each_verb, play
from tests.game.legibility import faults

GAME = "z3r0d4y"


def start(user, name, at, **tags):
    user.app.start(cut(name, at, GAME, **tags))
    user.frame(5)


def start_where(user, name, holds, **tags):
    start(user, name, first_position(name, GAME, holds), **tags)


@pytest.mark.parametrize("name", ["admin-wins", "hacker-wins"])
def test_a_whole_game_by_mouse(user, name):
    start(user, name, 0)
    for number, line in enumerate(actions(name, GAME)):
        user.draws = number % 20 == 0
        play(user, line)
        assert user.match.history.current.action.line == line
        assert not user.draws or faults(user.app.scene) == []
    user.frame(9)
    assert user.top() == "EndScreen"
    assert " ".join(user.match.state.credentials) in user.text()
    assert user.text().count("Bluff:") == sum(note.protected for note in user.match.state.notes) > 0
    assert faults(user.app.scene) == []


def test_every_kind_of_action_can_be_made(user):
    kinds = [kind for kind in vars(events).values() if "form" in getattr(kind, "__dict__", ())]
    assert make_each_verb(user, GAME) == {kind.verb for kind in kinds if not kind.chance}


def test_the_setup_and_a_turn_by_keyboard_alone(user):
    start(user, "hacker-wins", 0)
    user.draws = False
    for line in actions("hacker-wins", GAME)[:16]:
        play(user, line, press=user.reach)
    assert user.match.history.current.depth == 16


def own_notes(state):
    return [note for note in state.notes if note.seat == state.mover]


@pytest.mark.parametrize("phase", ["credentials", "keys", "protect"])
def test_a_curtain_guards_each_private_moment_and_hide_brings_it_back(user, phase):
    start_where(user, "advanced", lambda state: state.phase == phase)
    assert (user.app.screen.viewer, "cancel-look" in user.controls) == (ONLOOKER, False)
    curtain = user.controls["curtain"].rect
    assert curtain.kept_inside(CITY) == curtain and curtain.w <= CITY.w
    user.click("unveil")
    assert user.app.screen.viewer == user.match.to_move
    assert "Private: only" in user.text()
    user.click("hide")
    assert (user.app.screen.viewer, "unveil" in user.controls) == (ONLOOKER, True)


@pytest.mark.parametrize("kind", ["deny", "victor"])
def test_cards_that_were_shown_are_marked_private_until_they_are_hidden(user, kind):
    start_where(
        user, "advanced", lambda state: state.mover in state.unread and own_notes(state)[-1].kind == kind
    )
    saw, look = f"saw {own_notes(user.match.state)[-1].cards[0].upper()}", f"look:{user.match.to_move}"
    assert "press Look" in user.text()
    user.click(look, "cancel-look")
    assert (user.app.screen.viewer, user.app.screen.can_act) == (ONLOOKER, True)
    user.click(look, "unveil", *["city"] * (kind == "deny"))
    assert saw in user.text()
    assert "Private: only" in user.text()
    assert faults(user.app.scene) == []
    user.click("hide")
    assert (user.app.screen.viewer, user.app.screen.can_act) == (ONLOOKER, True)
    assert "tell the others to look back" in user.text()


@pytest.mark.parametrize("presses", [("card:?", "operation:invest"), ("operation:invest", "stack")])
def test_the_admin_stacks_face_down_in_public(user, presses):
    start_where(user, "advanced", lambda state: state.phase == "operate")
    user.click(*presses)
    assert len(user.match.state.stack_on("invest")) == 1
    assert (user.app.screen.viewer, user.app.screen.shared.curtained_for) == (ONLOOKER, None)


def test_a_hint_stays_behind_the_curtain(user):
    start_where(
        user, "hacker-wins", lambda state: state.phase == "travel" and own_notes(state) and not state.unread
    )
    assert not user.app.screen.shared.curtained_for
    user.click("hint")
    user.wait_until(lambda: user.app.screen.live.computers.thinker.advice)
    assert "Hint:" not in user.text()
    user.click("unveil")
    assert "Hint:" in user.text()
    assert user.app.screen.table.hint
    user.click("look:hacker1")
    assert "Hint:" not in user.text()
    assert not user.app.screen.table.hint


def test_the_focus_does_not_give_away_a_card(user):
    start(user, "hacker-wins", 0)
    for line in actions("hacker-wins", GAME)[:4]:
        play(user, line, press=user.reach)
    assert user.app.input.focus is None


def test_one_person_among_computers_has_no_curtain(user):
    start_where(user, "hacker-wins", lambda state: state.phase == "keys", admin_seat="easy")
    assert (user.app.screen.viewer, user.app.screen.shared.curtained_for) == ("hacker1", None)


def test_nothing_that_is_drawn_or_said_depends_on_a_secret(user):
    match, rng = load(example("advanced", GAME)), Random(2)

    def shown(position):
        table, scene = table_for(match, position, ONLOOKER, user.app.screen), Scene()
        table.draw(scene)
        table.draw_thumbnail(scene, CANVAS)
        return scene.stamps, [(control.key, control.tip) for control in scene.controls.values()]

    start(user, "advanced", 0)
    for position in match.history.current.line()[:-1:9]:
        before = shown(position)
        position.state = with_other_secrets(position.state, ONLOOKER, rng)
        assert shown(position) == before


def test_a_hackers_notebook_is_private_and_can_deduce(user):
    start_where(
        user,
        "hacker-wins",
        lambda state: state.phase == "travel" and any(n.kind == "hack" for n in state.notes),
    )
    keys = " ".join(next(note.cards for note in user.match.state.notes if note.kind == "hack"))
    user.click("notebook")
    assert keys not in user.text()
    user.click("look:hacker1", "unveil")
    assert keys in user.text()
    assert "would explain" not in user.text()
    user.click("deduce")
    assert "of credentials would explain your notes" in user.text()
    assert faults(user.app.scene) == []


def test_the_menu_has_the_icons_and_the_city_while_a_hack_awaits_its_answer(user):
    start_where(user, "hacker-wins", lambda state: state.phase == "protect", hacker1_seat="easy")
    assert "cell:central" not in user.controls
    user.choose("city")
    user.choose("tab:icons")
    assert {"cell:central", "icon:proxy", "allow"} <= user.controls.keys()
    assert faults(user.app.scene) == []


def test_an_illegal_choice_says_why(user):
    start_where(user, "hacker-wins", lambda state: state.phase == "travel" and not state.active.cell)
    user.click("cell:central")
    assert "The Central is not one where you can jack in" in user.text()


def test_the_reconstruction_is_declared_and_ones_own_file_can_replace_it(user):
    user.click("learn", f"rules:{GAME}")
    assert "our reconstruction" in user.text()
    user.click("back", "back", "new game", f"game:{GAME}")
    assert "not the published game's" in user.text()
    user.click("components", "components:file", "ok", "confirm")
    path = home() / "components.toml"
    path.write_text(path.read_text(encoding="utf-8").replace("[2, 5, 8]", "[2, 5, -8]"), encoding="utf-8")
    user.click("components", "components:file", "ok")
    assert "'operations.invest' is wrong" in user.text()
    path.write_text("[operations]\ninvest = [7]", encoding="utf-8")
    user.click("close", "ok", "start")
    assert user.match.state.setup.components.tables["invest"] == (7,)


def test_the_balanced_set_is_a_choice_of_a_new_game(user):
    user.click("new game", f"game:{GAME}", "components", "components:balanced", "start")
    option = user.match.game.options[-1]
    assert option.choice_for(user.match.options["components"]) == "balanced"


def test_the_spot_of_this_turn_shows_the_side_that_counted(user):
    user.click("learn", f"{GAME}:0")
    assert "Hacker1 gains 2 credits" in user.text()
    assert "began with Gain 2. The next to come here gets Pay 2" in user.controls["spot:1"].tip


def test_the_viewer_lists_the_history_once(user):
    user.app.view(load(example("hacker-wins", GAME)))
    user.frame(5)
    assert "notebook" in user.controls and "tab:history" not in user.controls
