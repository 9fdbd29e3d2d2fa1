# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes the journal, through which a run tells of itself until the moment that it dies.

An entry is a JSON list that starts with its kind:

    tool NAME VERSION         the test framework has started
    error REMARK              the user has something to mend
    load FILE                 a test file is being loaded, or with null none is
    broken FILE TRACE         a test file does not load
    plan NAMES                these tests are still to be run
    open NAME                 a test starts
    close OUTCOME TRACE FLAKY
    hits OWNER COUNTERS       what was executed for an owner
    uses OWNER OTHER          what was executed for OTHER counts for OWNER too
    end

An owner is "test:NAME", "import:FILE" or "set-up:TEXT".
"""

from __future__ import annotations

import json
import subprocess
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from io import FileIO
from os import environ, getpid, pathsep
from threading import get_ident
from types import ModuleType
from typing import Any, Iterator

from faultline_loader import WORK, Loader
from faultline_request import DONE_PATH, JOURNAL_PATH, SET_UP_TEST, Request, matches_any

MOST_TRACE_LENGTH = 8000
NOBODY = ''


def shorten(trace: str) -> str:
    """Keeps the message, which comes first, and the innermost frames, which come last."""
    half = MOST_TRACE_LENGTH // 2
    return trace if len(trace) <= MOST_TRACE_LENGTH else f'{trace[:half]}\n…\n{trace[-half:]}'


class Recorder:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.loader = Loader()
        self.journal = FileIO(JOURNAL_PATH, 'a')
        self.encode = json.JSONEncoder().encode  # Tests can replace what is in json.
        self.process, self.thread = getpid(), get_ident()
        self.owners = [NOBODY]
        self.counts: dict[str, int] = {}
        self.only = set(request.only)
        with open(DONE_PATH, encoding='utf-8') as file:
            self.done = set(json.load(file))

    def write(self, *entry: object) -> None:
        """A process that a test has forked does not speak for the run."""
        if getpid() == self.process:
            self.journal.write(self.encode(entry).encode() + b'\n')

    def settle(self) -> None:
        """Gives what has been executed since the last call to the current owner."""
        hits = self.loader.counters.take() if getpid() == self.process else []
        if hits:
            self.write('hits', self.owners[-1], hits)

    @contextmanager
    def running(self, owner: str) -> Iterator[None]:
        """What runs within counts for that owner. If it fails, it counts for the one before too."""
        if self.request.raw or get_ident() != self.thread:
            yield
            return

        self.settle()
        self.owners.append(owner)
        try:
            yield
        except BaseException:
            self.write('uses', self.owners[-2], owner)
            raise
        finally:
            self.settle()
            self.owners.pop()

    def follow_imports(self) -> None:
        run_module = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            __tracebackhide__ = True
            file = self.loader.name_file(loader.path)
            if file is None:
                return run_module(loader, module)
            with self.running(f'import:{file}'):
                return run_module(loader, module)

        setattr(SourceFileLoader, 'exec_module', exec_module)

    def follow_children(self) -> None:
        """A child is measured if its PYTHONPATH has the runner's folder, so that is kept there."""
        start = subprocess.Popen.__init__

        def start_measured(child: Any, *arguments: Any, **options: Any) -> None:
            variables = environ if options.get('env') is None else options['env']
            folders = [str(folder) for folder in [variables.get('PYTHONPATH')] if folder]
            if WORK not in pathsep.join(folders):
                options['env'] = {**variables, 'PYTHONPATH': pathsep.join([WORK, *folders])}
            start(child, *arguments, **options)

        setattr(subprocess.Popen, '__init__', start_measured)

    def wants_file(self, file: str) -> bool:
        return (not matches_any(self.request.exclude_files, file)
                and file + SET_UP_TEST not in self.done)

    def enrol(self, name: str) -> str | None:
        """Returns the test's name, with a number if that comes again, or None if it is not due."""
        count = self.counts[name] = self.counts.get(name, 0) + 1
        unique = name if count == 1 else f'{name}[{count}]'
        is_chosen = (not self.only or unique in self.only
                     or name.partition('::')[0] + SET_UP_TEST in self.only)
        is_included = (not self.request.include_tests
                       or matches_any(self.request.include_tests, name))
        is_due = (is_chosen and is_included and unique not in self.done
                  and not matches_any(self.request.exclude_tests, name))
        return unique if is_due else None

    def open(self, name: str) -> None:
        self.settle()
        self.owners[0] = f'test:{name}'
        self.write('open', name)
        self.use('import:' + name.partition('::')[0])

    def use(self, owner: str) -> None:
        if not self.request.raw:
            self.write('uses', self.owners[0], owner)

    def close(self, outcome: str, trace: str, is_flaky: bool = False) -> None:
        self.settle()
        self.owners[0] = NOBODY
        self.write('close', outcome, shorten(trace), is_flaky)

    def note_broken_file(self, file: str, trace: str) -> None:
        self.write('broken', file, shorten(trace))
