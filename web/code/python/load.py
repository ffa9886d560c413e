"""Runs the top level of the learner's code."""

import __future__

import ast

from count import add_steps
from entry import Entry, find_entry
from faults import unwind
from source import FILENAME

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def load(tree: ast.Module, namespace: dict[str, object]) -> Entry:
    """Run the statements one by one, and return the function to check.

    A statement that the solution does not need may fail: a demo after a
    definition, the reading of input, or an unused import.
    """
    add_steps(tree)
    # Annotations are never evaluated, so they may name anything.
    flags = __future__.annotations.compiler_flag
    program = [(statement, compile(ast.Module([statement], []), FILENAME, "exec", flags)) for statement in tree.body]
    has_defined = False
    for statement, code in program:
        is_definition = isinstance(statement, _DEFINITIONS)
        try:
            exec(code, namespace)  # noqa: S102
        except BaseException as error:
            if is_definition or not (has_defined or _is_needless(statement, tree)):
                raise
            unwind(error)
        has_defined = has_defined or is_definition
    return find_entry(namespace)


def _is_needless(statement: ast.stmt, tree: ast.Module) -> bool:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        names = {(a.asname or a.name).partition(".")[0] for a in statement.names}
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        return names.isdisjoint(used)
    text = ast.unparse(statement)
    return any(word in text for word in ("input", "stdin", "stdout", "open("))
