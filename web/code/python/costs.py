"""Counts the steps that Python's built-ins take. Where that depends on the values, it is the fewest."""

import bisect
import copy
import heapq
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, MutableSequence, Sequence, Sized
from itertools import compress, count
from operator import length_hint
from types import FrameType, GeneratorType
from typing import TypeGuard

from source import FILENAME

type Function = Callable[..., object]
type Arguments = tuple[object, ...]

_SEQUENCES = (list, tuple, deque)
_COLLECTIONS = frozenset({*_SEQUENCES, set, frozenset, dict})
_RECEIVERS = (*_COLLECTIONS, str)


def _by_name(*functions: Function) -> dict[str, Function]:
    return {function.__name__: function for function in functions}


# These go through their last argument. The two in _STOPPING may stop before its end.
_STOPPING = _by_name(any, all)
_WALKING = _STOPPING | _by_name(max, min, sorted, list, tuple, set, frozenset, dict, Counter)
_WALKING |= _by_name(copy.copy, copy.deepcopy, heapq.heapify, heapq.nlargest, heapq.nsmallest)
# These go through their first argument, and may have another.
_WALKING_FIRST = _by_name(sum, deque)
# These take the logarithm of the length of their first argument.
_HALVING = _by_name(heapq.heappush, heapq.heappop, heapq.heapreplace, heapq.heappushpop)
_HALVING |= _by_name(bisect.bisect_left, bisect.bisect_right) | {"insort": bisect.insort}
_FUNCTIONS = _WALKING | _WALKING_FIRST | _HALVING

# These methods go through their last argument, and those below through their own object.
_WALKING_METHODS = {"extend", "extendleft", "update", "difference_update", "join", "union"}
_WHOLE_METHODS = {"copy", "count", "sort", "reverse", "union", "difference"}

# A call of any other name takes no steps.
COUNTED_NAMES = {*_FUNCTIONS, *_WALKING_METHODS, *_WHOLE_METHODS, "index", "remove", "pop", "insert"}


class Costs:
    """Has the functions that `add_costs` puts into the code. None raises: the meter looks at `steps`."""

    def __init__(self) -> None:
        """Start with nothing counted."""
        self.steps = 0  # in the current call
        self.front_line = 0  # the first on which the current command has taken from the front of a list
        self.lines: Counter[int] | None = None  # in a profile, the steps on each line
        self._functions = {name: self._counting(function, name) for name, function in _FUNCTIONS.items()}

    def made(self, value: object) -> object:
        """Count the result of a slice or an operator, and pass it on."""
        if type(value) in _COLLECTIONS:
            self._add(len(value))  # type: ignore[arg-type]
        return value

    def walked(self, value: object) -> object:
        """Count a value that the code's own syntax goes through, as in `[*value]`, and pass it on."""
        if type(value) is not int:
            self._add(_length(value))
        return value

    def contains(self, wanted: object, items: Iterable[object]) -> bool:
        """Return `wanted in items`."""
        if isinstance(items, _SEQUENCES):
            self._add(_search_steps(items, (wanted,)))
        return wanted in items

    def deleting(self, items: object) -> object:
        """Return what stands for `items` in `del items[key]`."""
        return _Deleting(items, self._count_removal) if isinstance(items, list) else items

    def counted(self, function: Function, name: str) -> Function:
        """Return a function that does the same, and counts its steps if it is the built-in with this name."""
        if name in _FUNCTIONS and function is _FUNCTIONS[name]:
            return self._functions[name]
        receiver = getattr(function, "__self__", None)
        if not isinstance(receiver, _RECEIVERS):
            return function
        method = self._walking(function, name) if name in _WALKING_METHODS else function

        def call(*given: object, **options: object) -> object:
            self._count_method(receiver, name, given)
            return method(*given, **options)

        return call

    def _counting(self, function: Function, name: str) -> Function:
        def halve(*given: object, **options: object) -> object:
            if given:
                self._add(_length(given[0]).bit_length())
            return function(*given, **options)

        return halve if name in _HALVING else self._walking(function, name)

    def _walking(self, function: Function, name: str) -> Function:
        """Return a form of a function that counts the entries which it takes from one of its arguments."""
        place = 0 if name in _WALKING_FIRST else -1

        def walk(*given: object, **options: object) -> object:
            items = given[place] if given else ()
            if not _needs_counter(items, name):
                self._add(_length(items))
                return function(*given, **options)
            arguments, taken = list(given), count(1)
            arguments[place] = compress(items, taken)
            result = function(*arguments, **options)
            self._add(next(taken) - 1)
            return result

        return walk

    def _count_method(self, items: Sized, name: str, given: Arguments) -> None:
        if name in _WHOLE_METHODS:
            self._add(len(items))
        elif not given or not isinstance(items, _SEQUENCES):
            return
        elif name in ("index", "remove"):
            steps = _search_steps(items, given)
            self._add(steps)
            if name == "remove" and isinstance(items, list) and steps:
                self._count_removal(items, steps - 1)
        elif name == "pop" and isinstance(items, list):
            self._count_removal(items, given[0])
        elif name == "insert" and isinstance(items, list) and isinstance(given[0], int):
            self._add(len(range(len(items))[given[0] :]))

    def _count_removal(self, items: Sized, key: object) -> None:
        """Count the entries that move when some are removed. Judges accept that at the front of a list."""
        first, last = _removed_range(len(items), key)
        moved = len(items) - 1 - last
        if first > 0:
            self._add(moved)
        elif moved > 0 and not self.front_line:
            self.front_line = _current_line()

    def _add(self, steps: int) -> None:
        self.steps += steps
        if self.lines is not None:
            self.lines[_current_line()] += steps


class _Deleting:
    """Stands for a list in a del statement."""

    def __init__(self, items: MutableSequence[object], on_delete: Callable[[Sized, object], None]) -> None:
        self._items = items
        self._on_delete = on_delete

    def __delitem__(self, key: slice) -> None:
        self._on_delete(self._items, key)
        del self._items[key]


def _length(value: object) -> int:
    """Return the entries of a collection, or 0 for any other value."""
    try:
        return length_hint(value)
    except OverflowError:
        return sys.maxsize  # The length of `range(10**12)` fits no C integer here.


def _needs_counter(items: object, name: str) -> TypeGuard[Iterable[object]]:
    """Report whether no length tells how far a function goes, as in `any(table)` and `sum(islice(nums, i))`."""
    if isinstance(items, GeneratorType) or "copy" in name:
        return False  # A generator takes its own steps.
    return name in _STOPPING or hasattr(items, "__next__")


def _removed_range(length: int, key: object) -> tuple[int, int]:
    """Return the first and the last index of an index or a slice. A bad or empty one moves nothing."""
    if isinstance(key, (int, slice)):
        try:
            removed = range(length)[key]
            ends = [removed] if isinstance(removed, int) else [removed[0], removed[-1]]
            return min(ends), max(ends)
        except IndexError, TypeError, ValueError:
            pass  # The removal itself reports it.
    return length - 1, length - 1


def _search_steps(items: Sequence[object], given: Arguments) -> int:
    """Return the entries that `items.index(*given)` looks at."""
    # The array may be of a subclass that notes each use of `index`.
    index: Callable[..., int] = list.index if isinstance(items, list) else type(items).index
    start = given[1] if len(given) > 1 and isinstance(given[1], int) else 0
    skipped = len(range(len(items))[:start]) if start else 0
    try:
        return index(items, *given) + 1 - skipped
    except TypeError, ValueError:
        # A search that ends early and finds nothing is not counted.
        return len(items) - skipped if len(given) <= 2 else 0


def _current_line() -> int:
    """Return the learner's innermost line."""
    frame: FrameType | None = sys._getframe()  # noqa: SLF001
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame.f_lineno if frame else 0
