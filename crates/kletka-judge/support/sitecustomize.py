"""Python imports this before a program starts. It lets recursion go a million calls deep."""

import gc
import os
import sys

sys.setrecursionlimit(int(os.environ.get("KLETKA_RECURSION_LIMIT", "1010000")))

# With the usual threshold, CPython spends seconds searching a million frames for garbage while
# a RecursionError unwinds them, and endless recursion looks like a slow program.
if hasattr(gc, "set_threshold"):
    gc.set_threshold(50_000)
