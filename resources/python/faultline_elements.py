# SPDX-License-Identifier: GPL-3.0-or-later
"""The measured lines of the project."""

from __future__ import annotations

import os
import warnings
from typing import Any, Iterable

from faultline_probes import Scope, list_lines


def assign_counters(root: str, sources: list[str]) -> dict[str, tuple[int, int]]:
    """Gives each file a counter for each line, which needs no parsing. A link is measured as the
    file that it leads to."""
    ranges = {}
    first_counter = 0
    for file in sources:
        if not os.path.islink(os.path.join(root, file)):
            with open(os.path.join(root, file), 'rb') as source:
                ranges[file] = first_counter, len(source.read().splitlines()) + 1
            first_counter += ranges[file][1]
    return ranges


class Elements:
    def __init__(self, root: str, ranges: dict[str, tuple[int, int]]) -> None:
        self.files: list[dict[str, Any]] = []  # as Faultline reads them
        self.warnings: list[str] = []
        self.count = 0
        self.indexes: dict[int, int] = {}  # the element of each counter that has a probe
        self.outside_functions: set[int] = set()
        for file, (first_counter, _) in ranges.items():
            try:
                self.add_file(root, file, first_counter)
            except (SyntaxError, ValueError, RecursionError) as error:
                self.warnings.append(f'not-parsed\n{file}\n{error}')

    def add_file(self, root: str, file: str, first_counter: int) -> None:
        with open(os.path.join(root, file), 'rb') as source, warnings.catch_warnings():
            warnings.simplefilter('ignore')
            lines = list_lines(source.read(), file)

        scopes: dict[Scope, int] = {}
        statements = []
        for number, line in sorted(lines.items()):
            statements.append({'line': number, 'scope': scopes.setdefault(line.scope, len(scopes))})
            if line.has_probe:
                self.indexes[first_counter + number] = self.count
            if not line.scope.name:
                self.outside_functions.add(first_counter + number)
            self.count += 1

        self.files.append({'path': file, 'statements': statements, 'scopes': [
            {'class': scope.class_name, 'name': scope.name, 'line': scope.line,
             'lastLine': scope.last_line} for scope in scopes]})

    def to_bits(self, counters: Iterable[int]) -> int:
        """Returns a number with a bit for each element."""
        bits = bytearray((self.count + 7) // 8)
        for index in map(self.indexes.get, counters):
            if index is not None:
                bits[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(bits, 'little')
