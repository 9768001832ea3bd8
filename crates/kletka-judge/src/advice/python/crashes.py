"""Repairs for the exception that a program stopped with."""

from __future__ import annotations

import ast
import builtins
import math
import re
from collections.abc import Iterator

from program import Edit, Program, Repair, callee, constant, names, target

MODULES = ("math", "sys", "random", "itertools", "string", "collections")
FOREIGN_NAMES = {
    "true": "True",
    "false": "False",
    "none": "None",
    "write": "print",
    "writeln": "print",
    "printf": "print",
    "println": "print",
    "read": "input",
    "readln": "input",
    "length": "len",
    "integer": "int",
    "string": "str",
}
IN_PLACE_METHODS = ("sort", "append", "reverse", "extend", "insert", "remove")


def repairs(program: Program, error: str, line: int) -> Iterator[Repair]:
    here = [node for node in program.all(ast.expr) if node.lineno == line]
    quoted = re.search(r"'(\w+)'", error)
    if quoted and error.startswith(("NameError", "UnboundLocalError")):
        uses = [node for node in here if isinstance(node, ast.Name) and node.id == quoted[1]]
        found = unknown_name(program, uses[0]) if uses else iter(())
    else:
        found = (repair for node in here for repair in misuse(program, node, error))
    for repair in [*found, *elsewhere(program, error)]:
        yield repair._replace(cures="error")


def unknown_name(program: Program, use: ast.Name) -> Iterator[Repair]:
    name, line = use.id, use.lineno
    everywhere = [node for node in program.all(ast.Name) if node.id == name]
    stores = [node for node in everywhere if isinstance(node.ctx, ast.Store)]
    function = program.enclosing(use, ast.FunctionDef)
    first = (function or program.tree).body[0]
    parent = program.parents[use]
    if name in MODULES and isinstance(parent, ast.Attribute):
        yield Repair("import-module", line, [Edit(0, 0, f"import {name}\n")], name)
    if hasattr(math, name) and not stores and (callee(parent) == name or name == "pi"):
        yield Repair("import-from-math", line, [Edit(0, 0, f"from math import {name}\n")], name)
    if name in FOREIGN_NAMES:
        edits = [program.replace(node, FOREIGN_NAMES[name]) for node in everywhere]
        yield Repair("python-calls-it", line, edits, FOREIGN_NAMES[name])
    if name in program.functions:
        definition = program.text(program.functions[name])
        yield Repair("define-before-call", line, [Edit(0, 0, definition + "\n")], name)
    owners = {program.enclosing(store, ast.FunctionDef) for store in stores}
    for owner in owners:
        if owner is not None and (owner is not function or None in owners):
            say = "outer-variable" if owner is function else "inner-variable"
            yield Repair(say, line, [program.insert_line(owner.body[0], f"global {name}")], name)
    is_list = isinstance(parent, ast.Attribute) and parent.attr == "append"
    if function in owners or is_list:
        for value in ["[]"] if is_list else ["0", "1", "''"]:
            edit = program.insert_line(first, f"{name} = {value}")
            yield Repair("no-first-value", line, [edit], name)
    known = {word.lower() for word in names(program.tree, ast.Store)}
    is_word = not stores and name.lower() not in known and (name.isupper() or not name.isascii())
    if is_word and len(name) > 1:
        edit = program.replace(use, '"@"')
        yield Repair("text-needs-quotes", line, [edit], name)


def misuse(program: Program, node: ast.expr, error: str) -> Iterator[Repair]:
    """Repairs of one expression on the line that failed."""
    parent = program.parents[node]

    def change(say: str, text: str, name: str = "") -> Repair:
        return Repair(say, node.lineno, [program.replace(node, text)], name)

    is_looped_over = isinstance(parent, (ast.For, ast.comprehension)) and parent.iter is node
    if "'int' object is not iterable" in error and is_looped_over:
        yield change("loop-needs-range", "range(@)")
    if "'list' object cannot be interpreted" in error and callee(parent) == "range":
        yield change("range-needs-length", "len(@)")
    if "'int' has no len" in error and callee(node) == "len" and isinstance(node, ast.Call):
        number = program.text(node.args[0])
        yield change("number-has-no-digits", f"len(str({number}))")
    if "str" in error and not is_sum(parent):
        terms = summands(node)
        others = [term for term in terms if not isinstance(constant(term), str)]
        if others and len(others) < len(terms):
            edits = [program.replace(term, "str(@)") for term in others]
            yield Repair("number-joined-to-text", node.lineno, edits)
    if "expected str instance" in error and callee(parent) == "join" and isinstance(node, ast.Name):
        yield change("join-needs-text", "map(str, @)")
    if "not callable" in error and isinstance(node, ast.Call) and len(node.args) == 1:
        function, argument = program.text(node.func), program.text(node.args[0])
        if not hasattr(builtins, function):
            if "'list'" in error or "'str'" in error:
                yield change("index-brackets", f"{function}[{argument}]")
            else:
                yield Repair("times-sign", node.lineno, [times_sign(program, node)])
    if "not subscriptable" in error and isinstance(node, ast.Subscript):
        whole, value = program.text(node), program.text(node.value)
        if "'int'" in error:
            yield change("number-has-no-digits", f"int(str({value}){whole[len(value) :]})")
        else:
            yield change("call-brackets", f"{value}({whole[len(value) :].strip()[1:-1]})")
    if "has no attribute" in error and isinstance(node, ast.Attribute):
        if node.attr in ("length", "size", "len"):
            measured = parent if isinstance(parent, ast.Call) and parent.func is node else node
            edit = program.replace(measured, f"len({program.text(node.value)})")
            yield Repair("python-calls-it", node.lineno, [edit], "len")
        elif node.attr in ("add", "push", "push_back"):
            yield change("python-calls-it", f"{program.text(node.value)}.append", "append")


def is_sum(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)


def summands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and is_sum(node):
        return [*summands(node.left), node.right]
    return [node]


def times_sign(program: Program, call: ast.Call) -> Edit:
    bracket = program.source.index(b"(", program.span(call.func)[1])
    return Edit(bracket, bracket, " * ")


def elsewhere(program: Program, error: str) -> Iterator[Repair]:
    """Mistakes that come to light only on a later line."""
    if "object is not callable" in error:
        for name in sorted(names(program.tree, ast.Store) & set(dir(builtins))):
            called = {call.func for call in program.calls(name)}
            uses = [it for it in program.all(ast.Name) if it.id == name and it not in called]
            if called:
                edits = [program.replace(use, "@_value") for use in uses]
                yield Repair("name-hides-function", uses[0].lineno, edits, name)
    for assignment in program.all(ast.Assign):
        value, left = assignment.value, assignment.targets[0]
        if "NoneType" in error and callee(value) in IN_PLACE_METHODS:
            edit = program.replace(assignment, program.text(value))
            yield Repair("method-gives-nothing", value.lineno, [edit], callee(value))
        if "assignment index" in error and isinstance(left, ast.Subscript):
            name = program.text(left.value)
            made = (it for it in program.all(ast.Assign) if target(it) == name)
            if any(program.text(it.value) in ("[]", "list()") for it in made):
                edit = program.replace(assignment, f"{name}.append({program.text(value)})")
                yield Repair("list-is-empty", value.lineno, [edit], name)
    if "builtin_function_or_method" in error or "'function'" in error:
        for name in sorted(names(program.tree, ast.Store) & set(dir(builtins))):
            use = next(it for it in program.all(ast.Name) if it.id == name)
            for first in ("0", "1"):
                yield Repair(
                    "no-first-value", use.lineno, [Edit(0, 0, f"{name} = {first}\n")], name
                )
        for node in program.all(ast.expr):
            name = str(getattr(node, "id", None) or getattr(node, "attr", ""))
            is_called = getattr(program.parents[node], "func", None) is node
            if name in ("input", "split", "strip", *program.functions) and not is_called:
                yield Repair("not-called", node.lineno, [program.replace(node, "@()")], name)
