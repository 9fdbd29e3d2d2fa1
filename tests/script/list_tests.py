# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads paths from standard input, and prints the functions that Python's own parser finds."""

import ast
import sys


def show(path, body, classes):
    for node in body:
        if isinstance(node, ast.ClassDef):
            show(path, node.body, classes + [node.name])
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            first = min(part.lineno for part in [node] + node.decorator_list)
            print(f"{path} {first}-{node.end_lineno}", *classes, node.name)
        elif isinstance(node, ast.If):
            is_main = ast.unparse(node.test).startswith("__name__")
            show(path, ([] if is_main else node.body) + node.orelse, classes)
        elif isinstance(node, ast.Try):
            handlers = [part for handler in node.handlers for part in handler.body]
            show(path, node.body + handlers + node.orelse + node.finalbody, classes)


for name in sys.stdin.read().splitlines():
    with open(name, "rb") as source:
        try:
            show(name, ast.parse(source.read()).body, [])
        except (SyntaxError, ValueError):
            print(name, "refused")
