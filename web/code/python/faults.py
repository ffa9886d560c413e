"""Turns exceptions into the faults of the contract."""

import errno
import re
from typing import TypedDict

from count import LimitReached
from source import FILENAME

_MAX_MESSAGE = 300
# A size beyond 32 bits, as in `[0] * 10**10` or `1 << 10**20`, raises an OverflowError.
_TOO_LARGE = re.compile(r"index-sized integer|is too long|are too long|too many digits")


class MissingFunctionError(Exception):
    """The code lacks the function to call."""


class Fault(TypedDict):
    """Says what went wrong, and on which of the learner's lines."""

    kind: str
    message: str
    line: int


def fault_of(error: BaseException) -> Fault:
    """Describe the error, and release its traceback."""
    line = unwind(error)
    kind, text = "exception", ""
    match error:
        case LimitReached():
            return Fault(kind=error.args[0], message="", line=line)
        case MissingFunctionError():
            return Fault(kind="missing", message="", line=0)
        case SyntaxError() if error.filename == FILENAME:
            kind, text, line = "syntax", error.msg, error.lineno or 0
        case RecursionError():
            kind, text = "overflow", "maximum recursion depth exceeded"
        case _ if is_out_of_memory(error):
            kind = "memory"
        case _:
            text = str(error)
    message = type(error).__name__ + (f": {text}" if text else "")
    return Fault(kind=kind, message=message[:_MAX_MESSAGE], line=line)


def is_out_of_memory(error: BaseException) -> bool:
    """Report whether the heap, or the room for files, is full."""
    match error:
        case OSError():
            return error.errno == errno.ENOMEM
        case OverflowError():
            return bool(_TOO_LARGE.search(str(error)))
        case SystemError():
            # `deque(count())` leaves no room for the MemoryError's traceback, and Python then loses that error.
            return "without" in str(error)
    return isinstance(error, MemoryError)


def unwind(error: BaseException) -> int:
    """Return the learner's innermost line, and take the traceback apart.

    Freeing a long traceback in one piece recurses on the browser's stack.
    """
    line = 0
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        if link.tb_frame.f_code.co_filename == FILENAME:
            line = link.tb_lineno or line
        links.append(link)
        link.tb_next, link = None, link.tb_next
    # Each frame refers to its caller, so the innermost must go first.
    while links:
        links.pop()
    return line
