"""Python imports this before a program starts. It lets recursion go a million calls deep.

Since 3.12, CPython has a second, low limit for calls that pass through its C code, as recursion
through `lru_cache` or `sum(generator)` does. No Python function changes it, so ctypes does.
The same limit stops the freeing of a long linked list from filling the stack. It is therefore
raised only to a share of the stack, which is as large as the memory limit.
"""

import _thread
import gc
import os
import sys

# Freeing takes 130 bytes of stack for each counted call, so it stays within a third of the stack.
STACK_BYTES_PER_C_CALL = 400


def stack_bytes() -> int:
    import resource

    size = resource.getrlimit(resource.RLIMIT_STACK)[0]
    return size if 0 < size < 2**32 else 2**32


def thread_state_address() -> int:
    import ctypes

    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.c_void_p
    address: int = ctypes.pythonapi.PyThreadState_Get()
    return address


def raise_c_call_counter() -> None:
    """In 3.12 and 3.13, each thread counts down in the field that follows its recursion limit."""
    import ctypes

    fields = (ctypes.c_int * 16).from_address(thread_state_address())
    # The field's place differs between the two, so it is found by the values before it.
    limit = sys.getrecursionlimit()
    for index in range(7, len(fields) - 1):
        if fields[index] == limit and 0 < limit - fields[index - 1] < 100:
            fields[index + 1] = stack_bytes() // STACK_BYTES_PER_C_CALL
            return


def raise_c_call_counter_in_new_threads(starter_name: str) -> None:
    start = getattr(_thread, starter_name)

    def start_thread(function: object, *arguments: object, **options: object) -> object:
        def run(*own_arguments: object, **own_options: object) -> object:
            raise_c_call_counter()
            return function(*own_arguments, **own_options)  # type: ignore[operator]

        return start(run, *arguments, **options)

    setattr(_thread, starter_name, start_thread)
    # Some builds import threading along with ctypes, and it keeps its own name for the function.
    if "threading" in sys.modules:
        setattr(sys.modules["threading"], "_" + starter_name, start_thread)


def declare_stack_size() -> None:
    """3.14 watches the stack itself. It reads the size from /proc, which the sandbox lacks."""
    import ctypes

    top = ctypes.c_size_t.in_dll(ctypes.pythonapi, "__libc_stack_end").value
    size = stack_bytes() // 2
    arguments = map(ctypes.c_size_t, (thread_state_address(), top - size, size))
    ctypes.pythonapi.PyUnstable_ThreadState_SetStackProtection(*arguments)


def allow_deep_c_calls() -> None:
    version = sys.version_info[:2]
    if version >= (3, 14):
        declare_stack_size()
    elif version >= (3, 12):
        raise_c_call_counter()
        starter_name = "start_new_thread" if version == (3, 12) else "start_joinable_thread"
        raise_c_call_counter_in_new_threads(starter_name)


def use_lru_cache_written_in_python() -> None:
    """It is slower, but makes no calls through C."""
    del __import__("_functools")._lru_cache_wrapper
    sys.modules.pop("functools", None)


sys.setrecursionlimit(int(os.environ.get("KLETKA_RECURSION_LIMIT", "1010000")))

# With the usual threshold, CPython spends seconds searching a million frames for garbage while
# a RecursionError unwinds them, and endless recursion looks like a slow program.
if hasattr(gc, "set_threshold"):
    gc.set_threshold(50_000)

if sys.implementation.name == "cpython":
    try:
        allow_deep_c_calls()
    except (ImportError, AttributeError, ValueError):
        # A Python built without ctypes, or 3.14.0, which cannot be told the stack's size.
        use_lru_cache_written_in_python()
