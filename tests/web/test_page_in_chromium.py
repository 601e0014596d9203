"""The page for somebody who has only a keyboard and the accessibility tree, and what any page must do."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from engine import load, new_match
from engine.core.registry import GAME_NAMES
from engine.live.selfplay import play_out
from engine.match.tags import holds_tag
from engine.storage.writing import save
from tests.engine.live.test_whole_games import rebuilt
from tests.game.games import cut
from tests.web.tapping import Tapper

DESK = {"viewport": {"width": 1280, "height": 720}, "device_scale_factor": 0.5, "is_mobile": False}
GAMES = [("attack", "hard-against-hard"), ("co-op", "win"), ("z3r0d4y", "oscar")]
MOST_TABS = 4


@pytest.fixture
def serve(host, tmp_path):
    """Hosts a recorded game from that action on."""

    def serving(*arguments, **tags):
        save(cut(*arguments, **tags), path := tmp_path / "game.zday")
        return host(path)

    return serving


class Listener(Tapper):
    """It reads what a screen reader is given, and presses keys."""

    def __init__(self, page, url):
        super().__init__(page, url)
        self._browser = page.context.new_cdp_session(page)

    def tree(self, root="body", **wanted):
        """Each node as its role, name, description, and whether it has the focus."""
        element = self._browser.send("Runtime.evaluate", {"expression": f"document.querySelector('{root}')"})
        query = {"objectId": element["result"]["objectId"], **wanted}
        return [
            (
                *(node.get(part, {}).get("value", "") for part in ("role", "name", "description")),
                any(each["name"] == "focused" for each in node.get("properties", ())),
            )
            for node in self._browser.send("Accessibility.queryAXTree", query)["nodes"]
            if not node["ignored"]
        ]

    def focus(self):
        return next(node[:2] for node in self.tree(":focus") if node[3])

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            if "Tab" not in key:
                self.settle()

    def find_the_actions(self):
        """They are the last button of the page."""
        for _ in range(4):
            self.keys("Shift+Tab")
            if self.focus() == ("button", "All actions"):
                return
        raise AssertionError(f"the keyboard has got only to {self.focus()}")

    def take(self, notation):
        """From the list of all actions, or if it is far down that, by typing what the list says."""
        self.keys("Enter")
        listed = [node[2] for node in self.tree("dialog", role="button")]
        if (tabs := listed.index(notation) + 1) > MOST_TABS:
            self.keys("Escape", "Shift+Tab")
            self.page.keyboard.insert_text(notation)
            self.keys("Enter", "Tab")
            return
        self.keys(*["Tab"] * tabs, "Enter")
        if self.dialog and not self.over:  # Is that meant?
            self.keys("Tab", "Tab", "Enter")


def short_game(name):
    """A whole one, for two."""
    if name == "attack":
        return cut("last-discard")
    if name == "co-op":
        return play_out(name, {"difficulty": "heroic"}, ["random"] * 2, 0)
    components = new_match(name).options["components"].replace('"round_limit":30', '"round_limit":3')
    return play_out(name, {"components": components}, ["random"] * 2, 0)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_whole_game_by_keyboard_from_the_accessibility_tree(phone, host, tmp_path, name):
    played = short_game(name)
    positions = played.history.current.line()
    lines = [position.action.line for position in positions[1:]]
    # What has been undone is shuffled as it was before.
    match = rebuilt(played, [position.events for position in positions[:-1]])
    match.make_main(0)
    for tag, value in {
        "seed": played.tags["seed"],
        **dict.fromkeys(map(holds_tag, match.players), "no"),
    }.items():
        match.set_tag(tag, value)
    save(match, path := tmp_path / "game.zday")
    game = host(path)
    players = {seat: Listener(phone(device_scale_factor=0.25), url) for seat, url in game.seats.items()}
    for player in players.values():
        player.find_the_actions()
    revision = player.revision
    for line in lines:
        seat, _, notation = line.partition(": ")
        players[seat].wait_for_revision(revision)
        players[seat].take(notation)
        revision += 1
        assert players[seat].revision == revision, (line, players[seat].notice)
    match = load(game.save)
    assert match.finished and [each.action.line for each in match.history.current.line()[1:]] == lines
    player.wait_for("body.over")
    assert player.status == match.result()
    assert player.prompt and player.page.inner_text(":focus") == player.prompt


def faults(page):
    page.evaluate(AXE_SCRIPT)
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


@pytest.mark.parametrize(("name", "example"), GAMES)
def test_axe_finds_no_fault_and_the_position_is_in_words(phone, serve, name, example):
    game = serve(example, 14, name)
    url, page = game.seats[load(game.save).to_move], phone(color_scheme="dark", device_scale_factor=0.5)
    player = Listener(page, url)
    tree = player.tree()
    roles = [node[0] for node in tree]
    assert roles.count("heading") > 5 and {"log", "textbox"} <= set(roles)
    assert all(node[1] for node in tree if node[0] == "button")
    assert not faults(page)
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(DESK["viewport"])
    player.wait_for("body.wide")
    assert not faults(page)


def test_names_stay_text_and_axe_passes_a_dialog_and_a_spectators_page(phone, serve):
    name = "<img src=x><b>&lt;"
    game = serve("thieves", 4, blue_name=name)
    player = Listener(phone(device_scale_factor=0.5), game.seats["blue"])
    assert player.page.get_by_role("heading", name=name, exact=True).first.is_visible()
    assert name in player.page.get_by_role("log").inner_text()
    assert not player.page.locator("img, b").count()
    player.tap("menu")
    assert not faults(player.page)
    watcher = Listener(player.page, game.watch)
    roles = {node[0] for node in watcher.tree()}
    assert "log" in roles and not roles & {"button", "textbox"} and not faults(watcher.page)


def test_focus_and_half_typed_text_survive_updates_and_the_turn_is_signalled(phone, serve):
    game, (page, other) = serve("thieves", 2), (phone(device_scale_factor=0.5), phone(**DESK))
    page.add_init_script("navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1 }")
    red, blue = Listener(page, game.seats["red"]), Listener(other, game.seats["blue"])
    red.type("dance")
    assert red.notice.startswith("'dance' is not an action") and "●" not in page.title()
    blue.keys("d")
    red.wait_for_revision(blue.revision)
    assert red.focus() == ("textbox", "Action") and page.get_by_role("textbox").input_value() == "dance"

    page.get_by_role("button", name="Menu").focus()
    blue.keys("d")
    red.wait_for_turn()
    assert red.focus() == ("button", "Menu")
    assert page.title() == "● Your turn · Zero Day" and page.evaluate("window.buzzes") == 1
    assert "draws a tile" in page.get_by_role("log").inner_text()

    page.get_by_role("button", name="Draw").focus()
    red.keys("Enter", "Enter")
    assert page.evaluate("document.activeElement.id") == "prompt"


def test_a_double_click_acts_once(phone, serve):
    game = serve("thieves", 2)
    blue = Tapper(phone(**DESK), game.seats["blue"])
    blue.page.get_by_role("button", name="Draw", exact=True).dblclick(delay=80)
    blue.settle()
    assert load(game.save).history.current.depth == 3
