"""Carries out the commands of docs/runners.md."""

import gc
import json
from collections.abc import Callable
from time import perf_counter

from count import STEP_HOOK, LimitReached, Meter
from entry import Entry
from environment import Environment
from faults import MissingFunctionError, fault_of
from load import load
from positions import find_positions
from record import Recorder
from source import parse
from tracing import RECORDER_HOOK, add_events, names_in_functions
from values import RESULT_WIDTH, show

# These limit the top level, and the steps of a trace that make no events.
_SPARE_STEPS = 1_000_000
_LOAD_MILLIS = 1000

# A level of recursion may take several frames: a cache, a function and a generator.
_BASE_DEPTH = 400
_DEPTH_PER_CELL = 5

_TIMING_SECONDS = 0.03
_SAMPLE_SECONDS = 0.003


class Runner:
    """Holds the loaded code between commands."""

    def __init__(self, post: Callable[[str], object], post_answer: Callable[[str, int], object]) -> None:
        """Prepare to send replies to `post`, as JSON.

        The thousands of answers that are only a value and its steps go to
        `post_answer`, since encoding them would take longer than finding them.
        """
        self._post = post
        self._post_answer = post_answer
        self._environment = Environment()
        self._meter = Meter()
        self._code = ""
        self._entry: Entry | None = None
        # Each load collects the garbage of the last, and need not visit all this.
        gc.freeze()

    def handle(self, message: str) -> None:
        """Carry out one command, given as JSON."""
        self._environment.restore()
        self._environment.capture()
        self._environment.limit_depth(1000)
        command = json.loads(message)
        try:
            if command["op"] == "load":
                self._load(command["code"])
                return
            limits = command["steps"], command["millis"]
            if command["op"] == "trace":
                self._trace(command["arrays"][0], *limits)
            else:
                for nums in command["arrays"]:
                    self._run(nums, *limits, timed=bool(command.get("timed")))
        except BaseException as error:  # noqa: BLE001
            self._reply({"type": "fault", "fault": fault_of(error)})

    def _load(self, code: str) -> None:
        self._code, self._entry = code, None
        namespace = self._environment.new_globals({STEP_HOOK: self._meter.step})
        gc.collect()
        self._meter.start(_SPARE_STEPS, _LOAD_MILLIS)
        self._entry = load(parse(code), namespace)
        self._reply({"type": "loaded", "task": self._entry.task, "counted": True})

    def _run(self, nums: list[int], steps: int, millis: int, *, timed: bool) -> None:
        entry = self._entry
        if entry is None:
            raise MissingFunctionError

        def call(copy: list[int]) -> object:
            return self._call(entry, copy, steps, millis)

        started = perf_counter() if timed else 0
        value = show(call(nums.copy()), RESULT_WIDTH)
        counted = self._meter.steps
        if not timed and not self._environment.output.has_news:
            self._post_answer(value, counted)
            return
        times = [_time(call, nums, started)] if timed else []
        self._reply({"type": "answers", "values": [value], "steps": [counted], "millis": times})

    def _trace(self, nums: list[int], max_events: int, millis: int) -> None:
        tree = parse(self._code)
        reply: dict[str, object] = {"type": "trace", "indices": find_positions(tree)}
        recorder = Recorder(self._meter, names_in_functions(tree), max_events)
        add_events(tree)
        hooks = {STEP_HOOK: self._meter.step, RECORDER_HOOK: recorder}
        self._meter.start(_SPARE_STEPS, _LOAD_MILLIS)
        entry = load(tree, self._environment.new_globals(hooks))
        # What the top level prints was already reported by the load command.
        self._environment.capture()
        array = recorder.start(nums, self._environment.output)
        try:
            value = self._call(entry, array, _SPARE_STEPS, millis)
            reply["value"] = show(value, RESULT_WIDTH)
        except BaseException as error:  # noqa: BLE001
            reply["fault"] = fault_of(error)
        self._reply({**reply, "events": recorder.events})

    def _call(self, entry: Entry, nums: list[int], steps: int, millis: int) -> object:
        self._environment.limit_depth(_BASE_DEPTH + _DEPTH_PER_CELL * len(nums))
        self._meter.start(steps, millis)
        try:
            value = entry.bind()(nums)
        except Exception:
            if not self._meter.spent:
                raise
            raise LimitReached from None
        if self._meter.spent:
            raise LimitReached
        return value

    def _reply(self, reply: dict[str, object]) -> None:
        output = self._environment.output
        if text := output.take_text():
            reply["output"] = text
        if output.take_cut():
            reply["outputCut"] = True
        self._post(json.dumps(reply))


def _time(call: Callable[[list[int]], object], nums: list[int], started: float) -> float:
    """Return the best mean time in milliseconds, given when a first call started.

    The clock is coarse, so batches double until one is long enough to measure.
    """
    latest = perf_counter() - started
    means = []
    size = 1
    while perf_counter() - started < _TIMING_SECONDS:
        copies = [nums.copy() for _ in range(size)]
        before = perf_counter()
        for copy in copies:
            call(copy)
        elapsed = perf_counter() - before
        latest = elapsed / size
        if elapsed < _SAMPLE_SECONDS:
            size *= 2
        else:
            means.append(latest)
    return min(means, default=latest) * 1000
