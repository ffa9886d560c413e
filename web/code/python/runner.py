"""Carries out the commands of host/contract.ts."""

import gc
import json
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import TypedDict

from charge import COSTS_HOOK
from count import STEP_HOOK, LimitReached, Limits, Meter
from entry import Entry
from environment import Environment
from faults import MissingFunctionError, fault_of, is_out_of_memory, unwind
from program import Program
from record import Recorder
from tracing import RECORDER_HOOK, add_events, names_in_functions
from values import RESULT_WIDTH, show
from watch import TYPE_HOOK, Watched, shown_type

# These limit the top level, and the steps of a trace that make no events.
_SPARE_LIMITS = Limits(steps=1_000_000, builtInSteps=10**9, millis=10_000)

# A level of recursion may take several frames: a cache, a function and a generator.
_BASE_DEPTH = 400
_DEPTH_PER_CELL = 10

_MAX_DROPPED = 12
_SEND_SECONDS = 0.033
# A call on more cells may kill the worker, so the results before it are sent first.
_FEW_CELLS = 100

type Reply = dict[str, object]
type Hooks = dict[str, object]


class FunctionInfo(TypedDict):
    """Names one of the learner's functions."""

    name: str
    owner: str
    line: int
    parameters: list[str]
    dropped: int
    obstacle: str


class Command(Limits):
    """Has the fields of all commands, of which each uses some."""

    op: str
    code: str
    function: FunctionInfo
    withLength: bool
    arrays: list[list[int]]
    fresh: bool
    variants: list[str]


@dataclass
class _Answers:
    """Are the results that have not been sent yet."""

    values: list[str] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    reads: list[list[int]] = field(default_factory=list)


class Runner:
    """Holds the loaded code between commands."""

    def __init__(self, post: Callable[[str], object]) -> None:
        """Prepare to send replies to `post`, as JSON."""
        self._post = post
        self._environment = Environment()
        self._meter = Meter()
        self._code = ""
        self._programs: dict[int, Program] = {}  # by the number of dropped definitions
        self._kept: tuple[FunctionInfo, Entry] | None = None  # of the latest run, with its state
        self._answers = _Answers()
        self._sent = 0.0
        # The garbage collector need not visit all this.
        gc.freeze()

    def handle(self, message: str) -> None:
        """Carry out one command, given as JSON."""
        self._environment.restore()
        self._environment.capture()
        self._environment.limit_depth(1000)
        self._sent = perf_counter()
        self._meter.costs.front_line = 0
        command: Command = json.loads(message)
        try:
            self._reply(getattr(self, "_" + command["op"])(command))
        except BaseException as error:  # noqa: BLE001
            fault = fault_of(error)
            self._reply(self._take_answers("answers"))
            self._reply({"type": "fault", "fault": fault})

    def _load(self, command: Command) -> Reply:
        """Take the code. The worker has just put the interpreter back as it was after `__init__`."""
        self._code = command["code"]
        random.seed(0)  # Code that draws random numbers gets the same verdict in every check.
        self._environment.preload_for(self._code)
        found: dict[tuple[str, str, int], FunctionInfo] = {}

        def add(dropped: int) -> None:
            for e in self._start(self._program(dropped)):
                info = FunctionInfo(
                    name=e.name,
                    owner=e.owner_name,
                    line=e.line,
                    parameters=e.parameters,
                    dropped=dropped,
                    obstacle="noSelf" if e.lacks_self else "",
                )
                found.setdefault((e.owner_name, e.name, e.line), info)

        add(0)
        # A replaced function goes with the earliest form of its helpers that has it.
        for dropped in range(min(self._program(0).repeats, _MAX_DROPPED), 0, -1):
            with _ignoring_faults():
                add(dropped)
        return {"type": "loaded", "functions": list(found.values())}

    def _run(self, command: Command) -> Reply:
        if command["fresh"]:
            self._kept = None
        entry = self._kept_entry(command)
        for nums in command["arrays"]:
            if len(nums) > _FEW_CELLS and self._answers.values:
                self._reply(self._take_answers("answers"))
            self._answer(self._call(command, entry, nums))
        return self._take_answers("done")

    def _survey(self, command: Command) -> Reply:
        program = self._program(command["function"]["dropped"])
        for nums in command["arrays"]:
            reads: set[int] = set()
            watched, value = Watched(nums, reads.add), ""
            with _ignoring_faults(but_memory=True):
                value = self._call(command, self._entry(command, program), watched)
            self._answers.reads.append(list(range(len(nums)) if watched.used_whole else reads))
            self._answer(value)
        return self._take_answers("done")

    def _try(self, command: Command) -> Reply:
        for code in command["variants"]:
            values = []
            with _ignoring_faults():
                program = Program(code, command["function"]["dropped"], rewrite=None)
                entry = self._entry(command, program, limits=command)
                for nums in command["arrays"]:
                    values.append(self._call(command, entry, nums.copy()))
            self._answer("\t".join(values))
        return self._take_answers("done")

    def _profile(self, command: Command) -> Reply:
        lines: Counter[int] = Counter()

        def step() -> bool:
            lines[sys._getframe(1).f_lineno] += 1  # noqa: SLF001
            return self._meter.step()

        entry = self._entry(command, self._program(command["function"]["dropped"]), {STEP_HOOK: step})
        lines.clear()  # The top level does not count.
        built_in_lines: Counter[int] = Counter()
        self._meter.costs.lines = built_in_lines
        try:
            with _ignoring_faults():
                self._call(command, entry, command["arrays"][0])
        finally:
            self._meter.costs.lines = None
        return {"type": "measured", "lines": _by_index(lines), "builtInLines": _by_index(built_in_lines)}

    def _trace(self, command: Command) -> Reply:
        program = Program(self._code, command["function"]["dropped"], rewrite=add_events)
        names = names_in_functions(program.tree)
        traces = []
        for nums in command["arrays"]:
            recorder = Recorder(self._meter, names, command["steps"])
            entry = self._entry(command, program, {RECORDER_HOOK: recorder})
            # What the top level prints was already reported by the load command.
            self._environment.capture()
            watched = recorder.start(nums, self._environment.output)
            trace: Reply = {"events": recorder.events, "incidents": recorder.incidents}
            traces.append(trace)
            try:
                trace["value"] = self._call({**command, **_SPARE_LIMITS, "millis": command["millis"]}, entry, watched)
            except BaseException as error:  # noqa: BLE001
                fault = fault_of(error)
                trace["fault"] = fault
                if fault["kind"] in {"memory", "timeout"}:
                    break
        return {"type": "trace", "traces": traces}

    def _program(self, dropped: int) -> Program:
        if dropped not in self._programs:
            self._programs[dropped] = Program(self._code, dropped)
        return self._programs[dropped]

    def _start(self, program: Program, hooks: Hooks | None = None, limits: Limits = _SPARE_LIMITS) -> list[Entry]:
        """Run the top level in fresh globals."""
        self._meter.start(limits)
        usual = {STEP_HOOK: self._meter.step, COSTS_HOOK: self._meter.costs, TYPE_HOOK: shown_type}
        return program.start(self._environment.new_globals(usual | (hooks or {})))

    def _entry(
        self, command: Command, program: Program, hooks: Hooks | None = None, limits: Limits = _SPARE_LIMITS
    ) -> Entry:
        """Start a program, and return the function that a command names."""
        wanted = command["function"]["owner"], command["function"]["name"]
        for entry in self._start(program, hooks, limits):
            if (entry.owner_name, entry.name) == wanted:
                return entry
        raise MissingFunctionError

    def _kept_entry(self, command: Command) -> Entry:
        function = command["function"]
        if not self._kept or self._kept[0] != function:
            self._kept = function, self._entry(command, self._program(function["dropped"]))
            self._environment.capture()
        return self._kept[1]

    def _call(self, command: Command, entry: Entry, nums: list[int]) -> str:
        self._environment.limit_depth(_BASE_DEPTH + _DEPTH_PER_CELL * len(nums))
        self._meter.start(command)
        try:
            value = entry.bind()(nums, len(nums)) if command["withLength"] else entry.bind()(nums)
        except Exception:
            if not self._meter.spent:
                raise
        if self._meter.spent:
            raise LimitReached(self._meter.spent)
        return show(value, RESULT_WIDTH)

    def _answer(self, value: str) -> None:
        self._answers.values.append(value)
        self._answers.steps.append(self._meter.steps + self._meter.costs.steps)
        if perf_counter() - self._sent > _SEND_SECONDS:
            self._reply(self._take_answers("answers"))

    def _take_answers(self, kind: str) -> Reply:
        answers, self._answers, self._sent = self._answers, _Answers(), perf_counter()
        return {"type": kind, "frontLine": self._meter.costs.front_line, **vars(answers)}

    def _reply(self, reply: Reply) -> None:
        output = self._environment.output
        self._post(json.dumps({**reply, "output": output.take_text(), "outputCut": output.take_cut()}))


def _by_index(counts: Counter[int]) -> list[int]:
    return [counts[line] for line in range(max(counts, default=0) + 1)]


@contextmanager
def _ignoring_faults(*, but_memory: bool = False) -> Iterator[None]:
    """Let the learner's code fail without ending the command, unless it runs out of time, or of memory if so asked."""
    try:
        yield
    except BaseException as error:
        timed_out = isinstance(error, LimitReached) and error.args[0] == "timeout"
        if timed_out or (but_memory and is_out_of_memory(error)):
            raise
        unwind(error)
