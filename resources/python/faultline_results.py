# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns the journals of one or more runs into each test's result."""

from __future__ import annotations

import base64
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, Iterator, NamedTuple

from faultline_elements import Elements
from faultline_request import JOURNAL_PATH, SET_UP_TEST, Request


class Result(NamedTuple):
    outcome: str
    trace: str
    is_flaky: bool = False


@dataclass
class Progress:
    """How far one run came."""

    plan: list[str] | None = None
    open_test: str | None = None
    loading_file: str | None = None
    error: str | None = None
    tools: list[str] = field(default_factory=list)


def mend(text: str) -> str:
    """Replaces what a C string in UTF-8 cannot hold."""
    return re.sub('[\0\ud800-\udfff]', '\ufffd', text)


class Results:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.tests: dict[str, Result] = {}
        self.left_out: dict[str, str] = {}  # why each of these test files does not load
        self.hits: dict[str, set[int]] = defaultdict(set)
        self.uses: dict[str, set[str]] = defaultdict(set)

    def list_done(self) -> list[str]:
        return [*self.tests, *(file + SET_UP_TEST for file in self.left_out)]

    def find_missing_package(self, trace: str) -> str | None:
        """Returns what an import failed for want of, if that is no part of the project."""
        missing = re.match(r"ModuleNotFoundError: No module named '(\w+)'", trace)
        if missing is None or any(f'/{missing[1]}/' in f'/{path[:-len(".py")]}/'
                                  for path in (*self.request.sources, *self.request.tests)):
            return None
        return missing[1]

    def add_broken_file(self, file: str, result: Result) -> None:
        """The fault can be what keeps a test file from loading, so that is a failing test."""
        package = self.find_missing_package(result.trace)
        if package is not None:
            self.left_out[file] = f'no-package\n{file}\n{package}'
        elif self.request.lenient and not self.request.outcomes_only:
            self.left_out[file] = f'not-loaded\n{file}\n{mend(result.trace)}'
        else:
            self.tests.setdefault(file + SET_UP_TEST, result)
            self.uses[f'test:{file}{SET_UP_TEST}'].add(f'import:{file}')

    def read_entry(self, progress: Progress, kind: str, *details: Any) -> None:
        if kind == 'hits':
            self.hits[details[0]].update(details[1])
        elif kind == 'uses':
            self.uses[details[0]].add(details[1])
        elif kind == 'open':
            progress.open_test = details[0]
        elif kind == 'close' and progress.open_test is not None:
            self.tests[progress.open_test] = Result(*details)
            progress.open_test = None
        elif kind == 'load':
            progress.loading_file = details[0]
        elif kind == 'broken':
            self.add_broken_file(details[0], Result('fail', details[1]))
        elif kind == 'plan':
            progress.plan = details[0]
        elif kind == 'tool':
            progress.tools.append('\n'.join(details))
        elif kind == 'error':
            progress.error = details[0]

    def read_journal(self, ending: Result, last_hits: list[int]) -> Progress:
        """What was running when the process ended gets the ending, and the last hits."""
        progress = Progress()
        with open(JOURNAL_PATH, encoding='utf-8') as journal:
            for line in journal:
                if line.endswith('\n'):
                    self.read_entry(progress, *json.loads(line))

        if progress.open_test is not None:
            self.tests[progress.open_test] = ending
            self.hits[f'test:{progress.open_test}'].update(last_hits)
        elif progress.loading_file is not None:
            self.add_broken_file(progress.loading_file, ending)
            self.hits[f'import:{progress.loading_file}'].update(last_hits)
        return progress

    def gather(self, owners: set[str]) -> set[int]:
        """What was executed for those owners, and for all that they use."""
        pending = list(owners)
        while pending:
            others = self.uses.get(pending.pop(), set()) - owners - {''}
            owners |= others
            pending += others
        return set().union(*(self.hits.get(owner, ()) for owner in owners))

    def list_rows(self, elements: Elements) -> Iterator[dict[str, Any]]:
        """A module is imported once, and any test may rely on what that has set up. A function's
        line that some test executes itself tells the tests apart, and so is not shared."""
        own_hits = {name: self.gather({f'test:{name}'}) for name, result in self.tests.items()
                    if result.outcome != 'skip'}
        tested = set().union(*own_hits.values()) - elements.outside_functions
        imports = {f'import:{file["path"]}' for file in elements.files}
        shared = elements.to_bits(() if self.request.raw else self.gather(imports) - tested)

        for name, result in self.tests.items():
            bits = shared | elements.to_bits(own_hits[name]) if name in own_hits else 0
            hits = base64.b64encode(bits.to_bytes((bits.bit_length() + 7) // 8, 'little'))
            yield {'name': mend(name), 'outcome': result.outcome, 'trace': mend(result.trace),
                   'flaky': result.is_flaky, 'hits': hits.decode()}
