"""Rewrites the learner's code so that it reports its use of built-ins to a Costs."""

import ast

from costs import COUNTED_NAMES

COSTS_HOOK = "__costs__"

_COMPREHENSIONS = (ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp)
_COLLECTION_OPERATORS = (ast.Add, ast.Sub, ast.BitOr, ast.BitAnd, ast.BitXor)


def add_costs(tree: ast.Module) -> None:
    """Add the calls of a Costs wherever a built-in may go through a list."""
    _Charger().visit(tree)


class _Charger(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(ctx=ast.Del()):
                node.value = _hook("deleting", node.value, node.value)
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()) | ast.BinOp(op=ast.Mult()):
                return _hook("made", node, node)
            case ast.BinOp(left, operator, right) if isinstance(operator, _COLLECTION_OPERATORS):
                return node if _is_single(left) or _is_single(right) else _hook("made", node, node)
            case ast.AugAssign(value=value) if not _is_single(value):
                node.value = _hook("walked", value, value)
            case ast.Starred(value, ast.Load()):
                node.value = _hook("walked", value, value)
            case ast.Assign([ast.Tuple(parts) | ast.List(parts)], value) if _has_rest(parts):
                node.value = _hook("walked", value, value)
            case ast.Compare(left, [ast.In() | ast.NotIn() as operator], [right]):
                found = _hook("contains", node, left, right)
                return found if isinstance(operator, ast.In) else ast.copy_location(ast.UnaryOp(ast.Not(), found), node)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), given) if _may_take_steps(name, given):
                node.func = _hook("counted", node.func, node.func, ast.Constant(name))
        return node


def _is_single(node: ast.expr) -> bool:
    """Report whether an operand is certainly no collection, as `1` and `-1` are."""
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def _has_rest(targets: list[ast.expr]) -> bool:
    return any(isinstance(target, ast.Starred) for target in targets)


def _may_take_steps(name: str, given: list[ast.expr]) -> bool:
    if name in ("max", "min") and len(given) != 1:
        return False
    if name == "pop" and not given:
        return False
    # A comprehension takes its own steps, and count.py must still find it in `max(x for x in a)`.
    return name in COUNTED_NAMES and not (given and isinstance(given[0], _COMPREHENSIONS))


def _hook(method: str, place: ast.expr, *arguments: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(COSTS_HOOK, ast.Load()), method, ast.Load())
    return ast.copy_location(ast.Call(function, list(arguments), []), place)
