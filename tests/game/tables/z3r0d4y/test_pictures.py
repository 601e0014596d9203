import pytest

from engine.core.game import ONLOOKER
from engine.games.z3r0d4y.cards import DISTRICTS, OPERATIONS, VIRUSES
from engine.games.z3r0d4y.components import record
from engine.storage.text import read_text
from game.tables.table import table_for
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.hack_panel import PANEL
from game.tables.z3r0d4y.icons import ICONS, icon
from game.tables.z3r0d4y.outcomes import prospect
from game.tables.z3r0d4y.portraits import portrait
from game.tables.z3r0d4y.strokes import GOLD
from game.ui.art import paint_text
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import fixed
from tests.game.games import cut, first_position
from tests.game.legibility import faults

GAME = "z3r0d4y"
OPENING = """
game: z3r0d4y
city: maritime business entertainment nature residential residential slum industrial
track: 3 1 9 2 4 7 6 5 8 10
operations: booster protection singularity eject scan purge tax shell optimize toll
virus-cards: alice eve bob
first-pick: admin
admin: pick 2
admin: pick 6
admin: pick 7
admin: pick 8
admin: move 0
hacker1: move 1
admin: place util on b
admin: place econ on d
admin: place defense on h
"""
AWKWARD = """
initiative = [
    ["gain 9", "pay 9"], ["pointer", "score"], ["none", "admin only"], ["gain 1", "pay 1"],
    ["gain 1", "pay 1"],
    ["gain 1", "pay 1"], ["gain 1", "pay 1"], ["gain 1", "pay 1"], ["gain 1", "pay 1"], ["gain 1", "pay 1"],
]
[operations]
scramble = [20, 20, 20, 20, 20, 20, 20]
toll = [20, 20, 20, 20, 20, 20, 20]
singularity = [0, 0, 0, 0, 0, 0, 20]
[viruses]
matilda = [20, 20]
mallory = [20, 20]
victor = [20, 20]
carol = [20, 20]
"""


def drawn(match, seat):
    table, scene = table_for(match, match.history.current, seat), Scene()
    table.draw(scene)
    return table, scene


def panel_words(scene):
    return [
        s.art.arguments[0] for s in scene.stamps if s.art.painter is paint_text and PANEL.overlaps(s.rect)
    ]


def hacked(keys, answer):
    match = read_text(OPENING)
    for line in (
        "move 2",
        "jack-in c",
        "use",
        "move 3",
        "move 5",
        "jump e",
        "move 4",
        "jump central",
        "hack",
    ):
        match.play(line)
    for line in (*(f"key {key}" for key in keys), "send", *answer):
        match.play(line)
    return match


@pytest.mark.parametrize(
    ("picture", "names"),
    [
        (lambda name: art.district_picture(name, True), DISTRICTS),
        (art.operation_picture, OPERATIONS),
        (art.virus_picture, VIRUSES),
        (icon, ICONS),
    ],
)
def test_each_has_a_picture_of_its_own(picture, names):
    assert len({picture(name).paint((40, 46), 1).tobytes() for name in names}) == len(names)


def test_an_operation_says_what_it_would_give():
    match = read_text(OPENING)
    assert prospect(match.state, "progress")[:2] == ("With 3 cards", "+1 {progress}")
    match.play("stack 0 on invest")
    assert prospect(match.state, "invest") == ("If resolved", "+2 {credit}", "gain 2 credits")
    match.play("stack 1 on booster")
    assert prospect(match.state, "invest")[:2] == ("If resolved", "+5 {credit}")
    assert prospect(match.state, "progress")[:2] == ("With 2 cards", "+1 {progress}")
    assert prospect(match.state.replace(protection=4), "protection")[1] == "+1 {protection}"


@pytest.mark.parametrize(
    ("keys", "title", "payout", "sound"),
    [("2679", "Access granted", "+3 info", "hack-won"), ("0134", "Access denied", "No info", "hack-failed")],
)
def test_a_hacks_result_is_seen_and_heard(keys, title, payout, sound):
    table, scene = drawn(hacked(keys, ["allow"]), "hacker1")
    assert {title, payout, *keys} <= {*panel_words(scene)}
    assert (table.sound(), faults(scene)) == (sound, [])
    assert PANEL in scene.to_read


@pytest.mark.parametrize("seat", ["hacker1", ONLOOKER, "admin"])
def test_only_the_admin_can_tell_a_bluff_from_the_truth(seat):
    def shown(first_key_matches, change):
        match = hacked("0134", [])
        position = match.history.current
        if first_key_matches:
            position.state = position.state.replace(credentials=tuple("0678"), pile=tuple("123459"))
        waiting = drawn(match, seat)[1].stamps
        match.play(f"protect {change}")
        table, scene = drawn(match, seat)
        return waiting, scene.stamps, table.sound()

    assert (shown(True, "-1") == shown(False, "0")) == (seat != "admin")


def test_a_tooltip_keeps_off_a_denys_result_which_can_be_put_away(user):
    user.app.start(cut("hacker-wins", 65, GAME, admin_seat="easy"))
    user.frame(5)
    for key in ("operation:progress", "city", "card:5"):
        user.hover(key)
        user.frame(2)
        assert "Progress denied" in user.text()
        assert faults(user.app.scene) == []
    user.click("city")
    assert ("Progress denied" in user.text(), "cell:central" in user.controls) == (False, True)


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_the_largest_values_of_ones_own_components_fit(rules):
    header = OPENING.split("virus-cards")[0].replace(
        "booster protection singularity", "toll singularity booster"
    )
    header = header.replace("optimize toll", "optimize protection")
    viruses = "matilda mallory victor" + " carol" * (rules == "advanced")
    match = read_text(
        header.replace("city:", f"rules: {rules}\ncomponents: {record(AWKWARD)}\ncity:")
        + f"virus-cards: {viruses}\nfirst-pick: admin"
    )
    assert faults(drawn(match, "admin")[1]) == []


def test_the_admins_curtain_is_not_a_hackers(user):
    for phase, admin in (("credentials", True), ("keys", False)):
        user.app.start(
            cut("advanced", first_position("advanced", GAME, lambda s, p=phase: s.phase == p), GAME)
        )
        user.frame(5)
        arts = [stamp.art for stamp in user.app.scene.stamps]
        assert [art.arguments[0] for art in arts if art.painter is portrait(True, None).painter] == [admin]


def test_the_ending_marks_the_keys_that_matched_at_the_time():
    match, scene = cut("admin-wins", None, GAME), Scene()
    drawn(match, ONLOOKER)[0].draw_ending(scene, Rect(0, 0, 1800, 770))
    golden = sum(stamp.art.arguments[:1] == (fixed(GOLD),) for stamp in scene.stamps)
    notes = match.state.notes
    scrambles, matched = (
        sum(note.kind == "scramble" for note in notes),
        sum(note.matches or 0 for note in notes),
    )
    assert scrambles > 0
    assert golden == 4 * (1 + scrambles) + matched


def test_a_hint_lights_only_its_own_tile(user):
    user.app.start(cut("advanced", 24, GAME))
    user.frame(5)
    table, scene = user.app.screen.table, Scene()
    jumps = [action for action in table.legal if action.verb == "jump"]
    table.hint = jumps[-1]
    table.draw(scene)
    edges = [
        stamp.rect
        for stamp in scene.stamps
        if stamp.art.painter is art.hexagon(None).painter and stamp.art.arguments[0]
    ]
    assert len(jumps) > 1
    assert [edge.holds(table.spots()[jumps[-1].cell]) for edge in edges] == [True]
