"""A person with a phone. Every tap is a real one, on a button that is in sight or can be scrolled to."""

from math import dist, inf
from time import monotonic, sleep

_DOUBLE_TAP_PIXELS, _DOUBLE_TAP_SECONDS = 24, 0.45
_IN_REACH = """(selector) => {
    const root = document.querySelector("dialog[open]") ?? document;
    const usable = (button) =>
        !button.hidden && !button.matches("[aria-hidden], [aria-disabled], dialog:not([open]) *");
    return [...root.querySelectorAll(selector)].filter(usable).map((button) => button.dataset.key);
}"""
_AIM = """(key) => {
    const root = document.querySelector("dialog[open]") ?? document;
    const button = root.querySelector(`button[data-key="${CSS.escape(key)}"]`);
    for (const scroll of button ? [false, true] : []) {
        if (scroll) button.scrollIntoView({ block: "center", inline: "center" });
        const { x, y, width, height } = button.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2];
        if (document.elementFromPoint(...point) === button) return point;
    }
}"""


def lines_of(turns):
    """A game's actions, from a line a turn such as 'blue: draw, end'."""
    for turn in turns.strip().splitlines():
        seat, _, actions = turn.partition(": ")
        yield from (f"{seat}: {action}" for action in actions.split(", "))


class Tapper:
    def __init__(self, page, url):
        self.page, self._last_point, self._last_time = page, (0, 0), -inf
        page.goto(url)
        self.wait_for("body[data-revision][data-link=open]")

    def wait_for(self, selector, seconds=30):
        """It is told of each change, so unlike Playwright's own waiting it loses no time between looks."""
        self.page.evaluate(
            """([selector, patience]) => new Promise((resolve, reject) => {
                const look = () => document.querySelector(selector) && resolve(watcher.disconnect());
                const watcher = new MutationObserver(look);
                watcher.observe(document, { attributes: true, childList: true, subtree: true });
                setTimeout(() => reject(new Error(`no ${selector}`)), patience);
                look();
            })""",
            [selector, 1000 * seconds],
        )

    def keys(self):
        """Of the buttons that can be pressed now."""
        return self.page.evaluate(_IN_REACH, "button[data-key]")

    def offered(self):
        """Those that lead on to an action, and those in words."""
        return self.page.evaluate(_IN_REACH, ".offered, .buttons button")

    def hinted(self):
        return self.page.evaluate(_IN_REACH, ".hinted")

    def tap(self, *keys):
        """Each waits for the page that it brings."""
        for key in keys:
            point = self.page.evaluate(_AIM, key)
            assert point, f"no thumb can reach {key!r}, among {self.keys()}"
            if dist(point, self._last_point) < _DOUBLE_TAP_PIXELS:  # The page would ignore it, as a slip.
                sleep(max(0, self._last_time + _DOUBLE_TAP_SECONDS - monotonic()))
            self.page.touchscreen.tap(*point)
            self._last_point, self._last_time = point, monotonic()
            self.settle()

    def type(self, action):
        box = self.page.get_by_role("textbox", name="Action")
        box.fill(action)
        box.press("Enter")
        self.settle()

    def settle(self):
        self.wait_for("#panels:not([aria-busy=true])")

    def wait_for_turn(self):
        """Or for the end of the game."""
        self.wait_for("body.yours, body.over")

    def wait_for_revision(self, revision):
        self.wait_for(f"body[data-revision='{revision}']")

    def _text(self, selector):
        return self.page.evaluate(
            "(all) => [...document.querySelectorAll(all)].map((each) => each.textContent).join('')", selector
        )

    @property
    def yours(self):
        return self.page.evaluate("document.body.matches('.yours')")

    @property
    def over(self):
        return self.page.evaluate("document.body.matches('.over')")

    @property
    def revision(self):
        """It rises with every change of position, and is the same on every page that has caught up."""
        return int(self.page.evaluate("document.body.dataset.revision"))

    @property
    def status(self):
        return self._text("#status")

    @property
    def prompt(self):
        return self._text("#prompt")

    @property
    def notice(self):
        """A refusal, a hint or an explanation."""
        return self._text("#notice, #dialog-notice")

    @property
    def dialog(self):
        """Its title, if one is open."""
        return self._text("dialog[open] #dialog-title")

    def shot(self, path, *, whole=False):
        self.page.screenshot(path=path, full_page=whole)
