"""No key has two owners. The random gestures check the same on the screens that have no table."""

import pytest

from engine import GAME_NAMES
from engine.ai.brain import Advice, Reason
from engine.ai.review import Mistake
from game.screens.playing.exercise import ExerciseScreen
from game.screens.playing.puzzle import PuzzleScreen
from game.study.lessons_and_rulebook import lessons
from game.study.puzzle_choice import all_puzzles
from game.study.puzzle_progress import Progress
from game.ui.geometry import CANVAS
from game.ui.scene import Control, Scene
from tests.game.games import cut, each_verb
from tests.game.legibility import shared_keys


def test_the_check_counts_a_disabled_control_and_the_screens_own_keys():
    scene = Scene(shortcuts={"l": print})
    scene.control(Control("share", CANVAS, print, "", "nobody is here", ("s",)))
    scene.control(Control("show", CANVAS, print, "Show.", None, ("s", "l")))
    assert len(shared_keys(scene)) == 2


class Anywhere(PuzzleScreen):
    """A puzzle's buttons round any position, since one could be set in any phase."""

    def __init__(self, app, match):
        self.puzzle, self.among, self.progress, self._hints = all_puzzles()[0], [], Progress(), 0
        ExerciseScreen.__init__(self, app, match, match.to_move, print)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_key_has_two_owners_round_any_decision(user, game):
    app, found, phases = user.app, set(), set()

    def check():
        if "unveil" in app.scene.controls:
            app.scene.controls["unveil"].act()
        found.update(f"{user.top()}: {words}" for words in shared_keys(app.scene))

    for number in range(len(lessons(game))):
        app.open_lesson(game, number)
        check()
    for action, name, depth in each_verb(game):
        app.show(Anywhere(app, match := cut(name, depth, game)))
        check()
        if match.state.phase in phases or action.actor != match.to_move:
            continue
        phases.add(match.state.phase)
        app.start(cut(name, depth, game))
        check()
        app.view(cut(name, depth, game))
        app.key("end")
        check()
        mistake = Mistake(depth, action, Advice(action, ""), 0.5, 0.4, Reason(""))
        app.retry_mistakes(cut(name, depth + 1, game), [mistake], print)
        check()
    assert sorted(found) == []
