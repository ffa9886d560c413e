"""Counts the steps of the learner's code, and stops it at its limits."""

import ast
from time import perf_counter
from typing import TypedDict

from costs import Costs

STEP_HOOK = "__step__"

# The clock is slow to read, so a call reads it only at this interval of steps.
_CLOCK_INTERVAL = 128
_EAGER_CONSUMERS = {"min", "max", "sum", "sorted", "list", "set"}


class Limits(TypedDict):
    """Are what one call may use."""

    steps: int
    builtInSteps: int
    millis: int


class LimitReached(BaseException):
    """The code has used up its steps or its time. The argument is the kind of fault."""


class Meter:
    """Holds the budget of one call.

    Once that is spent every step raises, so code that catches the exception can
    neither loop nor call again.
    """

    def __init__(self) -> None:
        """Start with no budget."""
        self.costs = Costs()
        self.start(Limits(steps=0, builtInSteps=0, millis=0))

    def start(self, limits: Limits) -> None:
        """Begin a call with a new budget."""
        self.steps = self.costs.steps = 0
        self.spent = ""  # the kind of fault, once the budget is spent
        self._limits = limits
        self._next_check = min(limits["steps"] + 1, _CLOCK_INTERVAL)
        self._deadline = 0.0

    def step(self) -> bool:
        """Count one step. The result is true so that it fits in a condition."""
        self.steps += 1
        if self.steps >= self._next_check:
            self._check()
        return True

    def stop(self, kind: str = "limit") -> None:
        """End the call now."""
        self.spent = self.spent or kind
        self._next_check = 0
        raise LimitReached(self.spent)

    def _check(self) -> None:
        limits = self._limits
        if self.spent or self.steps > limits["steps"] or self.costs.steps > limits["builtInSteps"]:
            self.stop()
        now = perf_counter()
        self._deadline = self._deadline or now + limits["millis"] / 1000
        if now > self._deadline:
            self.stop("timeout")
        self._next_check = min(limits["steps"] + 1, self.steps + _CLOCK_INTERVAL)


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
