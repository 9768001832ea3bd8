"""Measures advice and "Show me where" through the binary. docs/advice.md has the figures.

    measure.py KLETKA advice [py|pas|cpp]   prints what each program in slips.txt is told
    measure.py KLETKA locate py|pas|cpp N   makes N one-edit programs, and counts the lines named

The authors' hints are taken out of the problems, so that only general advice is measured.
"""

from __future__ import annotations

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PROBLEMS = Path(os.environ.get("PROBLEMS", HERE / "../../../kletka-course/problems"))
SMALL_PROBLEMS = """count-of-max count-zeros desks even-elements factorial fibonacci from-a-to-b
leap-year least-divisor local-maxima longest-run power-of-two rook-move second-largest sign
smallest-of-three stream-evens stream-max stream-rises sum-of-cubes sum-of-n three-digit-sum
total-price"""
OPERATORS = {
    "py": ["< <= > >= == !=", "+ - * // %", "+= -= *=", "and or"],
    "pas": ["< <= > >= = <>", "+ - * div mod", "and or"],
    "cpp": ["< <= > >= == !=", "+ - * / %", "+= -= *=", "&& ||"],
}


def judge(
    kletka: str, work: Path, slug: str, extension: str, source: str, *options: str
) -> dict[str, Any]:
    folder = work / slug
    if not folder.exists():
        folder.mkdir()
        for file in [*(PROBLEMS / slug).glob("solution.*"), *(PROBLEMS / slug).glob("check.*")]:
            (folder / file.name).write_bytes(file.read_bytes())
        settings = (PROBLEMS / slug / "judge.yaml").read_text()
        (folder / "judge.yaml").write_text(re.sub(r"(?m)^mistakes:\n(  .*\n)+", "", settings))
    file = work / f"pupil.{extension}"
    file.write_text(source)
    command = [kletka, "judge", str(folder), str(file), "--json", *options]
    environment = {**os.environ, "LC_ALL": "ru_RU.UTF-8"}
    run = subprocess.run(command, stdout=subprocess.PIPE, env=environment, check=False)
    return dict(json.loads(run.stdout))


def advice(kletka: str, work: Path, wanted: list[str]) -> None:
    for case in (HERE / "slips.txt").read_text().split("\n=== ")[1:]:
        heading, source = case.split("\n", 1)
        name, slug = heading.split()[:2]
        extension = name.split("-")[0]
        if wanted and extension not in wanted and name not in wanted:
            continue
        report = judge(kletka, work, slug, extension, source)
        why = report["explanation"] or {}
        print(f"{heading} [{report['verdict']}]")
        if why.get("line"):
            print(f"    {why['line']}: {why['line_message']}")
        for hint in why.get("hints", []):
            print(f"    {hint['line']}: {hint['text']}", flush=True)


def one_edit(
    source: str, extension: str, kind: str, chance: random.Random
) -> tuple[str, int] | None:
    """A random edit of this kind, and its line."""
    variables = sorted(set(re.findall(r"(\w+) *(?::=|[-+*]?=(?!=))", source)))
    edits = []
    for token in re.finditer(r"""".*?"|'.*?'|(?<=\S) [-+] 1\b|\w+|[-+*/%<>=!&|:]+""", source):
        text, start, end = token[0], token.start(), token.end()
        line = source[source.rfind("\n", 0, start) + 1 :].split("\n")[0]
        if re.search(r"#|import|using|input|read|cin|: *(long)?int|array|^ *int [\w, ]+;", line):
            continue
        others = []
        if kind == "operator":
            others = [
                it
                for group in OPERATORS[extension]
                if text in group.split()
                for it in group.split()
            ]
        elif kind == "constant" and text.isdigit():
            others = [str(it) for it in (int(text) + 1, abs(int(text) - 1), int(text) * 10, 0, 2)]
        elif kind == "variable" and text in variables:
            others = variables
        elif kind == "step" and text in (" + 1", " - 1"):
            others = [""] * 6
        elif (
            kind == "step"
            and text in variables
            and not re.match(r" *(:=|[-+*]?=(?!=)|\+\+|in\b)", source[end:])
        ):
            others = [f"{text} + 1", f"{text} - 1"]
        edits += [(start, end, other) for other in others if other != text]
    if not edits:
        return None
    start, end, other = chance.choice(edits)
    return source[:start] + other + source[end:], source.count("\n", 0, start) + 1


def locate(kletka: str, work: Path, extension: str, count: int) -> None:
    chance = random.Random(f"{extension} {os.environ.get('SEED', '1')}")
    named = 0
    seconds: list[float] = []
    while len(seconds) < count:
        slug = chance.choice(SMALL_PROBLEMS.split())
        kind = ["operator", "constant", "variable", "step"][len(seconds) % 4]
        edit = one_edit(
            (PROBLEMS / slug / f"solution.{extension}").read_text(), extension, kind, chance
        )
        if not edit:
            continue
        source, line = edit
        verdict = judge(kletka, work, slug, extension, source, "--no-explain")["verdict"]
        if verdict != "WA":
            continue
        start = time.monotonic()
        why = judge(kletka, work, slug, extension, source, "--locate")["explanation"] or {}
        seconds.append(time.monotonic() - start)
        found = why["line"] if "правки" in (why.get("line_message") or "") else None
        named += found == line
        changed = source.splitlines()[line - 1].strip()
        print(
            f"{slug} {kind}: line {line} `{changed}`, named {found}, {seconds[-1]:.1f} s",
            flush=True,
        )
    print(
        f"{named} of {count}; median {sorted(seconds)[count // 2]:.1f} s with judging and explaining"
    )


def main() -> None:
    kletka, mode, *rest = sys.argv[1:]
    with tempfile.TemporaryDirectory() as work:
        if mode == "advice":
            advice(kletka, Path(work), rest)
        else:
            locate(kletka, Path(work), rest[0], int(rest[1]))


if __name__ == "__main__":
    main()
