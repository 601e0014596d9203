"""connection.js, in Chromium: the seat is kept, and an action happens once, whatever the network does."""

from playwright.sync_api import expect

from engine import load
from tests.web.tapping import Tapper

expect.set_options(timeout=30_000)
NEW_GAME = ("attack", "--seed", 1, "--first", "blue", "--players", "person,random")
UNSEEN = "Object.defineProperty(document, 'hidden', { get: () => !window.seen })"


class Wire:
    """Between a page and the host. Once it is cut it stays open and silent, until the page opens another."""

    def __init__(self, page):
        self.up = self.down = True
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, browser):
        self.up = self.down = True
        host = browser.connect_to_server()
        browser.on_message(lambda message: self.up and host.send(message))
        host.on_message(lambda message: self.down and browser.send(message))


def test_the_first_browser_that_is_looked_at_keeps_the_seat(host, phone):
    game, preview, page = host(*NEW_GAME), phone(), phone()
    preview.add_init_script(UNSEEN)
    preview.goto(game.seats["blue"])
    site, _, code = f"http://{game.short['blue']}".rpartition("/")
    page.goto(site)
    page.get_by_role("textbox").fill(code.lower())
    page.get_by_role("button", name="Join").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Blue")
    assert not page.evaluate("isSecureContext")

    preview.evaluate("window.seen = true; document.dispatchEvent(new Event('visibilitychange'))")
    expect(preview.get_by_role("alert")).to_contain_text("Another browser has opened this link")
    page.goto(site)
    page.get_by_role("link", name="Back to your seat").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Blue")
    game.take_back("blue")
    expect(page.get_by_role("alert")).to_contain_text("taken this seat back")


def test_an_action_happens_once_through_a_silent_line_and_a_killed_host(host, phone):
    game, page = host(*NEW_GAME), phone()
    wire = Wire(page)
    page.clock.install()
    blue, box = Tapper(page, game.seats["blue"]), page.get_by_role("textbox", name="Action")

    def played():
        return sum(each.action.actor == "blue" for each in load(game.save).history.current.line()[1:])

    wire.up = wire.down = False
    box.fill(load(game.save).legal()[0])
    box.press("Enter")
    assert played() == 0
    page.clock.run_for(12_000)
    blue.settle()
    assert (played(), blue.notice) == (1, "")

    blue.wait_for_turn()
    wire.down = False
    box.fill("draw")
    box.press("Enter")
    while played() == 1:
        page.wait_for_timeout(10)
    game.kill()
    expect(page.get_by_role("alert")).to_contain_text("lost")
    game.start()
    blue.settle()
    assert (played(), blue.notice, box.input_value()) == (2, "", "")
