"""Python imports this before a program starts. It lets recursion go a million calls deep."""

import sys

sys.setrecursionlimit(1_100_000)
