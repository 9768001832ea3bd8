"""Reads a program and its error as JSON, and prints the repairs that are worth trying."""

import json
import sys

import crashes
import reading
import slips
from program import Program


def main() -> None:
    request = json.load(sys.stdin)
    program = Program(request["source"])
    repairs = [
        *crashes.repairs(program, request["error"], request["line"]),
        *reading.repairs(program, request["error"]),
        *slips.repairs(program),
    ]
    if "NoneType" in request["error"]:
        repairs = [it._replace(cures="error") if it.say == "no-return" else it for it in repairs]
    json.dump([repair._asdict() for repair in repairs], sys.stdout)
