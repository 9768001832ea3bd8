"""Holds CPython just short of opening its script, and forks it there for each run.

Python imports this as `sitecustomize`. Only a confined child ever returns from the import, and it
goes on to start as any other Python would. The parent sees no program, input or output.
"""

import atexit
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
LIMIT_BYTES = 24  # A resource's number, its soft limit and its hard limit.
LIMITS_OF_ONE_RUN = 2
# Listing the objects of a larger heap would add to the program's peak memory.
MAX_LISTED_BLOCKS = 200_000

libc = ctypes.CDLL(None)
flush_c_streams = libc.fflush
freeze_objects = gc.freeze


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


def has_run_to_its_end() -> bool:
    """Whether the script returned, and so the exit status will be 0.

    CPython records an uncaught exception in `sys`. It removes `__file__` and `__cached__` once the
    script is over, unless `SystemExit` takes it straight to the exit.
    """
    module = sys.modules["__main__"]
    return (
        id(module) == main_id
        and vars(module).keys() & {"__name__", "__file__", "__cached__"} == {"__name__"}
        and not hasattr(sys, "last_value")
    )


def has_nothing_to_finalize() -> bool:
    """Whether destroying the script's objects would run no code, and close no file."""
    return (
        sys.stdout is sys.__stdout__
        and sys.stderr is sys.__stderr__
        and "weakref" not in sys.modules
        and sys.getallocatedblocks() < MAX_LISTED_BLOCKS
        and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
    )


def exit_without_teardown() -> None:
    """Skips the freeing of every object, which copies most pages and so takes most of a short run.

    This is the last `atexit` function. In any doubt it returns, and Python ends as usual.
    """
    try:
        if has_run_to_its_end() and has_nothing_to_finalize():
            sys.stdout.flush()
            sys.stderr.flush()
            flush_c_streams(None)
            os._exit(0)
    except Exception:  # noqa: BLE001 - the usual exit meets the same error, and reports it
        return


def freeze_and_exit_as_usual() -> None:
    """A script's `gc.freeze`, after which its open files cannot be listed."""
    atexit.unregister(exit_without_teardown)
    freeze_objects()


def fork_for_each_run() -> None:
    clone, prctl, prlimit, seccomp, own_pid, rules = os.environ.pop("KLETKA_WARM").split()
    unfilled_code = bytes.fromhex(rules)
    # Otherwise each child's collector would touch, and so copy, every page.
    freeze_objects()
    os.write(LAUNCHER, b"R")
    while True:
        limits = os.read(LAUNCHER, LIMITS_OF_ONE_RUN * LIMIT_BYTES)
        if len(limits) != LIMITS_OF_ONE_RUN * LIMIT_BYTES:
            raise EOFError
        if call(int(clone), CLONE_PARENT_AND_SIGCHLD) == 0:
            break

    os.setsid()
    call(int(prctl), PR_SET_PDEATHSIG, SIGKILL)
    for start in range(0, len(limits), LIMIT_BYTES):
        (resource,) = struct.unpack_from("Q", limits, start)
        call(int(prlimit), 0, resource, address(limits) + start + 8)
    code = unfilled_code.replace(struct.pack("I", int(own_pid)), struct.pack("I", os.getpid()))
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
    trusted_sitecustomize = os.environ.pop("KLETKA_WARM_SITECUSTOMIZE")
    exec(trusted_sitecustomize, {"__name__": __name__})  # noqa: S102 - the caller's own code
    # What `has_run_to_its_end` relies on is not documented, so later versions do without it.
    if sys.version_info < (3, 15):
        atexit.register(exit_without_teardown)
        gc.freeze = freeze_and_exit_as_usual
    restore_path()
    fork_for_each_run()
except BaseException:  # noqa: BLE001 - returning would run the script with no filter
    os._exit(1)

# Frozen globals are never collected, so a file that the script leaves open would lose its text.
main = type(sys)("__main__")
vars(main).update(vars(sys.modules["__main__"]))
sys.modules["__main__"] = main
main_id = id(main)
del main

# Now the `sitecustomize` that this one stood in front of.
if not trusted_sitecustomize:
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ModuleNotFoundError:
        sys.modules[__name__] = ours
