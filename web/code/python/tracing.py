"""Rewrites the learner's functions so that they report to a Recorder."""

import ast

RECORDER_HOOK = "__recorder__"

_SILENT = (ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)


def add_events(tree: ast.Module) -> None:
    """Add the recorder's calls to every function but the generators."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef) and not _is_generator(node):
            body = _block(node.body)
            last = node.body[-1]
            body.append(ast.Expr(_hook("returns", last, ast.Constant(None))))
            leave = ast.Expr(_hook("leave", node))
            node.body = [ast.Expr(_hook("enter", node)), ast.Try(body, [], [], [leave])]
    ast.fix_missing_locations(tree)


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
            node.test = _hook("test", node, node.test)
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
            node.value = _hook("returns", node, node.value or ast.Constant(None))
        case ast.Break() | ast.Continue():
            return [ran, node]
        case ast.Expr(ast.Constant()):
            pass
        case _ if not isinstance(node, _SILENT):
            return [node, ran]
    return [node]


def _hook(method: str, place: ast.stmt, *arguments: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(RECORDER_HOOK, ast.Load()), method, ast.Load())
    call = ast.Call(function, [ast.Constant(place.lineno), *arguments], [])
    return ast.copy_location(call, place)
