"""Runs a pupil's program and writes its steps, in the form that the model of a trace documents.

Arguments: the program, the trace's file, and the limits on its steps and bytes.

No code of the pupil's is called to describe a value, not even `__repr__`: it could print, fail or
change the very variables that are being shown.
"""

# ruff: noqa: ANN401 - a pupil's values can be of any type

from __future__ import annotations

import ast
import builtins
import collections
import contextlib
import io
import itertools
import json
import os
import re
import sys
import threading
import types
import weakref
from typing import Any

# The items shown along each dimension of a list that has one, two, or more dimensions.
MAX_ITEMS = (100, 24, 8)
MAX_CHARACTERS = 200
MAX_NESTING = 3
# Turning a longer number into digits at every step would take too long.
MAX_NUMBER_BITS = 4000
IS_FUNCTION = 0x1  # CO_OPTIMIZED, which the body of a class lacks.

SCALARS = (int, float, bool, complex, type(None), range)
ROWS = (list, tuple, collections.deque)
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type, io.IOBase)
NUMBER_CLASSES = {("fractions", "Fraction"), ("decimal", "Decimal")}


def inline(value: Any, nesting: int = 0) -> str:
    """The value as one short line of text."""
    kind = type(value)
    if kind is int and value.bit_length() > MAX_NUMBER_BITS:
        return f"≈{'-' if value < 0 else ''}2**{value.bit_length() - 1}"
    if kind in SCALARS:
        return repr(value)
    if kind in (str, bytes, bytearray):
        return repr(value[:MAX_CHARACTERS]) + ("…" if len(value) > MAX_CHARACTERS else "")
    if (kind.__module__, kind.__name__) in NUMBER_CLASSES:
        return str(value)[:MAX_CHARACTERS]
    if nesting >= MAX_NESTING:
        return "…"

    def inner(item: Any) -> str:
        return inline(item, nesting + 1)

    def joined(parts: Any) -> str:
        text = ""
        for part in parts:
            if len(text) > MAX_CHARACTERS >> nesting:
                return text + "…"
            text += part + ", "
        return text[:-2]

    if isinstance(value, dict):
        return "{" + joined(f"{inner(key)}: {inner(item)}" for key, item in dict.items(value)) + "}"
    if kind in (set, frozenset):
        return "{" + joined(map(inner, value)) + "}" if value else "set()"
    if isinstance(value, tuple):
        return "(" + joined(map(inner, tuple.__iter__(value))) + ")"
    if kind in ROWS:
        return "[" + joined(map(inner, value)) + "]"
    if kind.__module__ == "__main__":
        with contextlib.suppress(AttributeError):
            fields = object.__getattribute__(value, "__dict__").items()
            return f"{kind.__name__}({joined(f'{name}={inner(item)}' for name, item in fields)})"
    return f"<{kind.__name__}>"


def dimensions(value: Any) -> int:
    count = 1
    while count < MAX_NESTING and value and type(value[0]) is list:
        value = value[0]
        count += 1
    return count


def describe(value: Any, levels: int = 0, max_items: int = 0) -> Any:
    """The value as the trace holds it. A row of a table inherits the table's limits."""
    kind = type(value)
    if kind is str:
        text = value[:MAX_CHARACTERS].encode(errors="replace").decode()
        return {"text": text, "cut": True} if len(value) > MAX_CHARACTERS else {"text": text}
    if kind not in ROWS or kind is tuple:
        return inline(value)
    levels = levels or dimensions(value)
    max_items = max_items or MAX_ITEMS[levels - 1]
    items = [
        describe(item, levels - 1, max_items) if levels > 1 or type(item) is str else inline(item)
        for item in itertools.islice(value, max_items)
    ]
    return {"items": items, "cut": True} if len(value) > max_items else {"items": items}


class Streams:
    """Knows how much the program has read and printed, on the standard streams or in files."""

    def __init__(self) -> None:
        # Weak references, so that a file which the program forgets is closed as usual.
        self.readers: list[weakref.ref[Any]] = []
        self.writers: list[weakref.ref[Any]] = [weakref.ref(sys.stdout)]
        self.written_paths: set[str] = set()
        self.input_size = os.fstat(0).st_size
        self.watch_reader(sys.stdin)
        real_open = builtins.open

        def watched_open(file: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
            stream = real_open(file, mode, *others, **options)
            if stream.writable():
                self.writers.append(weakref.ref(stream))
                if isinstance(file, str):
                    self.written_paths.add(file)
            elif os.fstat(stream.fileno()).st_size == self.input_size:
                self.watch_reader(stream)
            return stream

        builtins.open = watched_open

    def watch_reader(self, stream: Any) -> None:
        if isinstance(stream, io.TextIOWrapper):
            # A text stream reads ahead by this many bytes.
            stream._CHUNK_SIZE = 1  # type: ignore[attr-defined]
        self.readers.append(weakref.ref(stream))

    def bytes_read(self) -> int:
        def position(stream: Any) -> int:
            try:
                return int(getattr(stream, "buffer", stream).tell())
            except (AttributeError, OSError, ValueError):
                return self.input_size  # It is closed.

        return max(position(reader()) for reader in self.readers)

    def bytes_printed(self) -> int:
        for writer in self.writers:
            with contextlib.suppress(AttributeError, OSError, ValueError):
                writer().flush()  # type: ignore[union-attr]
        sizes = []
        for path in self.written_paths:
            with contextlib.suppress(OSError):
                sizes.append(os.stat(path).st_size)
        with contextlib.suppress(OSError):
            sizes.append(os.fstat(1).st_size)
        # As in judging, a file that is not empty wins over standard output.
        return next(filter(None, sizes), 0)


def comprehension_lines(source: bytes) -> set[int]:
    """Since Python 3.12 a comprehension is no call, and each of its turns looks like a new line."""
    if sys.version_info < (3, 12):
        return set()
    kinds = (ast.ListComp, ast.SetComp, ast.DictComp)
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds))
    return {line for node in nodes for line in range(node.lineno, (node.end_lineno or 0) + 1)}


class Call:
    def __init__(self, frame: types.FrameType) -> None:
        self.frame = frame
        # Since the last line that has no comprehension.
        self.comprehension_lines_run: set[int] = set()
        self.has_begun = False
        self.shown: dict[str, Any] = {}


class Tracer:
    def __init__(self, path: str, source: bytes, variables: dict[str, Any]) -> None:
        self.path = path
        # `from math import *` brings variables that the pupil has never heard of.
        self.words = set(re.findall(r"\w+", source.decode(errors="replace")))
        self.comprehension_lines = comprehension_lines(source)
        self.globals = variables
        self.shown_globals: dict[str, Any] = {}
        self.calls: list[Call] = []
        self.file = os.open(sys.argv[2], os.O_WRONLY | os.O_CREAT, 0o600)
        self.steps_left, self.bytes_left = int(sys.argv[3]), int(sys.argv[4])
        self.streams = Streams()

    def on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        # Comprehensions and lambdas, whose names are in angle brackets, count as part of a line.
        is_function = code.co_flags & IS_FUNCTION and not code.co_name.startswith("<")
        if not is_function and self.calls:
            return None
        self.calls.append(Call(frame))
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, _argument: Any) -> Any:
        if event == "return":
            self.calls = [call for call in self.calls if call.frame is not frame]
        # While a thread that the program started is in a call, the others are not shown.
        elif event == "line" and self.calls and self.calls[-1].frame is frame:
            call, depth = self.calls[-1], len(self.calls) - 1
            if frame.f_lineno not in self.comprehension_lines:
                call.comprehension_lines_run.clear()
            elif frame.f_lineno in call.comprehension_lines_run:
                return self.on_event
            else:
                call.comprehension_lines_run.add(frame.f_lineno)
            step: dict[str, Any] = {"line": frame.f_lineno, "depth": depth}
            if frame.f_code.co_flags & IS_FUNCTION:
                step["locals"] = self.changes(frame.f_locals, call.shown)
                if not call.has_begun:
                    step["call"] = frame.f_code.co_name
                    call.has_begun = True
            self.write(step)
        return self.on_event

    def changes(self, variables: Any, shown: dict[str, Any]) -> list[tuple[str, Any]]:
        now = {
            name: describe(value)
            for name, value in list(variables.items())
            if name in self.words and not name.startswith("__")
            if not issubclass(type(value), NOT_DATA) and not callable(value)
        }
        changed = [(name, value) for name, value in now.items() if shown.get(name) != value]
        changed += [(name, None) for name in shown if name not in now]
        shown.clear()
        shown.update(now)
        return changed

    def write(self, step: dict[str, Any]) -> None:
        step["globals"] = self.changes(self.globals, self.shown_globals)
        step["read"] = self.streams.bytes_read()
        step["printed"] = self.streams.bytes_printed()
        line = json.dumps(step, ensure_ascii=False, separators=(",", ":")) + "\n"
        self.bytes_left -= os.write(self.file, line.encode(errors="replace"))
        self.steps_left -= 1
        if self.steps_left < 0 or self.bytes_left < 0:
            os._exit(0)


def main() -> None:
    path = sys.argv[1]
    with open(path, "rb") as file:
        source = file.read()
    program = types.ModuleType("__main__")
    program.__file__ = path
    tracer = Tracer(path, source, vars(program))
    code = compile(source, path, "exec", dont_inherit=True)
    sys.modules["kletka_trace"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    sys.argv = [path]
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(program))  # noqa: S102 - running the program is the purpose
    finally:
        sys.settrace(None)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    tracer.write({"line": 0})


main()
