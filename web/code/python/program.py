"""Compiles the learner's code, and runs its top level."""

import __future__

import ast
from collections.abc import Callable

from charge import add_costs
from count import add_steps
from entry import Entry, entries
from faults import is_out_of_memory, unwind
from source import FILENAME, parse
from watch import hide_watching

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

type Rewrite = Callable[[ast.Module], None]


class Program:
    """Is compiled code, whose top level can be run any number of times."""

    def __init__(self, code: str, dropped: int, rewrite: Rewrite | None = add_costs) -> None:
        """Compile the code without its last `dropped` repeated definitions, and with one more rewrite."""
        self.tree = parse(code)
        self.repeats = _drop_repeats(self.tree, dropped)
        if rewrite:
            rewrite(self.tree)
        if "type" in code:
            hide_watching(self.tree)
        add_steps(self.tree)
        # Annotations are never evaluated, so they may name anything.
        flags = __future__.annotations.compiler_flag
        self._compiled = {node: compile(ast.Module([node], []), FILENAME, "exec", flags) for node in self.tree.body}

    def start(self, namespace: dict[str, object]) -> list[Entry]:
        """Run the statements one by one, and return the functions.

        A statement that the solution does not need may fail: a demo after a
        definition, the reading of input, or an unused import. It is not run again.
        None may run out of memory, since what it has filled stays full.
        """
        has_defined = False
        for statement, code in list(self._compiled.items()):
            is_definition = isinstance(statement, _DEFINITIONS)
            try:
                exec(code, namespace)  # noqa: S102
            except BaseException as error:
                if is_definition or is_out_of_memory(error) or not (has_defined or _is_needless(statement, self.tree)):
                    raise
                unwind(error)
                del self._compiled[statement]
            has_defined = has_defined or is_definition
        return list(entries(namespace))


def _drop_repeats(tree: ast.Module, dropped: int) -> int:
    """Remove the last definitions that repeat a name, and return how many there were in all."""
    repeats = []
    for body in (tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))):
        definitions = [node for node in body if isinstance(node, _DEFINITIONS)]
        names = [node.name for node in definitions]
        repeats += [(node, body) for i, node in enumerate(definitions) if node.name in names[:i]]
    repeats.sort(key=lambda repeat: -repeat[0].lineno)
    for node, body in repeats[:dropped]:
        body.remove(node)
    return len(repeats)


def _is_needless(statement: ast.stmt, tree: ast.Module) -> bool:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        names = {(a.asname or a.name).partition(".")[0] for a in statement.names}
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        return names.isdisjoint(used)
    text = ast.unparse(statement)
    return any(word in text for word in ("input", "stdin", "stdout", "open("))
