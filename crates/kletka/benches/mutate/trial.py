"""Runs the mutants of one solution; `python.rs` gives the job and checks the outputs.

The tests lie in the working folder. A run is an `exec`, a hundred times quicker than a run in the
sandbox. That is safe only because the programs are our own, with limits on time and memory.
"""

from __future__ import annotations

import io
import json
import random
import resource
import signal
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

from slips import mutants

MEMORY_BYTES = 1 << 30
# A case is quick if its input is at most this long and the solution needs at most this time.
QUICK_BYTES = 16 << 10
QUICK_SECONDS = 0.01
# On a quick test, a mutant is cut short after this time.
BRIEF_SECONDS = 0.04
# The solution's time on all fresh inputs, which each right mutant takes again.
FRESH_SECONDS = 0.15

REQUESTS, REPLIES = sys.stdout, sys.stdin


class OutOfTime(BaseException):
    pass


@dataclass
class Case:
    input: bytes
    answer: str
    is_example: bool = False


def raise_out_of_time(*_: object) -> None:
    raise OutOfTime


def send(request: dict[str, Any]) -> None:
    print(json.dumps(request), file=REQUESTS, flush=True)


def run(program: CodeType, data: bytes, seconds: float) -> str | None:
    """The output, or `None` after a crash. Raises `OutOfTime`."""

    def open_input(_name: str) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(data))

    output = io.StringIO()
    sys.stdin, sys.stdout = open_input(""), output
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            exec(program, {"__name__": "__main__", "open": open_input})  # noqa: S102
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except Exception:  # noqa: BLE001
        return None
    return output.getvalue()


def passes(program: CodeType, case: Case, seconds: float) -> bool:
    output = run(program, case.input, seconds)
    if output is None:
        return False
    if output == case.answer:
        return True
    send({"check": {"input": case.input.decode(), "answer": case.answer, "output": output}})
    return bool(json.loads(REPLIES.readline()))


class Trial:
    def __init__(self, job: dict[str, Any]) -> None:
        self.time_limit: float = job["time_limit"]
        self.slow_seconds_left: float = job["arguments"]["slow_seconds"]
        self.quick: list[Case] = []
        self.slow: list[Case] = []
        self.fresh: list[Case] = []
        solution = compile(job["solution"], "solution.py", "exec")
        for index, is_example in enumerate(job["is_example"]):
            data, answer = Path(f"{index}.in").read_bytes(), Path(f"{index}.ans").read_text()
            self.add_test(solution, Case(data, answer, is_example))
        for tests in self.quick, self.slow:
            tests.sort(key=lambda test: (not test.is_example, len(test.input)))
        self.add_fresh(solution, job["fresh"])

    def add_test(self, solution: CodeType, test: Case) -> None:
        try:
            if len(test.input) <= QUICK_BYTES:
                seconds = self.time_limit if test.is_example else QUICK_SECONDS
                assert passes(solution, test, seconds), test
                self.quick.append(test)
                return
        except OutOfTime:
            pass
        self.slow.append(test)

    def add_fresh(self, solution: CodeType, inputs: list[str]) -> None:
        # If time runs out, what has been answered should be of all sizes.
        random.Random(0).shuffle(inputs)
        deadline = time.thread_time() + FRESH_SECONDS
        for data in map(str.encode, inputs):
            if time.thread_time() > deadline:
                break
            try:
                answer = run(solution, data, QUICK_SECONDS / 4)
            except OutOfTime:
                continue
            assert answer is not None, data
            self.fresh.append(Case(data, answer))
        self.fresh.sort(key=lambda case: len(case.input))

    def fate(self, program: CodeType) -> tuple[str, Case | None]:
        """A `Fate` of `main.rs`, and the fresh input on which the program is wrong."""
        rejection = self.rejection(program, self.quick, BRIEF_SECONDS)
        if rejection:
            return rejection, None
        witness = self.witness(program)
        if not witness and self.slow and self.slow_seconds_left <= 0:
            return "Unfinished", None
        start = time.thread_time()
        rejection = self.rejection(program, self.slow, self.time_limit)
        self.slow_seconds_left -= time.thread_time() - start
        return rejection or ("WrongButAccepted" if witness else "Survives"), witness

    def rejection(self, program: CodeType, tests: list[Case], seconds: float) -> str | None:
        try:
            for test in tests:
                if not passes(program, test, seconds):
                    return "FailsExample" if test.is_example else "FailsSecretTest"
        except OutOfTime:
            return "CutShort"
        return None

    def witness(self, program: CodeType) -> Case | None:
        # A right but slower mutant gets fewer inputs.
        deadline = time.thread_time() + 4 * FRESH_SECONDS
        for case in self.fresh:
            if self.rejection(program, [case], self.time_limit):
                return case
            if time.thread_time() > deadline:
                break
        return None


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGPROF, raise_out_of_time)
    job = json.loads(REPLIES.readline())
    trial = Trial(job)
    sample = mutants(job["solution"])
    random.Random(job["arguments"]["seed"]).shuffle(sample)
    for change, source in sample[: job["arguments"]["mutants"]]:
        try:
            program = compile(source, "solution.py", "exec")
        except SyntaxError:
            continue
        fate, case = trial.fate(program)
        witness = case.input.decode() if case else None
        send({"record": {"change": change, "source": source, "fate": fate, "witness": witness}})


if __name__ == "__main__":
    main()
