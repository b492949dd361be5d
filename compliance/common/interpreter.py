"""Sparing CPython work that it does for nothing while a report is rendered."""

import atexit
import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_FRAME_SLOTS = 1 << 16

_owns_the_process = False


def leave_garbage_to_exit() -> None:
    """For a process that ends with its one command, where the system frees all memory at once."""
    global _owns_the_process
    _owns_the_process = True
    atexit.register(gc.freeze)


def owns_the_process() -> bool:
    """False when called as a library, whose caller may have threads and settings of its own."""
    return _owns_the_process


def builds_a_large_tree(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Speeds up a function that recurses deeply and makes millions of objects that live to its end."""

    def tuned(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return function(*args, **kwargs)
        finally:
            if _owns_the_process:
                gc.freeze()
            if was_collecting:
                gc.enable()

    # CPython keeps frames in 16 KiB blocks, and maps and unmaps one whenever a call crosses a block's
    # end: 30,000 times for one PDF. A frame this large gets a block with room for all the calls under it.
    tuned.__code__ = tuned.__code__.replace(co_stacksize=_FRAME_SLOTS)
    return wraps(function)(tuned)
