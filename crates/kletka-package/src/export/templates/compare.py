"""compare.py KIND INPUT OUTPUT ANSWER: what a standard testlib checker does. Exits with 0 or 1."""

from __future__ import annotations

import math
import sys
from pathlib import Path


def lines(text: bytes) -> list[bytes]:
    found = text.splitlines()
    while found and not found[-1].strip():
        found.pop()
    return found


def is_close(expected: bytes, found: bytes, error: float) -> bool:
    try:
        a, b = float(expected), float(found)
    except ValueError:
        return expected == found
    return math.isfinite(b) and abs(a - b) <= error * max(1.0, abs(a)) + 1e-15


def is_right(kind: str, answer: bytes, output: bytes) -> bool:
    if kind == "fcmp":
        return lines(answer) == lines(output)
    if kind == "lcmp":
        return [x.split() for x in lines(answer)] == [x.split() for x in lines(output)]
    if kind == "nyesno":
        return answer.lower().split() == output.lower().split()
    expected, found = answer.split(), output.split()
    if kind.startswith("rcmp") and len(expected) == len(found):
        error = 10.0 ** -int(kind[len("rcmp") :])
        return all(is_close(a, found[i], error) for i, a in enumerate(expected))
    return expected == found


if not is_right(sys.argv[1], Path(sys.argv[4]).read_bytes(), Path(sys.argv[3]).read_bytes()):
    sys.exit("wrong answer")
