"""A computer teammate at the table. Most tests script its mind, so that the case is in plain sight."""

import pickle
from math import inf

import pytest

from engine import load, new_match
from engine.ai.brain import Advice
from engine.ai.talk import NO_WISHES
from engine.core.game import EVERYTHING
from engine.games.coop.ai.player import BRAIN
from engine.games.coop.ai.requests import GoTo, KeepColour, Meet, PlayEvent, favour
from engine.games.coop.game import GAME
from engine.live.talk import TeamTalk
from engine.storage.text import read_text, write_text
from tests.game.games import play
from tests.game.legibility import faults

ADA = "chicago essen osaka government-grant"
BOT = "madrid lima vpn holiday-weekend"
JOURNEY = ("p2: direct chicago for p1", "p2: direct montreal for p1", "p2: direct miami", "p2: end")


class InlineWorker:
    """Thinks in the test's own process, where the brain can be scripted."""

    busy = False

    def start(self, job, *arguments):
        self.busy, self._job, self._arguments = True, job, pickle.loads(pickle.dumps(arguments))

    def answers(self):
        found, self.busy = [self._job(*self._arguments)] if self.busy else [], False
        return found

    def cancel(self):
        self.busy = False

    close = cancel


class Mind:
    """It follows its plan whatever it is told, so that only the shared layer can enforce a refusal."""

    def __init__(self):
        self.plan, self.asks, self.event, self.wishes = (), (), None, NO_WISHES

    def advise(self, seen, level, rng, wishes=NO_WISHES):
        self.wishes = wishes
        if not seen.taking_actions:
            return Advice(GAME.parse(f"{seen.mover}: mute"), "Later.")
        plan = tuple(map(GAME.parse, self.plan[4 - seen.turn.actions_left :] or ["p2: end"]))
        if plan[0].verb == "vpn" and "vpn" in seen.discards:
            plan = plan[1:]
        return Advice(plan[0], "Because I hold Madrid and Lima.", plan, self.asks)

    def interject(self, seen, seat, level, rng, wishes=NO_WISHES):
        self.wishes = wishes
        event = self.event and GAME.parse(self.event)
        return Advice(event, "It is time.") if event in GAME.interjections(seen, seat) else None


@pytest.fixture
def mind(user, monkeypatch):
    scripted = Mind()
    user.app.worker = InlineWorker()
    monkeypatch.setattr(BRAIN, "advise", scripted.advise)
    monkeypatch.setattr(BRAIN, "interject", scripted.interject)
    return scripted


def dealt(hands="open", level="easy", ada=ADA, bot=BOT, hidden=list):
    """Ada is to move, and the Bot is the Help Desk Manager. `hidden` reorders the last cards of the decks."""
    options = {"seats": 2, "difficulty": "standard", "hands": hands}
    options["roles"] = "software-developer,help-desk-manager"
    tags = {"p1-name": "Ada", "p2-name": "Bot", "p2-seat": level, "p1-holds": "no"}
    lines = write_text(new_match("co-op", options, seed=4, tags=tags), viewer=EVERYTHING).splitlines()
    for index, line in enumerate(lines):
        key, *cards = line.split() or [""]
        if key == "deck:":
            for at, card in enumerate(f"{ada} {bot}".split()):
                other = cards.index(card)
                cards[at], cards[other] = card, cards[at]
        if key in ("deck:", "infections:"):
            lines[index] = " ".join([key, *cards[:-6], *hidden(cards[-6:])])
    return read_text("\n".join(lines))


def bots_turn(user, match):
    while not (match.state.taking_actions and match.to_move == "p2"):
        match.play("end" if match.state.taking_actions else "mute")
    user.app.start(match)
    user.frame()


def wait(user, frames=12):
    for _ in range(frames):
        user.frame(1)


def played(match):
    return [position.action for position in match.history.positions[1:]]


def test_it_asks_once_for_a_journey_and_waits_for_the_answer(user, mind):
    mind.plan = JOURNEY
    bots_turn(user, dealt())
    wait(user)
    assert "Ada, may I move your pawn to Chicago, then Montreal? Because I hold" in user.text()
    assert (user.match.state.member("p1").place, user.app.screen.rest) == ("atlanta", inf)
    assert faults(user.app.scene) == []
    user.press("enter")
    assert "agree" in user.controls
    user.press("a")
    wait(user)
    assert [action.line for action in played(user.match) if favour(action)] == list(JOURNEY[:2])


@pytest.mark.parametrize(
    ("line", "question"),
    [
        (JOURNEY[0], "move your pawn to Chicago by Direct Connection?"),
        ("p2: vpn lima for p1", "move your pawn to Lima by VPN?"),
        ("p2: take atlanta from p1", "take your Atlanta card?"),
    ],
)
def test_a_declined_proposal_never_reaches_the_log_and_is_not_put_again(user, mind, line, question):
    mind.plan = (line, "p2: end")
    bots_turn(user, dealt(ada=ADA.replace("essen", "atlanta")))
    wait(user)
    assert question in user.text()
    user.click("decline")
    refused = GAME.parse(line)
    while user.match.state.taking_actions and user.match.to_move == "p2":
        user.frame(1)
        if proposal := user.app.screen.table.talk.proposal:
            assert favour(proposal.steps[0]) != favour(refused)
            user.frame(1)
            user.click("decline")
    assert refused in mind.wishes.declined
    assert not any(map(favour, played(load(user.app.screen.open_save.path))))


def test_it_asks_before_it_calls_a_pawn_to_its_own(user, mind):
    mind.plan = ("p2: direct miami", "p2: join miami for p1")
    bots_turn(user, dealt())
    wait(user)
    assert "Ada, may I move your pawn to Miami?" in user.text()


def test_a_random_player_asks_too_and_finishes_its_turn(user, mind):
    bots_turn(user, dealt(level="random", bot="madrid lima lagos vpn"))
    asked = 0
    while user.match.state.taking_actions and user.match.to_move == "p2":
        user.frame(1)
        if "decline" in user.controls:
            asked += 1
            user.press("x")
    assert asked == 1
    assert not any(map(favour, played(user.match)))


def test_always_agreeing_is_saved_and_can_be_taken_back(user, mind):
    mind.plan = (JOURNEY[0], "p2: direct miami", JOURNEY[1], "p2: direct new-york for p1")
    bots_turn(user, dealt())
    wait(user)
    user.click("always agree", "menu", "home", "continue")
    user.wait_until(lambda: user.match.state.member("p1").place == "montreal")
    user.click("talk:p2", "consent:p1", "close")
    wait(user)
    assert "may I move your pawn to New York" in user.text()


def test_the_focus_goes_to_agree_and_opens_a_tooltip_only_where_the_player_moves_it(user, mind):
    mind.plan = JOURNEY
    user.press("tab")
    bots_turn(user, dealt())
    for keys, focus in (((), "agree"), (("tab",), "always agree"), (("a",), "place:atlanta")):
        user.press(*keys)
        wait(user, 1 if keys else 12)
        scene = user.app.scene
        assert (scene.hot, any(each.floats for each in scene.overlays)) == (focus, "tab" in keys)


def test_it_says_its_plan_and_what_it_would_like(user, mind):
    mind.plan = ("p2: direct miami", "p2: direct bogota", "p2: ssh lima", "p2: end")
    mind.asks = (Meet("p1", "essen", "essen"),)
    bots_turn(user, dealt())
    user.wait_until(lambda: "I plan to" in user.text())
    assert "Bot: I plan to go to Bogota, make an SSH Jump to Lima and end the turn." in user.text()
    user.wait_until(lambda: user.match.state.member("p2").place == "lima")
    assert "Bot: “Ada, meet me in Essen with that card.”" in user.text()
    assert faults(user.app.scene) == []
    user.click("undo")
    assert "meet me" not in user.text()


def test_it_waits_for_an_event_that_it_asks_for_and_then_goes_on_without(user, mind):
    mind.plan = ("p2: direct miami", "p2: end")
    mind.asks = (PlayEvent("p1", "government-grant", GAME.parse("p1: grant lima")),)
    bots_turn(user, dealt())
    wait(user, 4)
    assert "Ada, please play Government Grant on Lima." in user.text()
    assert user.match.state.turn.actions_left == 4
    user.wait_until(lambda: user.match.state.phase == "draw")
    assert "please" not in user.text()


def test_with_private_hands_it_names_no_card_but_the_one_that_it_offers(user, mind):
    mind.plan = ("p2: direct chicago for p1", "p2: ssh lima for p1", "p2: ssh madrid", "p2: holiday")
    mind.asks = (Meet("p1", "madrid", "madrid"),)
    bots_turn(user, dealt("by-rule"))

    def times_named(card):
        """The map names each place once."""
        return user.text().count(card) - (card != "Holiday")

    while "agree" not in user.controls:
        assert [times_named(card) for card in ("Lima", "Madrid", "Holiday")] == [0, 0, 0]
        user.frame(0.5)
    user.click("agree")
    user.wait_until(lambda: "agree" in user.controls)
    assert "may I move your pawn to Lima by SSH Jump?" in user.text()
    assert "stay near me" in user.text()
    assert [times_named(card) for card in ("Madrid", "Holiday")] == [0, 0]


def test_games_that_differ_only_in_what_it_cannot_see_give_the_same_words(user):
    user.app.worker, heard = InlineWorker(), []
    for ada, hidden in ((ADA, list), ("tokyo cairo sydney government-grant", reversed)):
        bots_turn(user, dealt("by-rule", "medium", ada, hidden=hidden))
        talk, words = user.app.screen.table.talk, []
        while user.match.state.taking_actions and user.match.to_move == "p2":
            proposal = talk.proposal and talk.proposal._replace(since=0)
            words.append((user.app.screen.live.computers.thinker.advice, proposal, talk.plan, talk.asks))
            if "agree" in user.controls:
                user.click("agree")
            user.frame(0.3)
        heard.append(list(dict.fromkeys(map(repr, words))))
    assert heard[0] == heard[1]
    assert sum("plan=(" in line and "plan=()" not in line for line in heard[0]) > 1


@pytest.mark.parametrize("by", ["click", "reach"])
def test_requests_are_made_shown_passed_on_and_withdrawn(user, mind, by):
    user.app.start(dealt())
    user.frame()
    press = getattr(user, by)
    user.press("k")
    for key in ("request:lima", "request:chicago", "request:blue", "request:vpn"):
        press(key)
    assert "request:dark-web-search" not in user.controls
    assert len(user.app.scene.buttons) <= 12
    assert faults(user.app.scene) == []
    user.press("escape")
    wait(user, 2)
    assert "Bot is asked to go to Chicago, keep blue cards and play VPN." in user.text()
    assert mind.wishes.requests == (GoTo("p2", "chicago"), KeepColour("p2", "blue"), PlayEvent("p2", "vpn"))
    user.press("k")
    mind.event = "p2: vpn chicago"
    press("request:blue")
    user.press("escape")
    wait(user)
    assert user.match.state.member("p2").place == "chicago"
    assert "is asked to" not in user.text()


def test_one_computer_leaves_alone_another_that_has_been_sent_somewhere():
    talk = TeamTalk(new_match("co-op", {"seats": 3}, seed=1, tags={"p2-seat": "easy", "p3-seat": "easy"}))
    talk.request(GoTo("p2", "cairo"))
    assert list(map(favour, talk.wishes("p3").declined)) == [favour(GAME.parse("p3: vpn chennai for p2"))]
    assert talk.wishes("p2").declined == ()


def test_an_event_out_of_turn_waits_for_a_half_made_choice_and_can_be_undone(user, mind):
    user.app.start(dealt())
    user.frame()
    mind.event = "p2: holiday"
    play(user, "p1: direct miami")
    user.click("place:osaka")
    wait(user)
    assert not user.match.state.holiday
    user.click("cancel")
    wait(user)
    assert "It is time. Bot plays Holiday Weekend." in user.text()
    user.click("undo")
    wait(user)
    assert (user.match.history.current.depth, user.controls["redo"].refusal) == (0, None)


def test_to_play_on_declines_a_proposal_made_out_of_turn(user, mind):
    mind.event = "p2: vpn lima for p1"
    user.app.start(dealt())
    wait(user)
    assert "may I move your pawn to Lima by VPN?" in user.text()
    play(user, "p1: direct miami")
    wait(user)
    assert "may I" not in user.text()
    assert user.match.state.member("p1").place == "miami"
