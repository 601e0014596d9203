"""Zero-Day Attack on two phones."""

from engine import load, new_match
from tests.game.tables.attack.tapping import make
from tests.web.tapping import Tapper, lines_of

SEED = 3
GAME = """
blue: open 4 c4 180 return 7
red: open 8 c2 0 return 6
blue: steal 1, move c1n
red: place 9 b3 90
blue: place 14 c1 0, move c1s
red: place 5 d3 90, draw
blue: draw, draw
red: place 21 e3 270
blue: draw, draw
red: draw, draw
blue: draw, draw
red: place 12 d4 270
blue: draw, draw
red: end
blue: draw, draw
red: place 20 d2 0
blue: draw, draw
red: draw, discard 22
blue: discard 1, discard 2
"""


def test_a_game_is_played_to_its_end(host, phone):
    match = new_match("attack", {"first": "blue"}, seed=SEED)
    game, questions = host("attack", "--seed", SEED, "--first", "blue", "--players", "person,person"), []
    phones = {seat: Tapper(phone(), game.seats[seat]) for seat in match.players}
    for line in lines_of(GAME):
        mover = phones[match.to_move]
        mover.wait_for_turn()
        make(match.game.parse(line), mover.tap, lambda mover=mover: mover.prompt)
        match.play(line)
        if match.to_move and mover.dialog:
            questions.append(mover.dialog)
            mover.tap("confirm")
        phones[match.to_move or "blue"].wait_for_revision(mover.revision)

    assert questions == ["Breach the firewall here?", "End the game while behind?"]
    assert match.result() == "Blue wins" and load(game.save).state == match.state
    for each in phones.values():
        each.wait_for("body.over")
        assert each.status == match.result()
