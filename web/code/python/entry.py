"""Finds the function to check among the learner's definitions."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import FunctionType

from environment import MODULE_NAME
from faults import MissingFunctionError
from source import FILENAME

# The names of an entry and their tasks, from the most to the least telling.
_NAMES = (
    ("canjump", "canJump"),
    ("jump", "jump"),
    ("min(imum)?(numberof)?jumps?", "jump"),
    ("(canjump|canreach).*", "canJump"),
    ("jump(game)?(2|ii)", "jump"),
)
_LENGTH_NAMES = {"n", "size", "length"}
_FUNCTION_TYPES = (FunctionType, staticmethod, classmethod)


@dataclass
class Entry:
    """Is a function or a method that might be the solution."""

    name: str
    function: Callable[..., object]
    owner: type | None
    parameters: list[str]
    line: int

    @property
    def rank(self) -> int:
        """The place of its name in _NAMES, or the length of that."""
        name = self.name.replace("_", "").lower()
        places = (i for i, (form, _) in enumerate(_NAMES) if re.fullmatch(form, name))
        return next(places, len(_NAMES))

    @property
    def task(self) -> str:
        """The problem that it solves."""
        return _NAMES[self.rank][1] if self.rank < len(_NAMES) else "canJump"

    @property
    def takes_length(self) -> bool:
        """Whether it wants the array's length too, as on some judges."""
        return any(name.lower() in _LENGTH_NAMES for name in self.parameters[1:])

    @property
    def takes_array(self) -> bool:
        """Whether an array is all that it needs."""
        return len(self.parameters) == 1 + self.takes_length

    def bind(self) -> Callable[[list[int]], object]:
        """Return it ready to call, on a new instance if it is a method."""
        call = getattr(self.owner(), self.name) if self.owner else self.function
        if len(self.parameters) > 1 and self.takes_length:
            return lambda nums: call(nums, len(nums))
        return call


def find_entry(namespace: dict[str, object]) -> Entry:
    """Return the last of the best named functions, or else the only one that fits."""
    entries = list(_entries(namespace))
    named = [entry for entry in entries if entry.rank < len(_NAMES)]
    fitting = [entry for entry in entries if entry.takes_array]
    if not any(entry.takes_array for entry in named) and len(fitting) == 1:
        return fitting[0]
    if not named:
        raise MissingFunctionError
    return max(named, key=lambda entry: (entry.takes_array, -entry.rank, entry.line))


def _entries(namespace: dict[str, object]) -> Iterator[Entry]:
    """Yield the public functions and methods that the learner wrote."""
    # Methods that were pasted without their class get one.
    members = {k: v for k, v in namespace.items() if not k.startswith("__")}
    yield from _members(type("Solution", (), members))
    for value in members.values():
        if isinstance(value, type) and value.__module__ == MODULE_NAME:
            yield from _members(value)


def _members(owner: type) -> Iterator[Entry]:
    is_learners_class = owner.__module__ == MODULE_NAME
    for name, member in vars(owner).items():
        if name.startswith("_") or not isinstance(member, _FUNCTION_TYPES):
            continue
        function = inspect.unwrap(member if isinstance(member, FunctionType) else member.__func__)
        if not isinstance(function, FunctionType):
            continue
        code = function.__code__
        if code.co_filename != FILENAME:
            continue
        required = code.co_argcount - len(function.__defaults__ or ())
        parameters = list(code.co_varnames[:required])
        if isinstance(member, staticmethod):
            is_method = False
        elif code.co_flags & inspect.CO_VARARGS and not parameters:
            # A decorator without functools.wraps hides the signature.
            is_method = is_learners_class
            parameters = ["self", "nums"] if is_method else ["nums"]
        else:
            has_self = parameters[:1] in (["self"], ["cls"])
            is_method = has_self or (is_learners_class and len(parameters) > 1)
        yield Entry(
            name=name,
            function=getattr(owner, name),
            owner=owner if is_method else None,
            parameters=parameters[is_method:],
            line=code.co_firstlineno,
        )
