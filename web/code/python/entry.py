"""Finds the functions among the learner's definitions."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import FunctionType

from environment import MODULE_NAME
from source import FILENAME

_FUNCTION_TYPES = (FunctionType, staticmethod, classmethod)


@dataclass
class Entry:
    """Is a function or a method that might be the solution."""

    name: str
    holder: type
    is_method: bool
    parameters: list[str]
    line: int
    lacks_self: bool

    @property
    def owner_name(self) -> str:
        """The name of its class, if the learner wrote one."""
        return self.holder.__name__ if self.holder.__module__ == MODULE_NAME else ""

    def bind(self) -> Callable[..., object]:
        """Return it ready to call, on a new instance if it is a method."""
        function: Callable[..., object] = getattr(self.holder() if self.is_method else self.holder, self.name)
        return function


def entries(namespace: dict[str, object]) -> Iterator[Entry]:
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
        lacks_self = is_learners_class and not is_method and isinstance(member, FunctionType)
        yield Entry(name, owner, is_method, parameters[is_method:], code.co_firstlineno, lacks_self)
