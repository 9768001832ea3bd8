"""A pupil's program as Python's own parser reads it, and edits of its text."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple, TypeVar, Union

Node = TypeVar("Node", bound=ast.AST)
Placed = Union[ast.expr, ast.stmt]


class Edit(NamedTuple):
    """Offsets are in bytes of UTF-8."""

    start: int
    end: int
    text: str


class Repair(NamedTuple):
    """The fields of `Repair` in repair.rs."""

    say: str
    line: int
    edits: list[Edit]
    name: str = ""
    cures: str = "answer"
    is_sure: bool = False


class Program:
    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        self.source = source.encode() + b"\n"
        self.line_starts = [0]
        for line in self.source.splitlines(keepends=True):
            self.line_starts.append(self.line_starts[-1] + len(line))
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self.functions = {function.name: function for function in self.all(ast.FunctionDef)}

    def all(self, kind: type[Node], within: ast.AST | None = None) -> list[Node]:
        found = [node for node in ast.walk(within or self.tree) if isinstance(node, kind)]
        return sorted(found, key=lambda node: getattr(node, "lineno", 0))

    def calls(self, *names: str) -> list[ast.Call]:
        return [call for call in self.all(ast.Call) if callee(call) in names]

    def loops(self) -> list[ast.For | ast.While]:
        return [*self.all(ast.For), *self.all(ast.While)]

    def blocks(self) -> Iterator[list[ast.stmt]]:
        for node in ast.walk(self.tree):
            for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
                if isinstance(block, list) and block:
                    yield block

    def neighbours(self) -> Iterator[tuple[ast.stmt, ast.stmt]]:
        """Each statement with the next one in its block."""
        for block in self.blocks():
            yield from zip(block, block[1:])

    def enclosing(self, node: ast.AST, kind: type[Node]) -> Node | None:
        while node in self.parents:
            node = self.parents[node]
            if isinstance(node, kind):
                return node
        return None

    def span(self, node: Placed) -> tuple[int, int]:
        end = self.line_starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)
        return self.line_starts[node.lineno - 1] + node.col_offset, end

    def text(self, node: Placed) -> str:
        start, end = self.span(node)
        return self.source[start:end].decode()

    def indent(self, node: ast.stmt) -> str:
        line = self.source[self.line_starts[node.lineno - 1] : self.line_starts[node.lineno]]
        return line[: len(line) - len(line.lstrip())].decode()

    def replace(self, node: Placed, text: str) -> Edit:
        """`@` in `text` stands for what is there now."""
        return Edit(*self.span(node), text.replace("@", self.text(node)))

    def rewrite(self, node: Placed, old: str, new: str) -> Edit:
        return Edit(*self.span(node), self.text(node).replace(old, new, 1))

    def operator(self, left: ast.expr, right: ast.expr, old: str, new: str) -> Edit:
        start, end = self.span(left)[1], self.span(right)[0]
        return Edit(start, end, self.source[start:end].decode().replace(old, new, 1))

    def insert_line(self, before: ast.stmt, text: str) -> Edit:
        start = self.line_starts[before.lineno - 1]
        return Edit(start, start, f"{self.indent(before)}{text}\n")

    def reindent(self, node: ast.stmt, indent: str) -> list[Edit]:
        width = len(self.indent(node))
        starts = self.line_starts[node.lineno - 1 : node.end_lineno]
        return [
            Edit(at, at + width, indent) for at in starts if self.source[at] in b" \t" or not width
        ]


def callee(node: ast.AST | None) -> str:
    """The name of the function or method that is called, if `node` is a call."""
    if not isinstance(node, ast.Call):
        return ""
    return str(getattr(node.func, "id", None) or getattr(node.func, "attr", ""))


def names(node: ast.AST, context: type[ast.expr_context] = ast.expr_context) -> set[str]:
    found = (it for it in ast.walk(node) if isinstance(it, ast.Name))
    return {name.id for name in found if isinstance(name.ctx, context)}


def constant(node: ast.AST) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def target(node: ast.AST) -> str:
    """The variable of `x = …` or `x += …`."""
    if isinstance(node, ast.Assign):
        return str(getattr(node.targets[0], "id", ""))
    return str(getattr(node.target, "id", "")) if isinstance(node, ast.AugAssign) else ""
