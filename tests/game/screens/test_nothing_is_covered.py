"""Tooltips, hints and lessons keep off what must be read, and light only what they mean."""

from itertools import permutations

import pytest

from engine import GAME_NAMES, load
from engine.ai.brain import Advice
from engine.match.tags import OPEN_HANDS
from game.library.paths import bundled
from game.study.lessons_and_rulebook import fits, lessons
from game.ui import theme
from game.ui.bubbles import NoticeBoard, draw_tooltip
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import notice
from tests.game.games import cut, each_verb, play
from tests.game.legibility import coverings, faults

WHY = "It is the best of the actions here, by a margin that takes a good many words to explain."
PROMPT = Rect(660, 500, 600, 60)


def samples(game, count):
    """Positions spread over the game's longest example, each with the action that was taken there."""
    path = max((bundled("replays") / game).glob("*.zday"), key=lambda each: each.stat().st_size)
    line = load(path).history.current.line()
    for after in line[len(line) // (2 * count) :: len(line) // count][:count]:
        if after.action.actor == after.parent.state.mover:
            yield cut(path.stem, after.depth - 1, game), after.action


def show_hint(user, match, action):
    user.app.start(match)
    user.frame(30)
    screen = user.app.screen
    screen.live.computers.thinker.advice, screen.live.computers.thinker.asked = Advice(action, WHY), True
    user.click(*{"unveil"} & user.controls.keys())
    user.press("h")
    user.click(*{"unveil"} & user.controls.keys())
    assert user.app.scene.notice.text.startswith("Hint: ")


def prompted():
    scene = Scene()
    scene.text("Choose a tile", PROMPT.centre, align="centre")
    scene.keep_clear(PROMPT)
    return scene


def test_the_check_sees_text_under_a_box_and_a_bubble_on_a_prompt():
    scene = prompted()
    assert faults(scene) == []
    scene.box(PROMPT, theme.RAISED)
    assert faults(scene) == ["'Choose a tile' lies under a box"]
    scene = prompted()
    scene.overlay(PROMPT.moved(0, 50), floats=True)
    scene.text("A tip", (700, 590))
    assert faults(scene) == ["'A tip' covers what must be read"]


@pytest.mark.parametrize("turns", [0, 1, 3])
def test_bubbles_leave_the_place_that_they_wish_for_when_a_prompt_is_there(turns):
    scene = prompted()
    scene.keep_clear(Rect(480, 500, 960, 60))
    notice(scene, WHY, PROMPT, turns)
    NoticeBoard().draw(scene)
    control = Control("key", PROMPT.moved(0, -70), print, WHY, quarter_turns=turns)
    draw_tooltip(scene, control)
    assert (len(scene.overlays), faults(scene)) == (2, [])
    assert not scene.overlays[1].rect.overlaps(control.rect)


def test_a_tooltip_keeps_off_other_text_where_it_can():
    scene = Scene()
    scene.text("A line of words just under the button", (800, 590))
    draw_tooltip(scene, Control("key", Rect(900, 500, 120, 60), print, "Press it to see."))
    assert not scene.overlays[0].rect.overlaps(scene.stamps[0].rect)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_hint_or_tooltip_covers_what_must_be_read(user, game):
    for match, action in samples(game, 3):
        show_hint(user, match, action)
        scene = user.app.scene
        assert scene.to_read
        assert faults(scene) == []
        assert not any(scene.overlays[-1].rect.overlaps(rect) for rect in scene.spotlit)
        stamps, overlays = len(scene.stamps), len(scene.overlays)
        for control in (each for each in scene.controls.values() if each.focusable):
            draw_tooltip(scene, control)
            assert coverings(scene) == [], control.key
            assert not scene.overlays[-1].rect.overlaps(control.rect), control.key
            del scene.stamps[stamps:], scene.overlays[overlays:]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_hint_lights_only_the_controls_of_its_action(user, game):
    lit, pressed, ever = [], [], 0

    def press(key):
        lit.extend(user.app.scene.spotlit)
        pressed.append(user.controls[key].rect)
        user.click(key)

    for match, action in samples(game, 6):
        show_hint(user, match, action)
        play(user, action.line, press=press)
        for other in {rect for rect in lit if not any(own.holds(rect.centre) for own in pressed)}:
            # It may be another way to the same action, as a deck is beside a Draw button.
            user.app.screen.live.set_up(user.match.history.current.parent)
            user.click(other.centre)
            assert user.match.history.current.action == action
        ever += len(lit)
        del lit[:], pressed[:]
    assert ever


@pytest.mark.parametrize("game", GAME_NAMES)
def test_clicking_a_hints_rings_takes_its_action_whatever_the_verb(user, game):
    for action, name, depth in each_verb(game):
        for ring in (0, -1) if game == "attack" else (0,):
            match = cut(name, depth, game)
            if action.actor != match.to_move or action.verb == "resign":
                continue  # No hint is of these.
            if match.game.cooperative:
                match.set_tag(OPEN_HANDS, "yes")  # With a private hand, the map has no rings.
            show_hint(user, match, action)
            screen = user.app.screen
            for _ in range(8):
                if "confirm" in user.controls:
                    user.click("confirm")
                if screen.live.position.depth > depth:
                    break
                is_a_node = game == "attack" and action.verb == "move"
                user.click(
                    f"node:{action.line.split()[-1]}" if is_a_node else user.app.scene.spotlit[ring].centre
                )
                assert user.app.notice is None, action
            assert screen.live.position.action == action


def test_what_a_table_explains_does_not_follow_to_the_next_screen(user):
    user.app.start(cut("thieves", 9))
    user.app.screen.explain("This is the deck.")
    assert "This is the deck." in user.text()
    user.click("menu")
    assert user.app.notice is None


def test_a_hint_goes_dark_on_the_way_to_another_action(user):
    """Two actions may end with the same press, as two journeys do that spend one card."""
    for match, action in samples("co-op", 6):
        show_hint(user, match, action)
        paths = [path for path in user.app.screen.table.picker.paths if len(path.presses) > 1]
        for meant, other in permutations(paths, 2):
            (first, second, *_), (wrong, same, *_) = meant.presses, other.presses
            if first.key != wrong.key and second.key == same.key and not same.obvious:
                user.app.screen.live.computers.thinker.advice = Advice(meant.events[0], WHY)
                user.click(wrong.key)
                assert same.key in user.controls
                assert user.app.scene.spotlit == []
                return
    pytest.fail("no two actions share a press")


def _state(user):
    screen = user.app.screen
    return user.top(), screen.done, user.match.history.current, user.app.notice, user.app.scene.stamps


@pytest.mark.parametrize("game", GAME_NAMES)
def test_whatever_a_lesson_lights_is_in_sight_and_acts(user, game, monkeypatch):
    refusals, wrong = [], []
    monkeypatch.setattr(
        user.app, "sound", lambda name: refusals.extend([user.app.notice] * (name == "refuse"))
    )

    def reach(number, index):
        """By the rules alone, since the way by mouse has a test of its own."""
        user.app.open_lesson(game, number)
        screen = user.app.screen
        for done, step in enumerate(screen.lesson.steps[:index]):
            screen.done = done if step.fail else done + 1
            if step.fail:
                user.app.refresh()
                play(user, step.fail[0])  # It leaves a piece in hand, for the next step.
            elif step.do:
                screen.commit(next(a for a in screen.game.legal(screen.match.state) if fits(a.line, step.do)))
            elif step.rewind:
                screen.take_back_to(screen.start)
            for line in step.reply:
                screen.commit(screen.game.parse(line))
        screen.done, user.app.notice = index, None
        user.app.tick(60)
        user.app.refresh()
        return user.app.scene

    for number, lesson in enumerate(lessons(game)):
        for index, step in enumerate(lesson.steps):
            if not step.point:
                continue
            scene, where = reach(number, index), f"{lesson.title}, step {index + 1}"
            lit = [key for key, control in scene.controls.items() if control.rect in scene.spotlit]
            wrong += [f"{where} lights nothing"] * (not lit)
            for key in lit:
                if key != lit[0]:
                    scene = reach(number, index)
                if scene.controls["card"].rect.overlaps(scene.controls[key].rect):
                    wrong.append(f"{where}: the card is on {key}")
                before = _state(user)
                refusals.clear()
                scene.controls[key].act()
                user.app.refresh()
                expected = step.fail and user.app.screen.done > index
                if _state(user) == before or (refusals and not expected):
                    wrong.append(f"{where}: {key} does not act {refusals}")
    assert not wrong, "\n".join(wrong)
