"""Records the events of a trace."""

import functools
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import FrameType

from count import Meter
from environment import Output
from values import RESULT_WIDTH, Variable, describe, is_data, show
from watch import Watched

_OPERAND_WIDTH = 20
_MAX_INCIDENTS = 20


@dataclass
class _Call:
    """Is an open call, with the variables of its last event and its reads and operands since."""

    frame: FrameType
    variables: dict[str, Variable] = field(default_factory=dict)
    reads: dict[int, None] = field(default_factory=dict)
    operands: dict[int, str] = field(default_factory=dict)


class Recorder:
    """Receives the calls that tracing.add_events puts in. It is idle until `start`."""

    def __init__(self, meter: Meter, global_names: set[str], max_events: int) -> None:
        """Prepare to show the named globals, and to stop the meter at max_events."""
        self.events: list[dict[str, object]] = []
        self.incidents: list[dict[str, object]] = []
        self._meter = meter
        self._global_names = global_names
        self._max_events = max_events
        self._active = False
        self._calls: list[_Call] = []
        self._shown: dict[str, Variable] = {}
        self._array: list[int] = []
        self._original: list[int] | None = []  # None once the code has changed the array
        self._output = Output()

    def start(self, nums: list[int], output: Output) -> list[int]:
        """Begin to record, and return the array to pass to the code."""
        self._array, self._original = Watched(nums, self._read), nums
        self._output = output
        self._active = True
        return self._array

    def _read(self, index: int) -> None:
        """Note that the current line read a cell."""
        if self._active and self._calls:
            self._calls[-1].reads[index] = None

    def enter(self, line: int) -> None:
        """Open a call."""
        if self._active:
            frame = sys._getframe(1)  # noqa: SLF001
            code = frame.f_code
            given = (frame.f_locals[n] for n in code.co_varnames[: code.co_argcount])
            self._calls.append(_Call(frame))
            self._add(line, kind="call", text=_call_text(code.co_name, given))

    def leave(self, _line: int) -> None:
        """Close a call, whether it returned or raised."""
        if self._active:
            self._calls.pop()

    def line(self, line: int) -> None:
        """Record a line that has run."""
        self._add(line)

    def operand(self, _line: int, place: int, value: object) -> object:
        """Note the value of a condition's operand, and pass it on."""
        if self._active:
            self._calls[-1].operands[place] = self._show(value, _OPERAND_WIDTH)
        return value

    def test(self, line: int, parts: tuple[str, ...], condition: object) -> bool:
        """Record a condition, and return its truth. The odd parts of its text are its operands."""
        holds = bool(condition)
        if self._active:
            operands = self._calls[-1].operands
            values = "".join(operands.pop(i, "…") if i % 2 else part for i, part in enumerate(parts))
            self._add(line, kind="test", text=str(holds).lower(), condition="".join(parts), values=values)
        return holds

    def index(self, line: int, texts: tuple[str, str], entries: object, index: object) -> object:
        """Note an index that a list lacks, and pass it on. The texts are the subscript and its list."""
        if not self._active or type(index) is not int or not isinstance(entries, (list, tuple)):
            return index
        if not -len(entries) <= index < len(entries) and len(self.incidents) < _MAX_INCIDENTS:
            place = {"line": line, "event": len(self.events), "expression": texts[0], "list": texts[1]}
            values = show(index, _OPERAND_WIDTH)
            self.incidents.append({"kind": "index", "values": values, "length": len(entries), **place})
        return index

    def cache(self, _line: int) -> Callable[[Callable[..., object]], Callable[..., object]]:
        """Return a decorator that goes around a cache, and records the calls that it answers."""

        def decorate(function: Callable[..., object]) -> Callable[..., object]:
            @functools.wraps(function)
            def call(*given: object, **options: object) -> object:
                before = len(self.events)
                value = function(*given, **options)
                if self._active and self._calls and len(self.events) == before:
                    line = sys._getframe(1).f_lineno  # noqa: SLF001
                    text = _call_text(function.__name__, given)
                    self._add(line, kind="cached", text=text, values=self._show(value, RESULT_WIDTH))
                return value

            return call

        return decorate

    def end(self, line: int) -> None:
        """Record that a loop has no more turns."""
        self._add(line, kind="end")

    def returns(self, line: int, kind: str, value: object) -> object:
        """Record a return statement, or the end of a function that has none, and pass on the result."""
        if self._active:
            self._add(line, kind=kind, text=self._show(value, RESULT_WIDTH))
        return value

    def _show(self, value: object, width: int) -> str:
        """Return a value's text. Making it may run the learner's __repr__, which is no event."""
        self._active = False
        try:
            return show(value, width)
        finally:
            self._active = True

    def _add(self, line: int, **details: str) -> None:
        if not self._active:
            return
        if self._meter.spent or len(self.events) >= self._max_events:
            self._meter.stop()
        call = self._calls[-1]
        # Describing a value may run the learner's __repr__, which is no event.
        self._active = False
        try:
            variables = self._variables()
        finally:
            self._active = True
        changed = [v.copy() for n, v in variables.items() if v != self._shown.get(n)]
        if details.get("kind") != "call":
            for variable in changed:
                if variable != call.variables.get(variable["name"]):
                    variable["assigned"] = True
        optional = {
            "set": changed,
            "unset": [name for name in self._shown if name not in variables],
            "reads": list(call.reads),
            "print": self._output.take_text(),
        }
        present = {key: value for key, value in optional.items() if value}
        self.events.append({"line": line, "depth": len(self._calls), **details, **present})
        self._shown = call.variables = variables
        call.reads.clear()

    def _variables(self) -> dict[str, Variable]:
        """Describe what is visible, and the array only once the code has changed it."""
        if self._array != self._original:
            self._original = None
        variables = {}
        for name, value in self._visible().items():
            if value is not self._array:
                variables[name] = describe(name, value)
            elif self._original is None:
                variables[name] = {**describe(name, value), "input": True}
        return variables

    def _visible(self) -> dict[str, object]:
        """Return the data that the innermost call can see."""
        frame = self._calls[-1].frame
        found = {k: v for k, v in frame.f_globals.items() if k in self._global_names}
        latest = {call.frame.f_code.co_qualname: call.frame for call in self._calls}
        for name, outer in latest.items():
            if frame.f_code.co_qualname.startswith(f"{name}.<locals>."):
                found.update(outer.f_locals)
        found.update(frame.f_locals)
        if (instance := found.pop("self", None)) is not None:
            fields = {**vars(type(instance)), **getattr(instance, "__dict__", {})}
            for name, value in fields.items():
                if not name.startswith("__") and not hasattr(value, "__get__"):
                    found[f"self.{name}"] = value
        return {k: v for k, v in found.items() if is_data(v)}


def _call_text(name: str, arguments: Iterable[object]) -> str:
    """Return a call with its whole-number arguments, such as `reach(3)`."""
    numbers = ", ".join(show(value, RESULT_WIDTH) for value in arguments if type(value) is int)
    return f"{name}({numbers})"
