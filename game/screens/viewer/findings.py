"""What the review has to say of the position on the board: marks on the table, and words over the graph."""

from typing import Any

from engine.ai.brain import Reason, find_brain
from engine.ai.review import Fall, Find, Mistake, Review, Swing
from engine.match.match import Match
from game.screens.viewer.reviewer import Reviewer
from game.study.verdicts import CAUSES, change, side_name
from game.tables.reasons import draw_actions, draw_aim, draw_reason
from game.tables.table import Table
from game.ui.scene import Scene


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


def caption(reviewer: Reviewer) -> str:
    """A mistake's reason is in the list, so here it has only its figures."""
    match, review, findings = reviewer.board.match, reviewer.so_far, _findings(reviewer)
    if not (review and findings):
        return ""
    arrived = [each for each in findings if isinstance(each, Swing | Fall) and each.cause != "mistake"]
    return " ".join(dict.fromkeys(_about(match, review, each) for each in (*arrived[:1], findings[0])))


def about_fall(match: Match, fall: Fall) -> str:
    side = side_name(match, fall.side)
    return f"Action {fall.at + 1}: {side} −{fall.size:.0%}, by {CAUSES[fall.cause]}. {fall.why}"


def _about(match: Match, review: Review, finding: Mistake | Find | Swing | Fall) -> str:
    action = f"Action {finding.at + 1}"
    match finding:
        case Mistake(played=played, luck=luck):
            side = find_brain(match.game.name).side_of(played.actor)
            chances = change(finding.best_chance, finding.played_chance)
            after = review.chances[finding.at + 1][side]
            moved = luck and after != finding.played_chance
            parts = (
                f"{action}: {side_name(match, side)} {chances}.",
                f"Then luck, to {after:.0%}. {luck}" if moved else "",
                finding.hindsight,
            )
            return " ".join(filter(None, parts))
        case Find():
            return f"{action}: the best find of {match.name(finding.played.actor)}. {finding.why}"
        case Swing():
            chances = f"{side_name(match, finding.side)} {change(finding.before, finding.after)}"
            return f"{action}: {chances} over the turn, by {CAUSES[finding.cause]}. {finding.why}"
    return about_fall(match, finding)
