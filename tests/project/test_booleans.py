"""A condition is written as an `if`, and never used as a number. This finds the forms that need no types to see."""

import ast

import pytest
from support import ROOT


def is_condition(node):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Call(func=ast.Name(id="bool" | "any" | "all")):
            return True
        case ast.BoolOp(op=ast.Or(), values=[*_, ast.Constant()]):
            # `count or 1` gives a default.
            return False
    return isinstance(node, ast.BoolOp)


def used_as_numbers(node):
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
            return [node.left, node.right]
        case ast.AugAssign(op=ast.Add() | ast.Sub() | ast.Mult()):
            return [node.value]
        case ast.Call(func=ast.Name(id="sum"), args=[ast.GeneratorExp() | ast.ListComp() as terms]):
            return [terms.elt]
        case ast.Subscript(slice=ast.Compare()):
            return [node.slice]
    return []


def faulty_lines(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if any(map(is_condition, used_as_numbers(node)))]


@pytest.mark.parametrize(
    "source",
    [
        '"s" * (a > 1)',
        "1 + (not a)",
        "2 - (a or b)",
        "n += a and b",
        "2 * bool(a)",
        "sum(a > 1 for a in b)",
        "c[a > b]",
    ],
)
def test_each_form_is_found(source):
    assert faulty_lines(source) == [1]


def test_no_condition_is_used_as_a_number():
    paths = (path for folder in ("printkit", "tools", "tests") for path in (ROOT / folder).rglob("*.py"))
    assert [f"{path}:{line}" for path in paths for line in faulty_lines(path.read_bytes())] == []
