# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the statements of a module, and puts a probe before each.

A probe sets the byte of its line in memory that all processes of a run share. The source on disk
does not change, so tracebacks and inspect see what the author wrote.
"""

from __future__ import annotations

import ast
import sys
from typing import Any, Iterator, NamedTuple

from faultline_loader import PLACEHOLDER

DECLARATIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Scope(NamedTuple):
    """A function, or with an empty name what a class or a module has outside its functions."""

    class_name: str = ''
    name: str = ''
    line: int = 0
    last_line: int = 0

    def enter(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> Scope:
        if isinstance(node, ast.ClassDef):
            return Scope('.'.join(filter(None, (self.class_name, self.name, node.name))))
        return Scope(self.class_name, '.'.join(filter(None, (self.name, node.name))), node.lineno,
                     node.end_lineno or node.lineno)


def list_blocks(tree: ast.Module) -> Iterator[tuple[list[ast.stmt], Scope]]:
    """Yields each list of statements, which the caller may then change."""
    pending = [(tree.body, Scope())]
    while pending:
        block, scope = pending.pop()
        for node in block:
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                pending.append((node.body, scope.enter(node)))
            elif hasattr(node, 'body') or hasattr(node, 'cases'):
                pending += [(getattr(node, part), scope) for part in ('body', 'orelse', 'finalbody')
                            if hasattr(node, part)]
                pending += [(clause.body, scope)
                            for clause in (*list_handlers(node), *getattr(node, 'cases', ()))]
        yield block, scope


def list_handlers(node: ast.stmt) -> list[ast.ExceptHandler]:
    return getattr(node, 'handlers', [])


def is_executable(node: ast.stmt) -> bool:
    if isinstance(node, ast.Expr):
        return not isinstance(node.value, ast.Constant)
    return not isinstance(node, (ast.Global, ast.Nonlocal))


def has_probe(node: ast.stmt, scope: Scope) -> bool:
    """A definition or an import outside a function runs for all tests alike, and gets none."""
    return is_executable(node) and (scope.name != '' or not isinstance(node, DECLARATIONS))


class Line(NamedTuple):
    scope: Scope
    has_probe: bool


def list_lines(source: bytes, path: str) -> dict[int, Line]:
    """The lines on which a statement starts, or the test of an except clause. Of two scopes on
    one line, the inner one has it."""
    lines: dict[int, Line] = {}
    for block, scope in list_blocks(ast.parse(source, path)):
        for node in filter(is_executable, block):
            lines[node.lineno] = Line(scope, has_probe(node, scope))
            for handler in list_handlers(node):
                if handler.type is not None:
                    lines[handler.lineno] = Line(scope, True)
    return lines


class Prober:
    def __init__(self, source: bytes, first_counter: int) -> None:
        self.first_counter = first_counter
        self.lambda_lines = {number for number, line in enumerate(source.splitlines(), 1)
                             if b'lambda' in line}

    def make_statement(self, line: int) -> ast.stmt:
        """PLACEHOLDER[counter] = 1"""
        place = self.locate(line)
        index = ast.Constant(self.first_counter + line, **place)
        target = ast.Subscript(ast.Constant(PLACEHOLDER, **place),
                               index if sys.version_info >= (3, 9) else ast.Index(index),
                               ast.Store(), **place)
        return ast.Assign([target], ast.Constant(1, **place), **place)

    def precede(self, value: ast.expr, line: int) -> ast.expr:
        """PLACEHOLDER.__setitem__(counter, 1) or VALUE"""
        method = ast.Attribute(ast.Constant(PLACEHOLDER), '__setitem__', ast.Load())
        call = ast.Call(method, [ast.Constant(self.first_counter + line), ast.Constant(1)], [])
        return ast.fix_missing_locations(
            ast.copy_location(ast.BoolOp(ast.Or(), [call, value]), value))

    @staticmethod
    def locate(line: int) -> dict[str, Any]:
        return {'lineno': line, 'end_lineno': line, 'col_offset': 0, 'end_col_offset': 0}

    def probe_lambdas(self, node: ast.stmt) -> None:
        """A lambda runs later than the statement that makes it, and counts as that statement."""
        if self.lambda_lines.isdisjoint(range(node.lineno, (node.end_lineno or 0) + 1)):
            return
        for inner in list(ast.walk(node)):
            if isinstance(inner, ast.Lambda):
                inner.body = self.precede(inner.body, node.lineno)

    def probe_block(self, block: list[ast.stmt], scope: Scope) -> None:
        probed = []
        for node in block:
            if has_probe(node, scope):
                probed.append(self.make_statement(node.lineno))
                if not hasattr(node, 'body') and not hasattr(node, 'cases'):
                    self.probe_lambdas(node)
            for handler in list_handlers(node):
                if handler.type is not None:
                    handler.type = self.precede(handler.type, handler.lineno)
            probed.append(node)
        block[:] = probed


def add_probes(source: bytes, path: str, first_counter: int) -> ast.Module:
    tree = ast.parse(source, path)
    prober = Prober(source, first_counter)
    for block, scope in list_blocks(tree):
        prober.probe_block(block, scope)
    return tree
