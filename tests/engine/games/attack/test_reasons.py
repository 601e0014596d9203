"""Every sentence of a hint or a review is read back, and held against the board."""

import re
from collections import Counter
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from engine.ai.brain import MOST_WORDS
from engine.games.attack.ai.choice import choose, valuer_of
from engine.games.attack.ai.judgement import HARD
from engine.games.attack.ai.levels import LEVELS
from engine.games.attack.ai.reasons import outlook, reason_against, reason_for
from engine.games.attack.ai.tree_search import TreeSearch
from engine.games.attack.events import End
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_BY_NAME
from engine.games.attack.rules.scoring import score, standing
from engine.games.attack.state import Phase, opponent
from engine.live.selfplay import play_out
from tests.engine.games.attack.claims import CLAIMS, Deed, meaning, own_segments, pattern_of

PLAYED = "(?:[Yy]our (?:opening|tile|move|steal|discard)|[Dd]rawing|[Ee]nding your turn)"
BETTER = r"(?:The better (\w+)|(\w+ing)(?: a tile| your turn)? instead)"
COUNT = r"(?:(?:you|Red|Blue) wins?|it is a draw) [^.]+"
SECOND = r"(?:Sets up a (?:second )?(move) that|(?:Lets you|Leaves an action to) (.+?)(?: next)?\. That)"


def finished(state, actions):
    end = reduce(GAME.apply, actions, state)
    return GAME.apply(end, End(state.mover)) if end.mover == state.mover else end


def all_ends(state, player):
    if state.mover != player:
        return {state}
    return set().union(*(all_ends(GAME.apply(state, action), player) for action in GAME.legal(state)))


def margin(over, player):
    return tuple(a - b for a, b in zip(standing(over, player), standing(over, opponent(player)), strict=True))


def counts(overs, player, reader):
    """How the game comes out when this player picks the best of these ends, in each way of saying it."""
    most = max(margin(over, player) for over in overs)
    for over in (each for each in overs if margin(each, player) == most):
        fewer, more = sorted(GAME.scores(over).values())
        winner = "".join(GAME.outcome(over).winners)
        who = "you win" if winner == reader else f"{winner.title()} wins"
        if not winner:
            yield f"it is a draw at {more} all"
        elif most[0]:
            yield f"{who} {more} to {fewer}"
        else:
            yield f"{who} {'on purple' if most[1] else 'for having breached'} at {more} all"


def said_of(action):
    cell = f" on {CELL_NAMES[action.cell]}" if action.verb == "place" else ""
    return action.verb + (f" tile {action.tile}{cell}" if hasattr(action, "tile") else "")


class Reader:
    def __init__(self):
        self.kinds = Counter()

    def claim(self, words, before, action, reader):
        for claim, holds in CLAIMS.items():
            if found := re.fullmatch(pattern_of(claim), words[0].lower() + words[1:]):
                assert holds(Deed(before, action), *(meaning(word, reader) for word in found.groups()))
                return claim
        pytest.fail(f"nothing checks '{words}'")

    def ending(self, words, state, actions):
        me, end = state.mover, finished(state, actions)
        assert ("best final turn" in words) == (end.phase is Phase.ENDGAME)
        assert re.search(COUNT, words)[0] in counts(all_ends(end, opponent(me)), opponent(me), me)

    def read(self, reason, state, better, played=None):
        """Gives the kind of claim that it has checked."""
        me, words = state.mover, reason.words.removesuffix(".")
        if found := re.fullmatch(f"With the better finish, ({COUNT})\\. .*?({COUNT})", words):
            assert found[1] in counts([finished(state, better)], me, me)
            assert found[2] in counts(all_ends(GAME.apply(state, played[0]), me), me, me)
            return "finish"
        if played and (found := re.fullmatch(f"{BETTER} (.+)", words)):
            assert (found[1] or found[2]).lower()[:3] == better[0].verb[:3]
            assert bool(found[1]) == (better[0].verb == played[0].verb)
            return self.read(reason._replace(words=found[3][0].upper() + found[3][1:]), state, better, played)
        if words.startswith(("Ends the game", "Lets you end the game")):
            self.ending(words, state, better)
            return "ending"
        if words.startswith("Your action ends the game"):
            self.ending(words, state, played[:1])
            return "early ending"
        if found := re.fullmatch(r".+ lets (\w+) end the game: whatever you do then, \1 wins", words):
            overs = all_ends(finished(finished(state, played), reason.reply), me)
            assert {GAME.outcome(over).winners for over in overs} == {(found[1].lower(),)}
            return "allowed ending"
        if found := re.fullmatch(
            f"(Even with the best follow-up, )?{PLAYED} lets (\\w+) (.+)\\. That (.+)", words
        ):
            assert bool(found[1]) == (GAME.apply(state, played[0]).mover == me)
            assert (found[2].lower(), found[3]) == (
                opponent(me),
                " and then ".join(map(said_of, reason.reply)),
            )
            *before, last = reason.reply
            self.kinds["reply"] += 1
            return self.claim(found[4], reduce(GAME.apply, before, finished(state, played)), last, me)
        if found := re.fullmatch(f"{PLAYED} (.+)", words):
            return self.claim(found[1], state, played[0], me)
        if found := re.fullmatch(r"Keeps tile (\d+), with (\d) .*, and returns one with (\w+)", words):
            assert int(found[1]) in GAME.apply(state, better[0]).side(me).pool
            held = [own_segments(turn[0].returned, me) for turn in (played, better)]
            assert held == [int(found[2]), int(found[3].replace("none", "0"))]
            return "kept"
        if found := re.fullmatch(r"Ends your turn on a score of (\d+)", words):
            assert score(finished(state, better), me).own == int(found[1])
            return "score"
        if found := re.fullmatch(f"{SECOND} (.+)", words):
            assert (found[1] or found[2]) == said_of(better[1])
            return self.claim(found[3], GAME.apply(state, better[0]), better[1], me)
        return self.claim(words, state, better[0], me)

    def look_out(self, words, state, actions):
        deeds, _, claim = words.partition(", which ")
        if deeds == "end the game and win":
            overs = all_ends(finished(state, actions), opponent(state.mover))
            assert {GAME.outcome(over).winners for over in overs} == {(state.mover,)}
            return
        told = actions[: deeds.count(" and then ") + 1]
        assert deeds.replace("end the turn", "end") == " and then ".join(map(said_of, told))
        if claim:
            assert not re.search(r"\byour?\b", claim)
            claim = re.sub(r"none in \w+'s pool", "none in your pool", claim)
            claim = "takes a tile that " * bool(re.match(r"would|\w+ could", claim)) + claim
            self.claim(claim, reduce(GAME.apply, told[:-1], state), told[-1], None)

    def check(self, reason, state, better, played=None):
        assert len(reason.words.split()) <= MOST_WORDS
        assert not re.search(r"\d\.\d|[a-e][1-5][nesw]\b", reason.words)
        assert {*reason.path, *reason.rings} <= {*GAME.places}
        if reason.path:
            turns = [finished(state, turn) for turn in (better, played) if turn]
            turns += [reduce(GAME.apply, reason.reply, turns[-1])]
            turns += all_ends(turns[0], opponent(state.mover)) if turns[0].phase is Phase.ENDGAME else []
            laid = {frozenset(link[2:]) for end in turns for link in end.board.links("red", "blue", "purple")}
            assert {frozenset(map(NODE_BY_NAME.get, step)) for step in pairwise(reason.path)} <= laid
        self.kinds[self.read(reason, state, better, played)] += 1


def read_game(reader, seed):
    """The better turn is level 6's, which costs a hundredth of the hint's and is told in the same way."""
    options = {"pool-limit": "4"} if seed % 4 == 3 else {}
    line = play_out("attack", options, ["level-1", "level-3"], seed).history.current.line()
    for here, following in pairwise(line):
        state, action = here.state, following.action
        seen = GAME.view(state, state.mover)
        better = choose(seen, LEVELS["level-6"], Random(seed)).actions
        reader.check(reason_for(seen, better), state, better)
        if state.phase is not Phase.SETUP:
            reader.look_out(outlook(seen, better), state, better)
        if action != better[0]:
            played = (action,)
            if state.phase is not Phase.SETUP:
                played = (
                    TreeSearch(valuer_of(HARD), Random(0)).rank(seen, 0, action)[0].option.actions or played
                )
            assert played[0] == action
            reader.check(reason_against(seen, better, played), state, better, played)


@pytest.mark.parametrize(
    ("seed", "at", "use"),
    [
        (2, 7, "connect Red to the firewall on c5"),
        # It would make Blue's path 5 on b4, but so would a tile that Blue holds.
        (4, 3, "lengthen Red's best path to 4 on d4"),
    ],
)
def test_a_steal_is_told_by_what_only_that_tile_would_do(seed, at, use):
    state = play_out("attack", {}, ["easy", "level-2"], seed).history.current.line()[at].state
    reason = reason_for(GAME.view(state, "blue"), (GAME.parse("blue: steal 18"),))
    assert reason.words == f"Takes a tile that would {use}."


def test_every_claim_holds_on_the_board():
    reader = Reader()
    for seed in range(4):
        read_game(reader, seed)
    assert "reply" in reader.kinds and len(set(CLAIMS) & set(reader.kinds)) >= 22
