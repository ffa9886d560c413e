"""Provides what a judge provides: preloaded names, no input and captured output."""

import builtins
import functools
import importlib
import io
import re
import sys
import warnings

MODULE_NAME = "solution"
MAX_OUTPUT = 2000

# A later module wins a name that several define.
_STARRED = """json string re operator random copy math typing collections heapq bisect
    itertools functools"""
# This matches the name of the module statistics, and every name in it.
_USES_STATISTICS = re.compile(
    r"[sS]tatistics|NormalDist|\b(\w*mean|median\w*|\w*mode|p?stdev|\w*variance|quantiles|correlation|kde\w*)\b"
    r"|linear_regression"
)
_BRIDGES = ("js", "pyodide_js")


class Output(io.TextIOBase):
    """Keeps the start of what one command prints."""

    def __init__(self) -> None:
        """Start empty."""
        self.room = MAX_OUTPUT
        self._text = ""
        self._cut_is_news = False

    def write(self, text: str) -> int:
        """Keep as much of the text as there is room for."""
        if self.room >= 0:
            self._text += text[: self.room]
            self.room -= len(text)
            self._cut_is_news = self.room < 0
        return len(text)

    def take_text(self) -> str:
        """Return what was kept since it was last taken."""
        text, self._text = self._text, ""
        return text

    def take_cut(self) -> bool:
        """Report, once only, that text was dropped."""
        cut, self._cut_is_news = self._cut_is_news, False
        return cut


class Environment:
    """Hands out fresh globals, and undoes what earlier commands of the same check did to shared modules."""

    def __init__(self) -> None:
        """Prepare the interpreter, and remember its state."""
        # The C version of functools.cache overflows the browser's stack within 500
        # calls. The Python version uses none of that stack.
        sys.modules["_functools"] = None  # type: ignore[assignment]
        importlib.reload(functools)
        warnings.simplefilter("ignore")
        # The runner fits the limit to each array, so the code's own is ignored.
        self.limit_depth = sys.setrecursionlimit
        vars(sys)["setrecursionlimit"] = lambda _limit: None
        # What asyncio schedules would run after the command, perhaps during the next check.
        vars(sys.modules["pyodide.webloop"])["scheduleCallback"] = lambda *_arguments: None
        vars(sys)["maxint"] = sys.maxsize

        starred = [importlib.import_module(name) for name in _STARRED.split()]
        self._names: dict[str, object] = {}
        for module in starred:
            public = (name for name in vars(module) if not name.startswith("_"))
            for name in getattr(module, "__all__", public):
                self._names[name] = getattr(module, name)
        self._names |= {module.__name__: module for module in (*starred, sys)}
        self._names |= {name: vars(sys)[name] for name in ("maxsize", "setrecursionlimit", "getrecursionlimit")}
        self._names |= {"xrange": range, "bisect": _CallableModule("bisect"), "array": _CallableModule("array")}
        self._names |= vars(builtins) | {"print": self._print}
        self._saved = [(vars(m), vars(m).copy()) for m in (*starred, sys, builtins)]
        self.output = Output()

    def restore(self) -> None:
        """Put the shared modules back as they were."""
        for current, saved in self._saved:
            current.update(saved)
            for name in current.keys() - saved.keys():
                del current[name]
        for name in [n for n in sys.modules if n.partition(".")[0] in _BRIDGES]:
            del sys.modules[name]

    def capture(self) -> None:
        """Send what is printed from now on to a new Output."""
        self.output = Output()
        vars(sys).update(stdout=self.output, stderr=self.output, stdin=io.StringIO())

    def preload_for(self, code: str) -> None:
        """Add the statistics module, which is slow to import, once some code seems to use it."""
        if "statistics" not in self._names and _USES_STATISTICS.search(code):
            statistics = importlib.import_module("statistics")
            names = {name: getattr(statistics, name) for name in statistics.__all__}
            self._names = names | {"statistics": statistics} | self._names

    def new_globals(self, hooks: dict[str, object]) -> dict[str, object]:
        """Return globals whose built-ins include the preloaded names and the hooks."""
        sys.modules[MODULE_NAME] = module = type(sys)(MODULE_NAME)
        vars(module)["__builtins__"] = self._names | hooks
        return vars(module)

    def _print(self, *values: object, **options: str) -> None:
        """Print, but skip even the formatting once the output is full."""
        if self.output.room >= 0:
            print(*values, **options)  # type: ignore[call-overload]


class _CallableModule:
    """Stands for both a module and its function of the same name."""

    def __init__(self, name: str) -> None:
        module = importlib.import_module(name)
        vars(self).update(vars(module))
        self._function = getattr(module, name)

    def __call__(self, *args: object, **options: object) -> object:
        return self._function(*args, **options)
