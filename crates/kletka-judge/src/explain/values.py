"""Runs a pupil's program and, if it raises, prints what the names on the failing line held.

A call of `run` with the program's text is added after the last line.
"""

from __future__ import annotations

import ast
import sys
import traceback
from contextlib import suppress
from types import FrameType

PROGRAM = "<program>"
MAX_VALUES = 6
MAX_VALUE_CHARS = 20
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
KNOWS_NODE_ENDS = sys.version_info >= (3, 8)


def is_harmless(node: ast.expr) -> bool:
    """Whether it can be worked out again. A call could change something, or read on."""
    return not any(isinstance(part, ast.Call) for part in ast.walk(node))


def values(source: str, frame: FrameType, line: int) -> list[str]:
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.expr)]
    nodes = sorted((node for node in nodes if node.lineno == line), key=lambda it: it.col_offset)
    scope = {**frame.f_globals, **frame.f_locals}
    assigned = {it.id for it in nodes if isinstance(it, ast.Name) and type(it.ctx) is ast.Store}
    if frame.f_code.co_name not in COMPREHENSIONS:
        # Since Python 3.12 a comprehension has no frame, and its names get their old values back.
        scope = {name: value for name, value in scope.items() if name not in assigned}
    names, lengths = [], []
    for node in nodes:
        if isinstance(node, ast.Name) and type(scope.get(node.id)) in (int, float, str):
            if len(repr(scope[node.id])) <= MAX_VALUE_CHARS:
                names.append(f"{node.id} = {scope[node.id]!r}")
        elif KNOWS_NODE_ENDS and isinstance(node, ast.Subscript) and is_harmless(node.value):
            length = f"len({ast.get_source_segment(source, node.value)})"
            with suppress(Exception):
                lengths.append(f"{length} = {eval(length, scope)}")
    lengths.sort(key=len)
    return list(dict.fromkeys(names + lengths))[:MAX_VALUES]


def run(source: str) -> None:
    try:
        exec(compile(source, PROGRAM, "exec"), {"__name__": "__main__"})  # noqa: S102
    except (LookupError, ArithmeticError, TypeError) as error:
        calls = traceback.walk_tb(error.__traceback__)
        frame, line = [call for call in calls if call[0].f_code.co_filename == PROGRAM][-1]
        print(f"\nvalues on line {line}:", ", ".join(values(source, frame, line)), file=sys.stderr)
