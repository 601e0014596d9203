import pytest

from engine import GAME_NAMES
from engine.games.attack.game import GAME
from engine.games.attack.rules.scoring import score
from game.study.lessons_and_rulebook import fits, lessons, pages
from game.ui.art import paint_text
from game.ui.geometry import Rect
from game.ui.prose import draw_prose
from game.ui.scene import Scene
from tests.game.games import cut, play
from tests.game.legibility import faults
from tests.paths import saved_games

LESSONS = [(name, number) for name in GAME_NAMES for number in range(len(lessons(name)))]


@pytest.mark.parametrize(("name", "number"), LESSONS)
def test_a_lesson_can_be_played_through_by_mouse(user, name, number):
    user.click("learn", f"{name}:{number}")
    screen, user.draws = user.app.screen, False
    for index, step in enumerate(screen.lesson.steps):
        assert screen.done == index
        assert " ".join(step.say.split()[:4]) in user.text()
        assert faults(user.app.scene) == []
        assert not step.point or any(key in user.controls for key in step.point)
        if step.do or step.fail:
            legal = [action.line for action in screen.game.legal(screen.match.state)]
            play(user, step.fail[0] if step.fail else next(line for line in legal if fits(line, step.do)))
            for _ in range(len(step.reply) + 1):
                user.frame(2)
            user.hover((0, 0))
        else:
            user.click("next")
    if user.app.screen is screen:
        user.click("next")
    assert user.app.screen is not screen
    assert saved_games() == []


def test_a_lesson_holds_back_another_action(user):
    user.click("learn", "attack:2", "blue:draw")
    assert "follow the card" in user.text()
    assert (user.app.screen.done, len(user.match.state.deck)) == (0, 16)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_rules_page_fits(user, name):
    user.click("learn", f"rules:{name}")
    for number, page in enumerate(pages(name)):
        user.click(f"page:{number}")
        assert user.text().count(page.title) >= 2
        assert faults(user.app.scene) == []


def test_the_rules_are_one_key_away(user):
    user.app.start(cut("thieves", 9))
    user.press("f1")
    assert user.top() == "RulesScreen"
    user.press("f1")
    assert user.top() == "PlayScreen"


def test_a_finished_lesson_stays_ticked(sit_down):
    user = sit_down()
    user.click("learn", "attack:4", "blue:draw", "tile:1", "lessons")
    assert "1 of 12 done" in user.text()
    later = sit_down()
    later.click("learn")
    assert "1 of 12 done" in later.text()


def test_a_menu_lies_above_the_lessons_card(user):
    user.click("learn", "co-op:2", "share")
    assert ("choices" in user.controls, "card" in user.controls) == (True, False)


def strategy_lines(title, name="attack"):
    """The states after the lesson's tempting turn and after its better one, each with any reply."""
    lesson = next(each for each in lessons(name) if each.title == title)
    matches = [lesson.position.match()]
    for step in lesson.steps:
        for line in (*step.do, *step.reply):
            legal = (action.line for action in matches[-1].game.legal(matches[-1].state))
            matches[-1].play(next(each for each in legal if fits(each, [line])) if "*" in line else line)
        if step.rewind:
            matches.append(lesson.position.match())
    return matches


def scores(state):
    return tuple(score(state, player)[0] for player in ("blue", "red"))


def reds_best(state):
    """Over every turn with the tiles in sight."""
    if state.mover != "red":
        return score(state, "red")[:2]
    return max(reds_best(GAME.apply(state, action)) for action in GAME.legal(state) if action.verb != "draw")


@pytest.mark.parametrize(
    ("title", "tempting", "better"),
    [
        ("When to steal", (8, 9), (8, 6)),
        ("Where to breach", (0, 3), (6, 3)),
        ("When to end the game", (9, 10), (11, 10)),
    ],
)
def test_a_strategy_lesson_has_the_scores_that_it_tells(title, tempting, better):
    assert [scores(match.state) for match in strategy_lines(title)] == [tempting, better]


def test_no_reply_overtakes_a_strategy_lessons_better_turn():
    stolen, ended = strategy_lines("When to steal")[1], strategy_lines("When to end the game")[1]
    assert reds_best(stolen.state) == (8, 1) < score(stolen.state, "blue")[:2]
    assert ended.outcome.winners == ("blue",)
    assert reds_best(ended.history.current.line()[-3].state)[0] == 10


def test_the_coop_strategy_lessons_come_out_as_they_tell():
    tempting, better = (match.state for match in strategy_lines("Which malware first", "co-op"))
    assert (tempting.outbreaks, better.outbreaks) == (1, 0)
    assert [news.place for news in tempting.news if news.kind == "outbreak"] == ["los-angeles"]
    ends = [match.state for match in strategy_lines("Patch first, then clean", "co-op")]
    assert [(end.count_at("chicago", "blue"), end.patched) for end in ends] == [(1, ()), (0, ("blue",))]


@pytest.mark.parametrize(
    ("title", "progress", "seen"),
    [("Hacker: when to hurry", [5, 0], [0, 5]), ("Admin: when to resolve", [0, 3], [6, 0])],
)
def test_the_z3r0d4y_strategy_lessons_come_out_as_they_tell(title, progress, seen):
    ends = [match.state for match in strategy_lines(title, "z3r0d4y")]
    assert [end.admin.score for end in ends] == progress
    assert [sum(len(note.cards) for note in end.notes) for end in ends] == seen


def test_a_rules_page_can_have_headings_and_a_list():
    scene = Scene()
    draw_prose(scene, "# Moving\nTwo ways:\n- a link\n- a card", Rect(100, 100, 600, 400))
    texts = [stamp for stamp in scene.stamps if stamp.art.painter is paint_text]
    written = [(stamp.art.arguments[0], stamp.art.arguments[3], stamp.rect.x > 110) for stamp in texts]
    assert written == [
        ("Moving", True, False),
        ("Two ways:", False, False),
        ("a link", False, True),
        ("a card", False, True),
    ]
