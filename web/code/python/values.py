"""Describes values as Python prints them, at a cost that does not grow with them."""

from array import array
from collections import deque
from collections.abc import Iterable
from types import ModuleType
from typing import NotRequired, TypedDict

RESULT_WIDTH = 40

_TEXT_WIDTH = 60
_ITEM_WIDTH = 12
_MAX_ENTRIES = 256
_SEQUENCES = (list, tuple, deque, bytearray, array)


class Variable(TypedDict):
    """Is a variable of a trace."""

    name: str
    text: str
    assigned: NotRequired[bool]
    input: NotRequired[bool]
    kind: NotRequired[str]
    keys: NotRequired[list[int]]
    items: NotRequired[str]


def show(value: object, width: int) -> str:
    """Return the value's text, cut to the width."""
    text = _text(value, width)
    return text if len(text) <= width else text[: width - 1] + "…"


def is_data(value: object) -> bool:
    """Report whether the value is other than a function, a class or a module."""
    return not callable(value) and not isinstance(value, ModuleType)


def describe(name: str, value: object) -> Variable:
    """Return a variable with the entries that the stage can draw."""
    variable = Variable(name=name, text=show(value, _TEXT_WIDTH))
    if isinstance(value, _SEQUENCES):
        variable["kind"] = "list"
        if len(value) <= _MAX_ENTRIES:
            variable["items"] = _items(value)
    elif isinstance(value, (set, frozenset, dict)):
        variable["kind"] = "map" if isinstance(value, dict) else "set"
        if len(value) <= _MAX_ENTRIES:
            if all(type(key) is int and abs(key) < 2**31 for key in value):
                variable["keys"] = list(value)
            if isinstance(value, dict):
                variable["items"] = _items(value.values())
    return variable


def _items(values: Iterable[object]) -> str:
    return "\t".join([show(value, _ITEM_WIDTH) for value in values])


def _text(value: object, room: int) -> str:
    """Return a text that is right in at least its first `room` characters."""
    if room < 0:
        return "…"
    match value:
        case bool() | float() | None:
            return repr(value)
        case int():
            return repr(value) if value.bit_length() < 4096 else "a huge integer"
        case list():
            return f"[{_join(list.__iter__(value), room - 1)}]"
        case deque():
            return f"deque([{_join(value, room - 7)}])"
        case tuple() if value:
            return f"({_join(value, room - 1)}{',' if len(value) == 1 else ''})"
        case set() if value:
            return f"{{{_join(value, room - 1)}}}"
        case dict():
            return f"{{{_join(value.items(), room - 1, pairs=True)}}}"
    try:
        text = repr(value[: room + 1] if isinstance(value, (str, bytes, bytearray)) else value)
    except Exception:  # noqa: BLE001
        text = " at 0x"
    return f"<{type(value).__name__}>" if " at 0x" in text else text


def _join(values: Iterable[object], room: int, *, pairs: bool = False) -> str:
    parts = []
    for value in values:
        if pairs and isinstance(value, tuple):
            parts.append(f"{_text(value[0], room)}: {_text(value[1], room)}")
        else:
            parts.append(_text(value, room))
        room -= len(parts[-1]) + 2
        if room < -2:
            break
    return ", ".join(parts)
