"""Notices which cells of the array the learner's code reads."""

import ast
from collections.abc import Callable, Iterator
from typing import SupportsIndex

TYPE_HOOK = "__type__"

# These methods of a list see its values, or move them, without calling those below.
_WHOLESALE = """__add__ __mul__ __rmul__ __eq__ __ne__ __repr__ __delitem__
    copy count index insert pop remove reverse sort"""


class Watched(list[int]):
    """Is a list that reports its reads."""

    __class__ = list  # type: ignore[assignment]

    def __init__(self, nums: list[int], on_read: Callable[[int], object]) -> None:
        """Copy nums."""
        super().__init__(nums)
        self._on_read = on_read
        self.used_whole = False  # so any cell may have been read

    def __getitem__(self, key: SupportsIndex | slice) -> object:  # type: ignore[override]
        value = super().__getitem__(key)
        cells = range(len(self))[key]
        for index in cells if isinstance(cells, range) else [cells]:
            self._on_read(index)
        return value

    def __iter__(self) -> Iterator[int]:
        for index, value in enumerate(super().__iter__()):
            self._on_read(index)
            yield value

    def __reversed__(self) -> Iterator[int]:
        for back, value in enumerate(super().__reversed__(), 1):
            self._on_read(len(self) - back)
            yield value

    def __contains__(self, wanted: object) -> bool:
        return any(value == wanted for value in self)

    def __radd__(self, other: object) -> object:
        self.used_whole = True
        return NotImplemented

    def __reduce_ex__(self, _protocol: SupportsIndex) -> tuple[object, ...]:
        """Make the copy module give a plain list."""
        return list, (list(self),)


def hide_watching(tree: ast.Module) -> None:
    """Make `type(nums) is list` hold for a watched array too, by giving the call to `shown_type`."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("type"), [_], []):
                node.func, node.args = ast.Name(TYPE_HOOK, ast.Load()), [node.func, *node.args]


def shown_type(function: Callable[[object], object], value: object) -> object:
    """Call what the code knows as `type`."""
    result = function(value)
    return list if result is Watched else result


def _note_use(name: str) -> None:
    method = getattr(list, name)

    def noting(self: Watched, *values: object, **options: object) -> object:
        self.used_whole = True
        return method(self, *values, **options)

    setattr(Watched, name, noting)


for _name in _WHOLESALE.split():
    _note_use(_name)
# Error messages name the type.
Watched.__name__ = "list"
