"""An input validator, written from the description of the input."""

from __future__ import annotations

import itertools
import math
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

Parser = Callable[[str], object]

VALID, INVALID = 42, 43
NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.([0-9]+))?")
WORD = re.compile(r"[ \t]*([^ \t]+)")


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def quotient(left: Fraction, right: Fraction) -> int:
    """Whole division whose remainder is never negative."""
    return (left - left % abs(right)) // right


def number(decimals: int, low: Fraction, high: Fraction) -> Parser:
    def parse(word: str) -> object:
        found = NUMBER.fullmatch(word)
        require(found and len(found[1] or "") <= decimals, "a number is badly written")
        value = Fraction(word) if "." in word else int(word)
        require(low <= value <= high, "a number is out of range")
        return value

    return parse


def text(pattern: str) -> Parser:
    def parse(word: str) -> str:
        require(re.fullmatch(pattern, word), "a text does not match its pattern")
        return word

    return parse


def either(options: list[str]) -> str:
    return "(?:" + "|".join(options) + ")"


def repeated(pattern: str, low: Fraction, high: Fraction) -> str:
    least, most = max(0, math.ceil(low)), math.floor(high)
    return f"(?:{pattern}){{{least},{most}}}" if least <= most else "(?!)"


def check_order(items: Sequence[Any], is_distinct: bool, is_sorted: bool) -> None:
    require(not is_distinct or len(set(items)) == len(items), "an item is repeated")
    require(not is_sorted or list(items) == sorted(items), "the items are not sorted")


def check_graph(rows: list[tuple[Any, ...]], first: int, last: int, *rules: bool) -> None:
    is_simple, is_connected, is_directed, is_tree = rules
    edges = [row[:2] if is_directed else tuple(sorted(row[:2])) for row in rows]
    if is_simple:
        require(all(start != end for start, end in edges), "an edge is a loop")
        require(len(set(edges)) == len(edges), "an edge is repeated")
    parents: dict[int, int] = {}

    def root(vertex: int) -> int:
        while vertex in parents:
            parents[vertex] = parents.get(parents[vertex], parents[vertex])
            vertex = parents[vertex]
        return vertex

    for edge in edges:
        start, end = map(root, edge)
        require(start != end or not is_tree, "the edges make a cycle")
        if start != end:
            parents[start] = end
    require(not is_connected or len(parents) >= last - first, "the graph is not connected")


class Reader:
    """Lines must break as described. Extra spaces and blank lines at the end are allowed."""

    def __init__(self, content: str) -> None:
        self.lines = content.replace("\r\n", "\n").split("\n")
        if self.lines[-1]:
            self.lines.append("")
        self.filled_lines = len(self.lines)
        while self.filled_lines and not self.lines[self.filled_lines - 1].strip():
            self.filled_lines -= 1
        self.started_lines = 0
        self.line = ""
        self.position = 0

    def start_line(self) -> None:
        require(self.started_lines < len(self.lines), "a line is missing")
        self.line, self.position = self.lines[self.started_lines], 0
        self.started_lines += 1

    def words(self) -> Iterator[str]:
        while True:
            found = WORD.match(self.line, self.position)
            if not found:
                return
            self.position = found.end()
            yield found[1]

    def end_line(self) -> None:
        require(next(self.words(), None) is None, "the line has an extra value")

    def single(self, parse: Parser) -> object:
        return self.array(parse, 1, 1, False)[0]

    def array(self, parse: Parser, low: int, high: int, ends_line: bool) -> tuple[object, ...]:
        words = itertools.islice(self.words(), None if ends_line else max(0, math.floor(high)))
        items = tuple(map(parse, words))
        require(low <= len(items) <= high, "the line has a wrong number of values")
        return items

    def rest_of_line(self, parse: Parser, starts_line: bool) -> object:
        rest, self.position = self.line[self.position :], len(self.line)
        try:
            return parse(rest[1:] if not starts_line and rest.startswith(" ") else rest)
        except ValueError:
            return parse(rest.strip())

    def rows(self, low: int, high: int, is_fixed: bool, until: str | None) -> Iterator[None]:
        count = 0
        while self.has_row(count < low, is_fixed, until):
            count += 1
            require(count <= high, "there are too many lines")
            yield
        require(low <= count <= high, "there are too few lines")

    def has_row(self, lacks_rows: bool, is_fixed: bool, until: str | None) -> bool:
        if until is None:
            return lacks_rows or (not is_fixed and self.started_lines < self.filled_lines)
        require(self.started_lines < self.filled_lines, "the closing line is missing")
        is_last = self.lines[self.started_lines].split() == until.split()
        self.started_lines += is_last
        return not is_last


def validate(read: Callable[[Reader], None]) -> None:
    reader = Reader("")
    try:
        reader = Reader(sys.stdin.buffer.read().decode())
        read(reader)
        require(reader.started_lines >= reader.filled_lines, "an extra line follows")
    except (ValueError, ZeroDivisionError) as fault:
        print(f"Line {reader.started_lines}: {fault}", file=sys.stderr)
        sys.exit(INVALID)
    sys.exit(VALID)
