"""Mistakes in turning what `input()` gives into numbers."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from program import Edit, Program, Repair, callee, names, target

NUMBER_TYPES = ("int", "float")
TEXT_ERRORS = ("'str'", "string formatting", "concatenate str", "not str", "multiply sequence")


def repairs(program: Program, error: str) -> Iterator[Repair]:
    cures = "error" if any(words in error for words in TEXT_ERRORS) else "answer"
    yield from wrong_place(program)
    for number_type in NUMBER_TYPES:
        found = list(unconverted(program, number_type, cures))
        if len(found) > 1:
            yield found[0]._replace(edits=[edit for it in found for edit in it.edits])
        yield from found
    yield from wrong_shape(program, error)
    yield from first_line_taken_for_list(program)


def unconverted(program: Program, number_type: str, cures: str) -> Iterator[Repair]:
    converted = {
        program.text(call.args[-1]) for call in program.calls(*NUMBER_TYPES, "map") if call.args
    }
    for call in program.calls("input", "split"):
        parent = program.parents[call]
        if callee(parent) in (*NUMBER_TYPES, "map") or isinstance(
            parent, (ast.Attribute, ast.Expr)
        ):
            continue
        if target(parent) in converted and cures != "error":
            continue
        if callee(call) == "input":
            edit = program.replace(call, f"{number_type}(@)")
            yield Repair("input-is-text", call.lineno, [edit], number_type, cures)
        elif isinstance(parent, ast.Assign):
            numbers = f"map({number_type}, @)"
            edit = program.replace(call, f"list({numbers})" if target(parent) else numbers)
            yield Repair("split-is-text", call.lineno, [edit], number_type, cures)


def wrong_shape(program: Program, error: str) -> Iterator[Repair]:
    for assignment in program.all(ast.Assign):
        value, line, left = assignment.value, assignment.lineno, assignment.targets[0]
        text = program.text(value)
        if "input" not in text:
            continue
        if isinstance(left, ast.Tuple):
            cures = "error" if "unpack" in error or "int()" in error else "answer"
            if text != "map(int, input().split())":
                edit = program.replace(value, "map(int, input().split())")
                yield Repair("numbers-in-one-line", line, [edit], cures=cures)
            if "not enough values" in error:
                edit = program.replace(value, ", ".join(["int(input())"] * len(left.elts)))
                yield Repair("numbers-in-own-lines", line, [edit], cures="error")
        elif "'map'" in error and callee(value) == "map":
            yield Repair("map-is-no-list", line, [program.replace(value, "list(@)")], cures="error")
            edit = program.replace(value, "int(input())")
            yield Repair("one-number", line, [edit], cures="error")
        elif "'list'" in error and "split" in text:
            for say, read in [
                ("list-of-numbers", "list(map(int, input().split()))"),
                ("one-number", "int(input())"),
            ]:
                yield Repair(say, line, [program.replace(value, read)], cures="error")
    whole = [call for call in program.calls("int") if "input" in program.text(call)]
    if "invalid literal for int" in error and "." in error and whole:
        edits: list[Edit] = [program.rewrite(call, "int", "float") for call in whole]
        yield Repair("read-fraction", whole[0].lineno, edits, cures="error")
    fractional = [call for call in program.calls("float") if "input" in program.text(call)]
    if fractional:
        edits = [program.rewrite(call, "float", "int") for call in fractional]
        cures = "error" if "float" in error else "answer"
        yield Repair("read-whole", fractional[0].lineno, edits, cures=cures)


def first_line_taken_for_list(program: Program) -> Iterator[Repair]:
    """Many exercise sites give a list with no count before it."""
    first = min(program.calls("input"), key=lambda call: call.lineno, default=None)
    statement = first and program.enclosing(first, ast.stmt)
    if isinstance(statement, ast.stmt) and "split" in program.text(statement):
        edit = program.insert_line(statement, "input()")
        yield Repair("first-line-unread", statement.lineno, [edit])


def wrong_place(program: Program) -> Iterator[Repair]:
    reads = [it for it in program.all(ast.Assign) if "input" in names(it.value) and target(it)]
    for loop in program.loops():
        for read in reads:
            if read.lineno < loop.lineno and target(read) in names(loop) - names(loop, ast.Store):
                moved = program.insert_line(loop.body[0], program.text(read))
                yield Repair("read-in-loop", read.lineno, [moved, program.replace(read, "pass")])
    mended = [(call.lineno, reading_mended(program, call)) for call in program.calls("input")]
    misreadings = [(line, edit) for line, edit in mended if edit]
    if misreadings:
        edits = [edit for _, edit in misreadings]
        yield Repair("input-form", misreadings[0][0], edits, cures="error")
    for lost in program.all(ast.Expr):
        if callee(lost.value) in NUMBER_TYPES and "input" in names(lost):
            for name in sorted({target(read) for read in reads}):
                edit = program.replace(lost, f"{name} = @")
                yield Repair("input-not-stored", lost.lineno, [edit])


def reading_mended(program: Program, call: ast.Call) -> Edit | None:
    """For `input(int())` and `int(input(n))`."""
    inner = call.args[0] if call.args else None
    statement = program.enclosing(call, ast.stmt)
    if callee(inner) in NUMBER_TYPES:
        return program.replace(call, f"{callee(inner)}(input())")
    if isinstance(inner, ast.Name) and isinstance(statement, ast.Expr):
        return program.replace(statement, f"{inner.id} = int(input())")
    return None
