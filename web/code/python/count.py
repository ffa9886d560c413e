"""Counts the steps of the learner's code, and stops it at its limits."""

import ast
from time import perf_counter

STEP_HOOK = "__step__"

# The clock is slow to read, so a call reads it less often once it is under way.
_FIRST_CHECK = 16
_MAX_INTERVAL = 64
_EAGER_CONSUMERS = {"min", "max", "sum", "sorted", "list", "set"}


class LimitReached(BaseException):
    """The code has used up its steps or its time."""


class Meter:
    """Holds the budget of one call.

    Once that is spent every step raises, so code that catches the exception can
    neither loop nor call again.
    """

    def __init__(self) -> None:
        """Start with no budget."""
        self.start(0, 0)

    def start(self, steps: int, millis: float) -> None:
        """Begin a call with a new budget."""
        self.steps = 0
        self.spent = False
        self._max_steps = steps
        self._next_check = min(steps + 1, _FIRST_CHECK)
        self._seconds = millis / 1000
        self._longest_gap = 0.0
        self._started = self._checked = perf_counter()

    def step(self) -> bool:
        """Count one step. The result is true so that it fits in a condition."""
        self.steps += 1
        if self.steps >= self._next_check:
            self._check()
        return True

    def stop(self) -> None:
        """End the call now."""
        self.spent = True
        self._next_check = 0
        raise LimitReached

    def _check(self) -> None:
        now = perf_counter()
        # The longest gap is forgiven, since it may be a pause of the machine.
        self._longest_gap = max(self._longest_gap, now - self._checked)
        self._checked = now
        late = now - self._started - self._longest_gap > self._seconds
        if self.spent or late or self.steps > self._max_steps:
            self.stop()
        interval = min(self.steps, _MAX_INTERVAL)
        self._next_check = min(self._max_steps + 1, self.steps + interval)


def add_steps(tree: ast.Module) -> None:
    """Make every turn of a loop and every call of a function take a step."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While() | ast.FunctionDef() | ast.AsyncFunctionDef():
                node.body.insert(0, ast.copy_location(ast.Expr(_step(node)), node))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [_step(node), node.body])
            case ast.comprehension():
                node.ifs.insert(0, _step(node.iter))
            case ast.Call(ast.Name(name), [ast.GeneratorExp() as generator]) if name in _EAGER_CONSUMERS:
                # A generator that C code drives uses the browser's small stack, so
                # deep recursion through it is fatal. A list gives the same result.
                as_list = ast.ListComp(generator.elt, generator.generators)
                node.args[0] = ast.copy_location(as_list, generator)
    ast.fix_missing_locations(tree)


def _step(place: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(STEP_HOOK, ast.Load()), [], []), place)
