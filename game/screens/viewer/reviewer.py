"""The viewer's review, worked out in the background. It stays with its line while others are tried."""

from engine.ai.review import Judged, Review, assess_each, decisions, summarise
from engine.live.secrets import help_refusal, secrets_refusal
from engine.match.history import Position
from game.screens.viewer.board import Board
from game.study.reviews import keep_review, kept_review


class Reviewer:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._worker = board.app.worker
        self._end = board.replay.line[-1].number
        self._assessments: list[Judged] = []
        self._asked = 0
        self._review = kept_review(board.match, self.line)

    @property
    def line(self) -> list[Position]:
        return self.board.match.history.positions[self._end].line()

    @property
    def review(self) -> Review | None:
        history = self.board.match.history
        shown = self.board.open_to_all and not history.is_removed(history.positions[self._end])
        return self._review if shown else None

    @property
    def running(self) -> bool:
        return bool(self._asked)

    @property
    def progress(self) -> float:
        return len(self._assessments) / self._asked

    @property
    def covers_this_line(self) -> bool:
        return self.review is not None and self._end == self.board.replay.line[-1].number

    @property
    def refusal(self) -> str | None:
        match = self.board.match
        if reason := help_refusal(match) or secrets_refusal(match, "a review"):
            return reason
        if self.board.open_to_all:
            return None
        return "a review shows everybody's secrets; finish the game, or choose See all"

    def start(self, end: Position) -> None:
        self.stop()
        self._end = end.number
        self._review = kept_review(self.board.match, self.line)
        if self._review is None:
            asked = decisions(self.board.match, self.line)
            self._assessments, self._asked = [], len(asked)
            self._worker.start(assess_each, asked)

    def stop(self) -> None:
        if self.running:
            self._worker.cancel()
        self._asked = 0

    def update(self) -> None:
        if not self.running:
            return
        answers = self._worker.answers()
        self._assessments += answers
        if not self._worker.busy:
            self._asked = 0
            self._review = summarise(self.board.match, self.line, self._assessments)
            keep_review(self.board.match, self.line, self._review)
        if answers or not self.running:
            self.board.app.refresh()
