"""Slips of logic: the program runs, but does not do what its author meant."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from program import Edit, Program, Repair, callee, constant, names, target

PURE_FUNCTIONS = ("int", "float", "str", "abs", "round", "sorted", "min", "max", "sum", "len")
PURE_METHODS = ("upper", "lower", "strip", "replace")


def repairs(program: Program) -> Iterator[Repair]:
    for find in (unused_results, functions, stuck_loops, conditions, signs, indents, totals, texts):
        yield from find(program)


def unused_results(program: Program) -> Iterator[Repair]:
    for statement in program.all(ast.Expr):
        value, line = statement.value, statement.lineno
        function = program.functions.get(callee(value))
        gives_value = function is not None and any(
            it.value for it in program.all(ast.Return, function)
        )
        is_pure = callee(value) in PURE_FUNCTIONS + PURE_METHODS and "input" not in names(value)
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            edit = program.operator(value.left, value.comparators[0], "==", "=")
            yield Repair("comparison-for-assignment", line, [edit], is_sure=True)
        elif isinstance(value, ast.Attribute) or getattr(value, "id", "") in (
            *program.functions,
            "print",
        ):
            edit = program.replace(value, "@()")
            yield Repair("not-called", line, [edit], program.text(value), is_sure=True)
        elif (
            isinstance(value, (ast.BinOp, ast.UnaryOp, ast.Name, ast.Subscript))
            or is_pure
            or gives_value
        ):
            calls = {callee(call) for call in program.all(ast.Call, value)}
            is_sure = calls <= {*PURE_FUNCTIONS, *PURE_METHODS} and "input" not in names(value)
            # Without edits, the advice names no one of the three ways to use a value.
            yield Repair("result-unused", line, [], is_sure=is_sure)
            if program.enclosing(statement, ast.FunctionDef):
                yield Repair("result-not-returned", line, [program.replace(value, "return @")])
            for name in sorted(names(value) & names(program.tree, ast.Store))[:2]:
                yield Repair("result-not-stored", line, [program.replace(value, f"{name} = @")])
            yield Repair("result-not-printed", line, [program.replace(value, "print(@)")])
    for assignment in program.all(ast.Assign):
        if target(assignment) == "print":
            edit = program.replace(assignment, f"print({program.text(assignment.value)})")
            yield Repair("call-brackets", assignment.lineno, [edit])
    last = program.tree.body[-1] if program.tree.body else None
    if (
        last
        and program.calls("input")
        and not names(program.tree, ast.Load) & {"print", "sys", "open", "stdout"}
    ):
        yield Repair("nothing-printed", last.end_lineno or last.lineno, [], is_sure=True)


def is_value_used(program: Program, call: ast.Call) -> bool:
    parent = program.parents[call]
    if isinstance(parent, ast.Assign) and target(parent):
        return target(parent) in names(program.tree, ast.Load)
    return not isinstance(parent, ast.Expr)


def functions(program: Program) -> Iterator[Repair]:
    for name, function in program.functions.items():
        calls, last = program.calls(name), function.body[-1]
        is_used = any(is_value_used(program, call) for call in calls)
        if name not in names(program.tree) and not function.args.args:
            end = len(program.source) - 1
            yield Repair("never-called", function.lineno, [Edit(end, end, f"\n{name}()\n")], name)
        if (
            is_used
            and not program.all(ast.Return, function)
            and not program.all(ast.Yield, function)
        ):
            prints = [it for it in program.calls("print") if it in program.all(ast.Call, function)]
            if prints:
                edits = [program.rewrite(call, "print", "return ") for call in prints]
                yield Repair("print-for-return", prints[0].lineno, edits, name)
            yield Repair("no-return", last.end_lineno or last.lineno, [], name, is_sure=True)
    for call in program.calls("sort", "append", "reverse"):
        parent = program.parents[call]
        if isinstance(parent, ast.Assign):
            edit = program.replace(parent, program.text(call))
            yield Repair("method-gives-nothing", call.lineno, [edit], callee(call), is_sure=True)


def stuck_loops(program: Program) -> Iterator[Repair]:
    for loop in program.all(ast.While):
        tested = names(loop.test)
        calls = {callee(call) for call in program.all(ast.Call, loop)}
        may_leave = any(program.all(kind, loop) for kind in (ast.Break, ast.Return, ast.Raise))
        # A call or an assignment to an item may change a list that the condition looks into.
        is_plain = not program.all(ast.Call, loop.test) and not program.all(
            ast.Subscript, loop.test
        )
        is_plain = is_plain and calls <= {*PURE_FUNCTIONS, "print", "input", "range", "append"}
        if tested and is_plain and not may_leave and not tested & names(loop, ast.Store):
            listed = ", ".join(sorted(tested))
            yield Repair("loop-never-changes", loop.lineno, [], listed, "hang", is_sure=True)
        last = loop.body[-1]
        if isinstance(last, ast.If):
            step = (last.orelse or last.body)[-1]
            if target(step) in tested and step.lineno > last.lineno:
                edits = program.reindent(step, program.indent(last))
                yield Repair("step-inside-if", step.lineno, edits, target(step), "hang")
        for change in program.all(ast.AugAssign, loop):
            if target(change) in tested and isinstance(change.op, (ast.Add, ast.Sub)):
                old, new = ("+=", "-=") if isinstance(change.op, ast.Add) else ("-=", "+=")
                edit = program.rewrite(change, old, new)
                yield Repair("step-goes-away", change.lineno, [edit], target(change))
    for loop_or_for in program.loops():
        if len(loop_or_for.body) == 1 and isinstance(loop_or_for.body[0], ast.Pass):
            yield Repair("loop-is-empty", loop_or_for.lineno, [], is_sure=True)


def conditions(program: Program) -> Iterator[Repair]:
    for either in program.all(ast.BoolOp):
        first, last = either.values[0], either.values[-1]
        if isinstance(first, ast.Compare) and constant(last) is not None:
            start = program.span(first)[0]
            compared = program.source[start : program.span(first.comparators[0])[0]].decode()
            bare = [value for value in either.values if constant(value) is not None]
            edits = [program.replace(value, f"{compared}@") for value in bare]
            yield Repair("compare-each", either.lineno, edits, is_sure=True)
        elif isinstance(last, ast.Compare) and not isinstance(first, (ast.Compare, ast.BoolOp)):
            ending = program.source[program.span(last.left)[1] : program.span(last)[1]].decode()
            bare = [value for value in either.values if not isinstance(value, ast.Compare)]
            edits = [program.replace(value, f"@{ending}") for value in bare]
            yield Repair("compare-each", either.lineno, edits)
    for comparison in program.all(ast.Compare):
        right = comparison.comparators[0]
        value = constant(right)
        if isinstance(value, str) and value.lstrip("-").isdigit():
            yield Repair("number-is-not-text", right.lineno, [program.replace(right, value)])
        elif type(value) is int and names(comparison.left) & text_variables(program):
            yield Repair("number-is-not-text", right.lineno, [program.replace(right, '"@"')])
    for before, after in program.neighbours():
        if isinstance(before, ast.If) and isinstance(after, ast.If) and not before.orelse:
            start = program.span(after)[0]
            yield Repair("if-for-elif", after.lineno, [Edit(start, start, "el")])


def text_variables(program: Program) -> set[str]:
    """The variables that hold an input line, a number's digits, or a part of either."""
    found = {target(it) for it in program.all(ast.Assign) if callee(it.value) in ("input", "str")}
    loops = (it for it in program.all(ast.For) if names(it.iter) & {*found, "input", "str"})
    return found.union(*(names(it.target) for it in loops if callee(it.iter) != "range"))


def signs(program: Program) -> Iterator[Repair]:
    for kind, old, new, say in [
        (ast.BitXor, "^", "**", "power-sign"),
        (ast.Div, "/", "//", "whole-division"),
        (ast.FloorDiv, "//", "/", "exact-division"),
        (ast.BitAnd, "&", " and ", "and-or-words"),
        (ast.BitOr, "|", " or ", "and-or-words"),
    ]:
        sums = [it for it in program.all(ast.BinOp) if isinstance(it.op, kind)]
        changes = [it for it in program.all(ast.AugAssign) if isinstance(it.op, kind)]
        places = [(it.left, it.right) for it in sums] + [(it.target, it.value) for it in changes]
        found = [
            Repair(say, left.lineno, [program.operator(left, right, old, new)])
            for left, right in places
        ]
        yield from found[:3]
        if len(found) > 1:
            yield found[0]._replace(edits=[it.edits[0] for it in found])
    for total in program.all(ast.BinOp):
        part = total.right
        is_sum = isinstance(total.op, (ast.Add, ast.Sub))
        if (
            is_sum
            and isinstance(part, ast.BinOp)
            and isinstance(part.op, (ast.Div, ast.FloorDiv, ast.Mod))
        ):
            start, end = program.span(total)[0], program.span(part.left)[1]
            yield Repair(
                "sum-needs-brackets", total.lineno, [Edit(start, start, "("), Edit(end, end, ")")]
            )
        if isinstance(total.left, ast.List) and isinstance(
            next(iter(total.left.elts), None), ast.BinOp
        ):
            rows = f"[{program.text(total.left.elts[0])} for _ in range({program.text(part)})]"
            yield Repair("rows-are-one-list", total.lineno, [program.replace(total, rows)])
    for pair in program.all(ast.Tuple):
        loop = program.parents[pair]
        if isinstance(loop, ast.For) and loop.iter is pair and len(pair.elts) <= 3:
            bounds = ", ".join(map(program.text, pair.elts))
            yield Repair(
                "loop-needs-range", pair.lineno, [program.replace(pair, f"range({bounds})")]
            )
    for call in program.calls("range"):
        if len(call.args) == 2:
            edit = program.replace(call.args[1], "@, -1")
            yield Repair("range-goes-up", call.lineno, [edit])
        if len(call.args) > 1 and not isinstance(call.args[1], ast.BinOp):
            is_down = len(call.args) == 3 and isinstance(call.args[2], ast.UnaryOp)
            edit = program.replace(call.args[1], "@ - 1" if is_down else "@ + 1")
            yield Repair("range-stops-early", call.lineno, [edit])
        elif len(call.args) == 1 and not isinstance(call.args[0], ast.BinOp):
            yield Repair(
                "range-from-zero", call.lineno, [program.replace(call.args[0], "1, @ + 1")]
            )


def indents(program: Program) -> Iterator[Repair]:
    for loop in program.loops():
        first, last = loop.body[0], loop.body[-1]
        is_answer = isinstance(last, ast.Return) or callee(getattr(last, "value", None)) == "print"
        if is_answer and last is not first:
            yield Repair("inside-loop", last.lineno, program.reindent(last, program.indent(loop)))
        if isinstance(loop, ast.For) and isinstance(loop.iter, ast.Name):
            item = program.text(loop.target)
            indexed = f"{loop.iter.id}[{item}]"
            uses = [it for it in program.all(ast.Subscript, loop) if program.text(it) == indexed]
            if uses:
                edits = [program.replace(use, item) for use in uses]
                yield Repair("item-is-no-index", uses[0].lineno, edits, item, "error")
        for start in loop.body:
            if isinstance(start, ast.Assign) and not names(start.value):
                edits = [
                    program.insert_line(loop, program.text(start)),
                    program.replace(start, "pass"),
                ]
                yield Repair("reset-in-loop", start.lineno, edits, target(start))
        if isinstance(last, ast.If) and last.orelse and isinstance(last.orelse[0], ast.Return):
            end = program.line_starts[last.end_lineno or last.lineno] - 1
            moved = Edit(end, end, f"\n{program.indent(loop)}{program.text(last.orelse[0])}")
            yield Repair(
                "inside-loop",
                last.orelse[0].lineno,
                [moved, program.replace(last.orelse[0], "pass")],
            )
    for before, after in program.neighbours():
        if isinstance(before, (ast.For, ast.While, ast.If)):
            inner = (before.orelse or before.body)[-1]
            if inner.lineno == before.lineno:
                continue
            is_step = isinstance(before, ast.While) and target(after) in names(before.test)
            say = "outside-if" if isinstance(before, ast.If) else "outside-loop"
            edits = program.reindent(after, program.indent(inner))
            yield Repair(say, after.lineno, edits, cures="hang" if is_step else "answer")


def totals(program: Program) -> Iterator[Repair]:
    assignments = program.all(ast.Assign)
    starts = {target(it): it for it in reversed(assignments) if constant(it.value) is not None}
    for assignment in assignments:
        name, value, line = target(assignment), assignment.value, assignment.lineno
        is_repeated = any(assignment in program.all(ast.Assign, loop) for loop in program.loops())
        if isinstance(value, ast.UnaryOp) and (
            "=+" in program.text(assignment) or "=-" in program.text(assignment)
        ):
            sign = program.text(value)[0]
            edit = program.rewrite(assignment, f"={sign}", f"{sign}=")
            yield Repair("signs-swapped", line, [edit], is_sure=sign == "+")
        elif (
            name in starts
            and starts[name] is not assignment
            and is_repeated
            and name not in names(value)
        ):
            yield Repair("total-overwritten", line, [program.rewrite(assignment, "=", "+=")], name)
        if name and isinstance(value, ast.Name):
            yield Repair(
                "sides-swapped", line, [program.replace(assignment, f"{value.id} = {name}")]
            )
    for name, start in starts.items():
        changes = [it for it in program.all(ast.stmt) if target(it) == name and it is not start]
        if constant(start.value) != 0:
            continue
        if any(program.all(ast.Mult, change) for change in changes):
            yield Repair(
                "product-from-zero", start.lineno, [program.replace(start.value, "1")], name
            )
        elif (
            any(
                name in names(it)
                for it in [*program.all(ast.Compare), *program.calls("min", "max")]
            )
            and changes
        ):
            for extreme in ("10**18", "-10**18"):
                yield Repair(
                    "record-from-zero", start.lineno, [program.replace(start.value, extreme)], name
                )
    for before, after in program.neighbours():
        if isinstance(before, ast.Assign) and isinstance(after, ast.Assign):
            left = [program.text(it.targets[0]) for it in (before, after)]
            right = [program.text(it.value) for it in (before, after)]
            if left[0] in names(after.value) or left[0] == right[1]:
                both = f"{', '.join(left)} = {', '.join(right)}"
                if left[1] in names(before.value) or left[1] == right[0]:
                    edits = [program.replace(before, both), program.replace(after, "pass")]
                    yield Repair("value-lost", before.lineno, edits, left[0])


def texts(program: Program) -> Iterator[Repair]:
    variables = names(program.tree, ast.Store)
    for call in program.calls("print"):
        for argument in call.args:
            text = constant(argument)
            if isinstance(text, str) and any(f"{{{name}" in text for name in variables):
                yield Repair("f-string", call.lineno, [program.replace(argument, "f@")])
            elif isinstance(text, str) and text.lstrip("(")[:1] in {it[0] for it in variables}:
                yield Repair("quoted-expression", call.lineno, [program.replace(argument, text)])
