"""Parses code as it was pasted, without moving its lines."""

import ast
import re
from collections.abc import Iterator

FILENAME = "<solution>"

_DEFINITION_INDENT = re.compile(r"^([ \t]+)(?:def|class) ", re.MULTILINE)
_PRINT_STATEMENT = re.compile(r"^([ \t]*print) +([^(=\s].*)$", re.MULTILINE)
_INVISIBLE = str.maketrans({"\u00a0": " ", "\u200b": None, "\ufeff": None})


def parse(code: str) -> ast.Module:
    """Parse the first reading that works, or raise the error of the furthest."""
    errors: list[SyntaxError] = []
    for reading in _readings(code.translate(_INVISIBLE)):
        try:
            return ast.parse(reading, FILENAME)
        except SyntaxError as error:
            errors.append(error)
    raise max(errors, key=lambda e: (e.lineno or 0, e.msg != "unexpected indent"))


def _readings(code: str) -> Iterator[str]:
    """Yield the code, then repairs for lost classes, mixed tabs and Python 2."""
    for text in (code, code.expandtabs(4), _PRINT_STATEMENT.sub(r"\1(\2)", code)):
        yield text
        if indents := _DEFINITION_INDENT.findall(text):
            yield _dedent_methods(text, min(indents, key=len))


def _dedent_methods(code: str, indent: str) -> str:
    """Remove the indent as far as the first line after the methods that has none, such as a main block."""
    following = re.search(rf"^{indent}(?:def|class) .*?^(?=[^\s#])", code, re.MULTILINE | re.DOTALL)
    end = following.end() if following else len(code)
    return re.sub(f"^{indent}", "", code[:end], flags=re.MULTILINE) + code[end:]
