"""What the review has to say of the position on the board: marks on the table, and words under it."""

from functools import partial
from typing import Any

from engine.ai.brain import Reason, find_brain
from engine.ai.review import Fall, Find, Mistake, Review, Swing
from engine.match.match import Match
from game.screens.viewer.caption import Caption
from game.screens.viewer.reviewer import Reviewer
from game.study.verdicts import CAUSES, best_words, change, played_words, side_name
from game.tables.accounts import deed, face
from game.tables.reasons import draw_actions, draw_aim, draw_reason
from game.tables.table import Table
from game.ui import theme
from game.ui.scene import Scene
from game.ui.widgets import Command


def _findings(reviewer: Reviewer) -> list[Mistake | Find | Swing | Fall]:
    """A choice belongs to the position in which it is made, and luck or play to the one that it leads to."""
    review, at = reviewer.so_far, reviewer.at
    if review is None:
        return []
    choices: list[Mistake | Find] = [*review.mistakes, *review.finds.values()]
    turns: list[Swing | Fall] = [*review.deciding, *review.falls]
    # Running out of time counts as a mistake, but is not among the choices.
    return [
        *(each for each in choices if each.at == at),
        *(each for each in turns if each.at + (each.cause != "mistake") == at),
    ]


def draw_findings(scene: Scene, table: Table[Any], reviewer: Reviewer) -> None:
    match _findings(reviewer):
        case [Mistake() as mistake, *_]:
            draw_reason(scene, table, mistake.why)
            draw_actions(scene, table, mistake.played, None if mistake.out_of_turn else mistake.better.action)
        case [Find() as find, *_]:
            turn, line = table.game.turn, reviewer.line
            rest = [
                after.action
                for before, after in zip(line[find.at :], line[find.at + 1 :], strict=False)
                if turn(before.state) == turn(line[find.at].state) and after.action.actor == find.played.actor
            ]
            draw_aim(scene, table, rest, find.why)
            draw_actions(scene, table, None, find.played)
        case [Swing(cause="luck") | Fall(cause="luck"), *_]:
            draw_reason(scene, table, Reason("", rings=table.struck()))
        case [Swing(why=why) | Fall(why=why), *_]:
            draw_reason(scene, table, Reason(why))


def findings_caption(reviewer: Reviewer) -> Caption | None:
    board, review, findings = reviewer.board, reviewer.so_far, _findings(reviewer)
    if not (review and findings):
        return None
    match, first = board.match, findings[0]
    after = reviewer.line[first.at + 1]
    actor = face(match, after, board.viewer, after.action.actor)
    arrived = [each for each in findings[1:] if isinstance(each, Swing | Fall) and each.cause != "mistake"]
    before = [_about_turn(match, each) for each in arrived[:1]]
    match first:
        case Mistake():
            headline = [
                (f"{first.grade}  {change(first.best_chance, first.played_chance)}", theme.AMBER),
                (played_words(match, board.position, first), theme.TEXT),
                (best_words(match, board.position, first), theme.GREEN),
            ]
            play = partial(board.act, first.better.action)
            wait = "the best was to wait" if first.out_of_turn else None
            better = Command("Try the best", play, "Play it as a variation.", refusal=wait, key="better")
            detail = [first.why.words, _luck(match, review, first), first.hindsight, *before]
            return Caption(headline, " ".join(filter(None, detail)), actor, [better])
        case Find():
            headline = [("Best find", theme.GREEN), (deed(match, after, board.viewer), theme.TEXT)]
            return Caption(headline, " ".join([first.why, *before]), actor)
    return Caption([(deed(match, after, board.viewer), theme.TEXT)], _about_turn(match, first), actor)


def about_fall(match: Match, fall: Fall) -> str:
    return f"{side_name(match, fall.side)} −{fall.size:.0%}, by {CAUSES[fall.cause]}. {fall.why}"


def _about_turn(match: Match, turn: Swing | Fall) -> str:
    if isinstance(turn, Fall):
        return about_fall(match, turn)
    chances = f"{side_name(match, turn.side)} {change(turn.before, turn.after)}"
    return f"{chances} over the turn, by {CAUSES[turn.cause]}. {turn.why}"


def _luck(match: Match, review: Review, mistake: Mistake) -> str:
    after = review.chances[mistake.at + 1][find_brain(match.game.name).side_of(mistake.played.actor)]
    return (
        f"Then luck, to {after:.0%}. {mistake.luck}"
        if mistake.luck and after != mistake.played_chance
        else ""
    )
