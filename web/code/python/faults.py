"""Turns exceptions into the faults of the contract."""

import errno
import re
from collections import Counter
from typing import NamedTuple, NotRequired, TypedDict

from count import LimitReached
from source import FILENAME

_MAX_MESSAGE = 300
_RECENT_FRAMES = 50
_CHANCE_REPEATS = 2
# A size beyond 32 bits, as in `[0] * 10**10` or `1 << 10**20`, raises an OverflowError.
_TOO_LARGE = re.compile(r"index-sized integer|is too long|are too long|too many digits")


class MissingFunctionError(Exception):
    """The code lacks the function to call."""


class Fault(TypedDict):
    """Says what went wrong, and on which of the learner's lines."""

    kind: str
    message: str
    line: int
    depth: NotRequired[int]


class Frame(NamedTuple):
    """Is a call of the learner's in a traceback."""

    function: int  # tells it from other functions
    line: int


def fault_of(error: BaseException) -> Fault:
    """Describe the error, and release its traceback."""
    frames = unwind(error)
    line = frames[-1].line if frames else 0
    kind, text = "exception", ""
    match error:
        case LimitReached():
            return Fault(kind=error.args[0], message="", line=line)
        case MissingFunctionError():
            return Fault(kind="missing", message="", line=0)
        case SyntaxError() if error.filename == FILENAME:
            kind, text, line = "syntax", error.msg, error.lineno or 0
        case RecursionError():
            return _overflow_of(frames)
        case _ if is_out_of_memory(error):
            kind = "memory"
        case _:
            text = str(error)
    message = type(error).__name__ + (f": {text}" if text else "")
    return Fault(kind=kind, message=message[:_MAX_MESSAGE], line=line)


def _overflow_of(frames: list[Frame]) -> Fault:
    """Describe an overflow. It may happen on any line, but the recursive calls are those that come again and again."""
    lines = Counter(frame.line for frame in frames[-_RECENT_FRAMES:])
    recursive = [line for line, times in lines.items() if times > _CHANCE_REPEATS]
    depth = max(Counter(frame.function for frame in frames).values(), default=0)
    return Fault(kind="overflow", message="", line=max(recursive or lines, default=0), depth=depth)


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


def unwind(error: BaseException) -> list[Frame]:
    """Return the learner's calls, from the outermost, and take the traceback apart.

    Freeing a long traceback in one piece recurses on the browser's stack.
    """
    frames = []
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        code = link.tb_frame.f_code
        if code.co_filename == FILENAME and link.tb_lineno:
            frames.append(Frame(id(code), link.tb_lineno))
        links.append(link)
        link.tb_next, link = None, link.tb_next
    # Each frame refers to its caller, so the innermost must go first.
    while links:
        links.pop()
    return frames
