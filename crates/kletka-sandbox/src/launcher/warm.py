"""Holds CPython just short of opening its script, and forks it there for each run.

Python imports this as `sitecustomize`. Only a confined child ever returns from the import, and it
goes on to start as any other Python would. The parent sees no program, input or output.
"""

import ctypes
import gc
import os
import struct
import sys

LAUNCHER = 2  # A socket stands in for standard error.
CLONE_PARENT_AND_SIGCHLD = 0x8000 | 17
PR_SET_PDEATHSIG = 1
SIGKILL = 9
SECCOMP_SET_MODE_FILTER = 1

libc = ctypes.CDLL(None)


def call(number: int, *arguments: int) -> int:
    words = (number, *arguments, 0, 0, 0, 0, 0)[:6]
    result: int = libc.syscall(*map(ctypes.c_long, words))
    if result < 0:
        raise OSError(f"system call {number} failed")
    return result


def restore_path() -> None:
    """Puts the run's own PYTHONPATH where the one that led here stands."""
    own = os.environ.pop("KLETKA_WARM_PYTHONPATH")
    place = sys.path.index(os.environ.pop("PYTHONPATH"))
    sys.path[place : place + 1] = map(os.path.abspath, filter(None, own.split(":")))
    if own:
        os.environ["PYTHONPATH"] = own


def fork_for_each_run() -> None:
    clone, prctl, seccomp, own_pid, rules = os.environ.pop("KLETKA_WARM").split()
    # Otherwise each child's collector would touch, and so copy, every page.
    gc.freeze()
    os.write(LAUNCHER, b"R")
    while True:
        if not os.read(LAUNCHER, 1):
            raise EOFError
        if call(int(clone), CLONE_PARENT_AND_SIGCHLD) == 0:
            break

    os.setsid()
    call(int(prctl), PR_SET_PDEATHSIG, SIGKILL)
    code = bytes.fromhex(rules).replace(
        struct.pack("I", int(own_pid)), struct.pack("I", os.getpid())
    )
    program = struct.pack("HP", len(code) // 8, address(code))
    call(int(seccomp), SECCOMP_SET_MODE_FILTER, 0, address(program))

    writing = os.O_RDWR | os.O_APPEND
    streams = [
        os.open(".stdin", os.O_RDONLY),
        os.open(".stdout", writing),
        os.open(".stderr", writing),
    ]
    os.write(LAUNCHER, b"C")
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)


def address(data: bytes) -> int:
    return ctypes.c_void_p.from_buffer(ctypes.c_char_p(data)).value or 0


try:
    restore_path()
    fork_for_each_run()
except BaseException:  # noqa: BLE001 - returning would run the script with no filter
    os._exit(1)

# Frozen globals are never collected, so a file that the script leaves open would lose its text.
main = type(sys)("__main__")
vars(main).update(vars(sys.modules["__main__"]))
sys.modules["__main__"] = main
del main

# Now the `sitecustomize` that this one stood in front of.
ours = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ModuleNotFoundError:
    sys.modules[__name__] = ours
