"""Rewrites the learner's functions so that they report to a Recorder."""

import ast
import copy
import re
from collections.abc import Callable

RECORDER_HOOK = "__recorder__"

_PLACEHOLDER = "__operand__"
_SILENT = (ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)


def add_events(tree: ast.Module) -> None:
    """Add the recorder's calls to every function but the generators."""
    nodes = list(ast.walk(tree))
    subscripts = {node: ast.unparse(node) for node in nodes if isinstance(node, ast.Subscript)}
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and not _is_generator(node):
            body = _block(node.body)
            body.append(ast.Expr(_hook("returns", node, ast.Constant("fall"), ast.Constant(None))))
            leave = ast.Expr(_hook("leave", node))
            node.body = [ast.Expr(_hook("enter", node)), ast.Try(body, [], [], [leave])]
            _watch_cache(node)
    # This comes last, so that the text of a condition has no hook in it.
    for subscript, text in subscripts.items():
        _watch_index(subscript, text)
    ast.fix_missing_locations(tree)


def _watch_index(node: ast.Subscript, text: str) -> None:
    """Report the index of a list that can be named twice without an effect."""
    match node:
        case ast.Subscript(slice=ast.Slice() | ast.Tuple()):
            pass
        case ast.Subscript(value=ast.Name() | ast.Attribute(value=ast.Name(id="self"))):
            texts = ast.Tuple([ast.Constant(text), ast.Constant(ast.unparse(node.value))], ast.Load())
            node.slice = _hook("index", node, texts, copy.deepcopy(node.value), node.slice)


def _watch_cache(node: ast.FunctionDef) -> None:
    """Put the recorder's decorator around the function's cache, if it has one."""
    for i, decorator in enumerate(node.decorator_list):
        if re.search("cache|memo", ast.unparse(decorator), re.IGNORECASE):
            node.decorator_list.insert(i, _hook("cache", node))
            return


def names_in_functions(tree: ast.Module) -> set[str]:
    """Return the names that functions mention, which leaves out a demo's globals."""
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return {n.id for f in functions for n in ast.walk(f) if isinstance(n, ast.Name)}


def _is_generator(node: ast.AST) -> bool:
    return any(
        isinstance(child, (ast.Yield, ast.YieldFrom)) or _is_generator(child)
        for child in ast.iter_child_nodes(node)
        if not isinstance(child, ast.FunctionDef)
    )


def _block(statements: list[ast.stmt]) -> list[ast.stmt]:
    return [traced for statement in statements for traced in _statement(statement)]


def _statement(node: ast.stmt) -> list[ast.stmt]:
    ran = ast.Expr(_hook("line", node))
    match node:
        case ast.If() | ast.While():
            node.test = _test(node)
            node.body, node.orelse = _block(node.body), _block(node.orelse)
        case ast.For():
            node.body = [ran, *_block(node.body)]
            node.orelse = [ast.Expr(_hook("end", node)), *_block(node.orelse)]
        case ast.Try():
            node.body, node.orelse = _block(node.body), _block(node.orelse)
            node.finalbody = _block(node.finalbody)
            for handler in node.handlers:
                handler.body = _block(handler.body)
        case ast.With():
            node.body = _block(node.body)
        case ast.Match():
            for case in node.cases:
                case.body = _block(case.body)
        case ast.Return():
            node.value = _hook("returns", node, ast.Constant("return"), node.value or ast.Constant(None))
        case ast.Break() | ast.Continue():
            return [ran, node]
        case ast.Expr(ast.Constant()):
            pass
        case _ if not isinstance(node, _SILENT):
            return [node, ran]
    return [node]


def _test(node: ast.If | ast.While) -> ast.expr:
    """Return the condition, with each operand reported as it is evaluated."""
    operands: list[str] = []

    def report(operand: ast.expr) -> ast.expr:
        operands.append(ast.unparse(operand))
        return _hook("operand", node, ast.Constant(2 * len(operands) - 1), operand)

    outline = _map_operands(copy.deepcopy(node.test), lambda _operand: ast.Name(_PLACEHOLDER))
    reported = _map_operands(node.test, report)
    first, *between = ast.unparse(outline).split(_PLACEHOLDER)
    parts = [first, *(part for pair in zip(operands, between, strict=False) for part in pair)]
    return _hook("test", node, ast.Tuple([ast.Constant(part) for part in parts], ast.Load()), reported)


def _map_operands(node: ast.expr, replace: Callable[[ast.expr], ast.expr]) -> ast.expr:
    """Replace, from left to right, what a condition compares or tests, but for constants."""
    match node:
        case ast.BoolOp():
            node.values = [_map_operands(value, replace) for value in node.values]
        case ast.UnaryOp(ast.Not()):
            node.operand = _map_operands(node.operand, replace)
        case ast.Compare():
            node.left = _map_operands(node.left, replace)
            node.comparators = [_map_operands(value, replace) for value in node.comparators]
        case _ if not isinstance(node, ast.Constant):
            return replace(node)
    return node


def _hook(method: str, place: ast.stmt | ast.expr, *arguments: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(RECORDER_HOOK, ast.Load()), method, ast.Load())
    call = ast.Call(function, [ast.Constant(place.lineno), *arguments], [])
    return ast.copy_location(call, place)
