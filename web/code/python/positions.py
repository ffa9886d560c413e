"""Finds the variables that the code uses as positions in an array."""

import ast


def find_positions(tree: ast.Module) -> list[str]:
    """Return subscripts, indices of enumerate, and what is compared with those."""
    direct: set[str | None] = set()
    comparisons = []
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(slice=ast.Slice(lower, upper)):
                direct |= {_leading_name(lower), _leading_name(upper)}
            case ast.Subscript(ast.Name("List" | "list" | "Optional" | "set")):
                pass
            case ast.Subscript(slice=index):
                direct.add(_leading_name(index))
            case ast.For(ast.Tuple([index, _]), loop) if "enumerate(" in ast.unparse(loop):
                direct.add(_leading_name(index))
            case ast.Compare(left, [operator, *_], others) if not isinstance(operator, (ast.In, ast.NotIn)):
                comparisons.append({_leading_name(side) for side in (left, *others)})
    direct.discard(None)
    found = direct.union(*(names for names in comparisons if names & direct))
    return sorted(name for name in found if name)


def _leading_name(node: ast.expr | None) -> str | None:
    """Return the variable that a sum starts from: `i` for `i + step - 1`."""
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub()):
            return _leading_name(left)
        case ast.Name() | ast.Attribute(ast.Name()):
            return ast.unparse(node)
    return None
