"""z3r0d4y on two phones."""

from engine import load, new_match
from tests.game.tables.phone import Phone
from tests.game.tables.picking import presses_for
from tests.web.tapping import Tapper, lines_of

SEED = 4
GAME = """
admin: pick 0, pick 3, pick 2, pick 1
hacker1: move 0
admin: move 3, place econ on e, place defense on d, place util on central
hacker1: jack-in f, use, move 2, jump central, hack, key 2, key 1, key 0, key 3, send
admin: protect 0
hacker1: move 9
admin: stack 8 on eject, move 4, swap 6, move 0, move 1, move 2, move 8, move 0
hacker1: jump e, use, install victor with 6, move 1
admin: move 8
hacker1: jump central, hack, key 0, key 2, key 3, key 1, send
admin: allow
hacker1: move 5, jump d, deny eject, use, move 7, jump central, hack, key 2, key 1, key 0, key 3, send
admin: allow
"""


def keys_for(match, action):
    """Without the presses that the table makes by itself."""
    picker = Phone(match).table.picker
    keys = presses_for(picker, action)
    while not picker.screen.acted:
        yield (key := keys[len(picker.pressed)])
        picker.press(key)


def test_a_game_is_played_to_its_end(host, phone):
    match = new_match("z3r0d4y", {"seats": 2}, seed=SEED)
    game = host("z3r0d4y", "--seed", SEED, "--seats", 2, "--players", "person,person")
    phones = {seat: Tapper(phone(), game.seats[seat]) for seat in match.players}
    admin, hacker = phones.values()
    hacker.tap("mark:9")
    for line in lines_of(GAME):
        mover = phones[match.to_move]
        mover.wait_for_turn()
        mover.tap(*keys_for(match, match.game.parse(line)))
        match.play(line)
        if match.to_move and mover.dialog:
            mover.tap("confirm")
        phones[match.to_move or "admin"].wait_for_revision(mover.revision)
        if line == "admin: protect 0":
            assert "The credentials are 0, 1, 2 and 3." in admin.page.inner_text("main")
            assert "The credentials are" not in hacker.page.inner_text("main")
            assert hacker.page.get_by_role("button", name="Mark 9: no").count() == 1

    assert match.result() == "Hacker1 wins" and load(game.save).state == match.state
    for each in phones.values():
        each.wait_for("body.over")
        assert each.status == match.result()
