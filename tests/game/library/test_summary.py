"""What the library's search looks through."""

from engine import new_match
from engine.live.pauses import set_holding
from engine.live.talk import TeamTalk
from game.library.summary import summarise


def test_a_search_finds_what_people_wrote_and_none_of_the_programs_own_tags():
    match = new_match("co-op", seed=1)
    words = summarise(match).words
    set_holding(match, "p1", True)
    TeamTalk(match).agree_always("p2", False)
    for key in ("crash", "crash-1", "attempt"):
        match.set_tag(key, "12345")
    assert summarise(match).words == words
    match.set_tag("site", "Lisbon")
    assert "lisbon" in summarise(match).words
