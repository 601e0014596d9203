"""Every small fault that can be planted in a module, each as one piece of its syntax tree replaced."""

import ast
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from types import CodeType
from typing import NamedTuple

_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_OPERATORS: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
}
_SMALL = 100
_TYPE_FIELDS = ("annotation", "returns")


class Mutant(NamedTuple):
    path: Path
    tree: ast.Module
    statement: ast.stmt
    old: ast.expr | ast.stmt
    new: ast.expr | ast.stmt
    kind: str

    @property
    def lines(self) -> range:
        """A game that runs none of these lines cannot notice the fault."""
        return range(self.statement.lineno, (self.statement.end_lineno or self.statement.lineno) + 1)

    def __str__(self) -> str:
        place = f"{self.path}:{self.old.lineno}:{self.old.col_offset + 1}"
        return f"{place}: {self.kind}: {ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"

    def compiled(self) -> CodeType:
        """This spoils the tree that the module's mutants share, so call it only in a forked process."""
        old, new = self.old, ast.copy_location(self.new, self.old)

        class Planter(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return new if node is old else self.generic_visit(node)

        Planter().visit(self.statement if self.statement is not old else self.tree)
        ast.fix_missing_locations(new)
        return compile(self.tree, self.path, "exec")


def mutants(path: Path) -> list[Mutant]:
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return [
        Mutant(path, tree, statement, old, new, kind)
        for top in tree.body
        for statement, node, refusing in _nodes(top, top, False)
        for kind, old, new in _faults(node, refusing)
    ]


def _nodes(node: ast.AST, statement: ast.stmt, refusing: bool) -> Iterator[tuple[ast.stmt, ast.AST, bool]]:
    """Each node but those of annotations, its statement, and whether its function yields objections."""
    if isinstance(node, ast.FunctionDef) and node.returns:
        refusing = ast.unparse(node.returns) == "Iterator[str]"
    statement = node if isinstance(node, ast.stmt) else statement
    yield statement, node, refusing
    types = [getattr(node, field, None) for field in _TYPE_FIELDS]
    for child in ast.iter_child_nodes(node):
        if child not in types:
            yield from _nodes(child, statement, refusing)


def _faults(node: ast.AST, refusing: bool) -> Iterator[tuple[str, ast.expr | ast.stmt, ast.expr | ast.stmt]]:
    match node:
        case ast.Compare(left, ops, comparators):
            for index, op in enumerate(ops):
                for other in _COMPARISONS[type(op)]:
                    changed = [*ops[:index], other(), *ops[index + 1 :]]
                    yield "comparison", node, ast.Compare(left, changed, comparators)
        case ast.BoolOp(op, values):
            yield "and/or", node, ast.BoolOp(ast.Or() if isinstance(op, ast.And) else ast.And(), values)
        case ast.UnaryOp(ast.Not() | ast.Invert(), operand):
            yield "not", node, operand
        case ast.UnaryOp(ast.USub(), operand):
            yield "sign", node, operand
        case ast.BinOp() | ast.AugAssign() if type(node.op) in _OPERATORS:
            swapped = copy(node)
            swapped.op = _OPERATORS[type(node.op)]()
            yield "sign" if isinstance(node.op, ast.Add | ast.Sub) else "and/or", node, swapped
        case ast.Constant(bool(value)):
            yield "constant", node, ast.Constant(not value)
        case ast.Constant(int(value)) if value < _SMALL:
            yield "constant", node, ast.Constant(value + 1)
            yield "constant", node, ast.Constant(value - 1)
        case ast.If(test) | ast.IfExp(test):
            yield from _branches(test)
        case ast.comprehension(_, _, tests):
            for test in tests:
                yield from _branches(test)
        case ast.Yield() | ast.YieldFrom() if refusing:
            yield "refusal dropped", node, ast.YieldFrom(ast.Tuple([], ast.Load()))


def _branches(test: ast.expr) -> Iterator[tuple[str, ast.expr, ast.expr]]:
    for kind, taken in (("branch forced", True), ("branch skipped", False)):
        # A test that names a value must still be run, or the fault would be only a missing name.
        if any(isinstance(node, ast.NamedExpr) for node in ast.walk(test)):
            yield kind, test, ast.BoolOp(ast.Or() if taken else ast.And(), [test, ast.Constant(taken)])
        else:
            yield kind, test, ast.Constant(taken)
