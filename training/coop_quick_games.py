"""Quick self-play on the co-op's compact model, which gives `coop_network` its positions.

It imports nothing that PyPy 3.9 lacks, and plays about three times as fast there.
"""

from __future__ import annotations

import json
import sys
from array import array
from math import exp
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    # The package's own start-up imports the whole engine, with libraries that PyPy does not have.
    sys.modules["engine"] = ModuleType("engine")
    sys.modules["engine"].__path__ = [str(Path(__file__).parents[1] / "engine")]
    sys.path.append(str(Path(__file__).parents[1]))

from engine.games.coop.ai import model, tells
from engine.games.coop.ai.evaluation import Judge, Network
from engine.games.coop.ai.model import ALL_PATCHED, COUNT, Node, Situation, size
from engine.games.coop.ai.moves import Limits, Moves
from engine.games.coop.ai.search import Search
from engine.games.coop.ai.second_look import dealt
from engine.games.coop.ai.signals import hoped_for
from engine.games.coop.cards import DEVELOPER, MANAGER, RESEARCHER
from training.coop_quick_table import QuickTable

_FREE_MOVES = model.VPN_BIT | model.GRANT_BIT
_WIDTH = 2
_WHIM = 0.015
_REDEALS = 16
GROUP = 5
CONSOLATION = 0.03
"""For each patch of a lost game, which gives a weak team something to learn from."""


class QuickGame(QuickTable):
    """After the game's three networks comes one for a turn's start, which measures the luck of a draw."""

    def __init__(
        self, seed: int, seats: int, discoveries: int, private: bool, networks: list[Network]
    ) -> None:
        super().__init__(seed, seats, discoveries, private)
        self.networks, self.met = networks, False
        self.ends: list[list[float]] = []
        """The figures of each turn's end, with every hand seen."""
        self.choices: list[float] = []
        """Groups of plans for one turn: each with every hand seen, then as its seat saw it."""
        self.starts: list[list[float]] = []
        """For each end, the figures after its cards are turned. They are all 0 if the game is then over."""
        self.luck: list[float] = []
        """For each end, what those cards added to the chance of winning."""

    def _with_hope(self, known: Situation, root: Node) -> tuple[Situation, int]:
        """Puts the card that the mover hopes for in the Researcher's hand, until they have met."""
        if RESEARCHER not in self.roles:
            return known, 0
        seat = self.roles.index(RESEARCHER)
        self.met |= root.places[seat] == root.places[self.mover]
        card = None if self.met else hoped_for(known, root, 4 if self.roles[self.mover] == DEVELOPER else 5)
        if card is None:
            return known, 0
        root.toggle(seat, 1 << card)
        hidden = tuple([count - (other == seat) for other, count in enumerate(known.hidden)])
        return known._replace(hidden=hidden, unseen=known.unseen ^ 1 << card), 1 << card

    def _act(self) -> bool:
        """Follows a plan until it ends or a hand comes into sight, and says whether to plan again."""
        known, root = self.view(self.mover)
        masked = [hand ^ root.hands[seat] for seat, hand in enumerate(self.node.hands)]
        known, hope = self._with_hope(known, root)
        mine = root.hands[self.mover] | root.stored * (self.roles[self.mover] == MANAGER)
        judge = Judge(known, root, self.networks)
        search = Search(judge, Limits(_FREE_MOVES & mine if self.private else _FREE_MOVES), _WIDTH)
        line = [max(search.run(root), key=lambda node: node.score + self.rng.gauss(0, _WHIM))]
        tried = [n for n in search.reached.values() if n.patched != ALL_PATCHED and not n.shown & hope]
        if self.private and len(tried) > GROUP and self.rng.random() < 0.7:
            tried.sort(key=lambda node: -node.score)
            ranks = [0, *[int(self.rng.random() ** 3 * len(tried)) for _ in range(GROUP - 1)]]
            self._record([tried[rank] for rank in ranks], judge, masked, hope)
        while line[-1].parent:
            line.append(line[-1].parent)
        for node in reversed(line[:-1]):
            self._note(node)
            self.node = dealt(node, masked, hope)
            if node.left and (self._within_reach(node) & hope or self._within_reach(self.node) & sum(masked)):
                return True
        return False

    def _record(self, group: list[Node], judge: Judge, masked: list[int], hope: int) -> None:
        spectator = Judge(*self.view(None, judge.known.drawn), self.networks)
        for node in group:
            self.choices += spectator.all_figures(dealt(node, masked, hope)) + judge.all_figures(node)

    def _note(self, node: Node) -> None:
        assert node.parent
        assert node.step
        verb, seat, what, _ = node.step
        if verb in ("give", "take"):
            self.tells.note_share(self.mover, seat, what, giving=verb == "give")
        elif verb == "discard":
            self.tells.note(seat, what, tells.DISCARDED)
        elif verb != "patch":
            for card in model.members(node.parent.hands[self.mover] & ~node.hands[self.mover]):
                self.tells.note(self.mover, card, tells.SPENT)

    def _discard(self, drawn: bool) -> None:
        for seat in range(len(self.roles)):
            while size(self.node.hands[seat]) > 7:
                usable = model.SEARCH_BIT | model.HOLIDAY_BIT * (not self.holiday)
                known, root = self.view(seat, drawn)
                judge, hand = Judge(known, root, self.networks), root.hands[seat]
                moves = Moves(judge, Limits(hand & _FREE_MOVES))
                choices = moves.discards(root, seat) + moves.events(root)
                best = max(choices, key=judge.value)
                if self.private and self.rng.random() < 0.5:
                    masked = [each ^ root.hands[other] for other, each in enumerate(self.node.hands)]
                    self._record([best, *self.rng.choices(choices, k=GROUP - 1)], judge, masked, 0)
                gone = hand ^ best.hands[seat]
                if gone & (usable | model.HARDEN_BIT * bool(self.turned)):
                    self._play(gone)
                else:
                    self._note(best)
                    self.node.toggle(seat, gone)
                    best.hands = self.node.hands
                    self.node = best.then(None, 0)

    def _outlook(self, *, redealt: bool) -> tuple[float, list[float]]:
        """The chance of winning after the turn's cards, and its figures."""
        game = self.after_its_cards(redealt=redealt)
        if game.lost:
            return CONSOLATION * COUNT[game.node.patched], [0.0] * len(self.ends[-1])
        figures = Judge(*game.view(None), self.networks).all_figures(game.node)
        return 1 / (1 + exp(-self.networks[-1].value(figures))), figures

    def _measure_luck(self) -> None:
        expected = sum([self._outlook(redealt=True)[0] for _ in range(_REDEALS)]) / _REDEALS
        chance, figures = self._outlook(redealt=False)
        self.luck.append(chance - expected)
        self.starts.append(figures)

    def play(self) -> int:
        """Returns the number of patches."""
        while not self.lost:
            self.node.left, self.node.hopped, self.met = 4, False, False
            self.tells.start_turn(self.mover)
            while self._act():
                self._discard(False)
            if self.node.patched == ALL_PATCHED:
                break
            self._discard(False)
            judge = Judge(*self.view(None), self.networks)
            self.ends.append(judge.all_figures(self.node))
            public = judge.progress.public(self.node) if self.private else 0
            for card in model.members(public & ~self.node.shown):
                self.tells.note(self.mover, card, tells.SIGNALLED)
            self.node.shown = public
            if len(self.deck) < 2:
                self.luck.append(0.0)
                self.starts.append([0.0] * len(self.ends[-1]))
                break
            self._measure_luck()
            self._draw()
            self._discard(True)
            self._turn_infections()
            self.mover = (self.mover + 1) % len(self.roles)
        return COUNT[self.node.patched]


def main() -> None:
    """Answers each line of input, which names networks, games and a file, by filling that file."""
    for line in sys.stdin:
        order, turns, choices = json.loads(line), array("f"), array("f")
        networks, results = [Network(**each) for each in order["networks"]], []
        for seed, seats, discoveries, private in order["games"]:
            game = QuickGame(seed, seats, discoveries, private, networks)
            results.append((game.play(), len(game.ends)))
            for at, end in enumerate(game.ends):
                turns.extend([*end, *game.starts[at], game.luck[at]])
            choices.extend(game.choices)
        Path(order["file"]).write_bytes((turns + choices).tobytes())
        print(json.dumps(results), flush=True)


if __name__ == "__main__":
    main()
