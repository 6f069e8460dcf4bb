"""Room on the interpreter's stack for deeply recursive work."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def with_room(work: Callable[[], T]) -> T:
    """CPython maps and unmaps a block of memory each time that calls cross a 16 kB boundary of
    its stack. One huge frame makes it take a block that all the calls beneath will fit in."""
    return work()


with_room.__code__ = with_room.__code__.replace(co_stacksize=70_000)
