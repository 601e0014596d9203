"""The viewer's review, worked out in the background. It stays with its line while others are tried."""

from engine.ai.review import Judged, Mistake, Review, assess_each, decisions, summarise
from engine.live.secrets import help_refusal, secrets_refusal
from engine.match.history import Position
from game.screens.viewer.board import Board
from game.study.reviews import keep_review, kept_review

_SECONDS_BETWEEN_RESULTS = 0.4
"""Sooner than this, the figures would only flicker."""


class Reviewer:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._worker = board.app.worker
        self._end = board.replay.line[-1].number
        self._judged: list[Judged] = []
        self._asked = self._told = 0
        self._results_due = 0.0
        self._review = kept_review(board.match, self.line)

    @property
    def line(self) -> list[Position]:
        return self.board.match.history.positions[self._end].line()

    @property
    def so_far(self) -> Review | None:
        """Of as much of the line as has been judged."""
        history = self.board.match.history
        shown = self.board.open_to_all and not history.is_removed(history.positions[self._end])
        return self._review if shown else None

    @property
    def review(self) -> Review | None:
        """Once it is whole."""
        return None if self.running else self.so_far

    @property
    def running(self) -> bool:
        return bool(self._asked)

    @property
    def progress(self) -> float:
        return self._told / self._asked

    @property
    def covers_this_line(self) -> bool:
        return self.so_far is not None and self._end == self.board.replay.line[-1].number

    @property
    def at(self) -> int | None:
        """How far along the reviewed line the board is, if it is on it."""
        here = self.board.position
        return here.depth if self.board.replay.fork_from(self.line) is here else None

    @property
    def mistake_here(self) -> Mistake | None:
        review, at = self.so_far, self.at
        return next((each for each in review.mistakes if each.at == at), None) if review else None

    @property
    def refusal(self) -> str | None:
        match = self.board.match
        if reason := help_refusal(match) or secrets_refusal(match, "a review"):
            return reason
        if self.board.open_to_all:
            return None
        return "a review shows everybody's secrets; finish the game, or choose See all"

    def go_to(self, at: int) -> None:
        line = self.line
        self.board.replay.go_to(line[-1])
        self.board.go_to(line[at])

    def start(self, end: Position) -> None:
        self.stop()
        self._end = end.number
        self._review = kept_review(self.board.match, self.line)
        if self._review is None:
            asked = decisions(self.board.match, self.line)
            self._judged, self._asked, self._told = [], len(asked), 0
            self._worker.start(assess_each, asked)

    def stop(self) -> None:
        if self.running:
            self._worker.cancel()
            self._review = None
        self._asked = 0

    def update(self) -> None:
        if not self.running:
            return
        board = self.board
        self._judged += self._worker.answers()
        if self._worker.busy and (len(self._judged) == self._told or board.now < self._results_due):
            return
        self._told, self._results_due = len(self._judged), board.now + _SECONDS_BETWEEN_RESULTS
        self._review = summarise(board.match, self.line, self._judged)
        if not self._worker.busy:
            self._asked = 0
            keep_review(board.match, self.line, self._review)
        board.app.refresh()
