"""Makes the mutants of a Python program: copies with one slip of a kind that pupils make."""

from __future__ import annotations

import ast
import copy
from typing import Any, Iterator, TypeVar

Node = TypeVar("Node", bound=ast.AST)

OPERATORS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.LtE, ast.GtE],
    ast.NotEq: [ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mod, ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}
# How many other variables, the nearest by their first assignment, a variable may be mistaken for.
CONFUSED_VARIABLES = 2


def mutants(source: str) -> list[tuple[str, str]]:
    """Each has the change and the source, in a fixed order. A few will not compile."""
    tree = ast.parse(source)
    names = [it for it in ast.walk(tree) if isinstance(it, ast.Name)]
    names.sort(key=lambda it: (it.lineno, it.col_offset))
    variables = list(dict.fromkeys(it.id for it in names if isinstance(it.ctx, ast.Store)))
    found = {ast.unparse(tree): ""}
    for parent in list(ast.walk(tree)):
        for field, value in list(ast.iter_fields(parent)):
            children = value if isinstance(value, list) else [value]
            for index, child in enumerate(children):
                for slip in slips(child, variables):
                    edited = children[:index] + slip + children[index + 1 :]
                    setattr(parent, field, edited if isinstance(value, list) else slip[0])
                    text = ast.unparse(ast.fix_missing_locations(tree))
                    found.setdefault(text, f"{child.lineno}: {brief([child])} → {brief(slip)}")
                    setattr(parent, field, value)
    return [(change, text + "\n") for text, change in found.items() if change]


def brief(nodes: list[Any]) -> str:
    return " ".join("; ".join(map(ast.unparse, nodes)).split())[:70]


def changed(node: Node, **fields: object) -> Node:
    node = copy.copy(node)
    vars(node).update(fields)
    return node


def slips(node: object, variables: list[str]) -> Iterator[list[Any]]:
    """The nodes that may stand in the place of this one."""
    if isinstance(node, ast.stmt):
        yield from statement_slips(node)
    elif isinstance(node, ast.expr):
        yield from ([slip] for slip in expression_slips(node, variables))


def statement_slips(node: ast.stmt) -> Iterator[list[Any]]:
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Break, ast.Continue)):
        yield [ast.Pass()]
    if isinstance(node, ast.AugAssign):
        yield [ast.Assign([node.target], node.value)]
        yield from ([changed(node, op=op())] for op in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.Break):
        yield [ast.Continue()]
    if isinstance(node, ast.Continue):
        yield [ast.Break()]
    if isinstance(node, ast.While):
        yield [ast.If(node.test, node.body, [])]
    if isinstance(node, ast.If):
        yield node.body
        if node.orelse:
            yield [changed(node, orelse=[]), *node.orelse]
    if isinstance(node, (ast.If, ast.For, ast.While)) and len(node.body) > 1:
        # The last line has lost its indent.
        yield [changed(node, body=node.body[:-1]), node.body[-1]]


def expression_slips(node: ast.expr, variables: list[str]) -> Iterator[Any]:
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Compare):
        for index, old in enumerate(node.ops):
            for op in OPERATORS.get(type(old), []):
                yield changed(node, ops=[*node.ops[:index], op(), *node.ops[index + 1 :]])
    if isinstance(node, (ast.BinOp, ast.BoolOp)):
        yield from (changed(node, op=op()) for op in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BinOp):
        yield node.left
    if isinstance(node, ast.BoolOp):
        for index in range(len(node.values)):
            yield changed(node, values=node.values[:index] + node.values[index + 1 :])
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args:
        yield from call_slips(node, node.func.id)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in variables:
        place = variables.index(node.id)
        nearest = sorted(variables, key=lambda name: abs(variables.index(name) - place))
        yield from (changed(node, id=name) for name in nearest[1 : 1 + CONFUSED_VARIABLES])


def call_slips(call: ast.Call, function: str) -> Iterator[Any]:
    if function in FUNCTIONS:
        yield changed(call, func=ast.Name(FUNCTIONS[function], ast.Load()))
    if function == "abs" or function in ("min", "max") and len(call.args) > 1:
        yield from call.args
    if function == "range":
        start, stop, *step = call.args if len(call.args) > 1 else [ast.Constant(0), *call.args]
        one = ast.Constant(1)
        yield changed(call, args=[ast.BinOp(start, ast.Add(), one), stop, *step])
        yield changed(call, args=[start, ast.BinOp(stop, ast.Sub(), one), *step])
