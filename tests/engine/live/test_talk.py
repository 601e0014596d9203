from engine import new_match
from engine.ai.brain import Advice
from engine.games.coop.ai.requests import Meet
from engine.games.coop.game import GAME
from engine.live.talk import TeamTalk


def test_a_teammate_asks_for_no_meeting_over_a_card_that_was_just_refused():
    talk = TeamTalk(new_match("co-op", {"hands": "open"}, seed=1, tags={"p2-seat": "easy"}))
    meetings = Meet("p1", "lima", "essen"), Meet("p1", "lima", "osaka")
    pending = Advice(GAME.parse("p2: end"), "", (), meetings)
    assert tuple(request for _, request in talk.asks("p1", pending)) == meetings
    talk.decline(GAME.parse("p2: take essen from p1"))
    assert tuple(request for _, request in talk.asks("p1", pending)) == meetings[1:]
