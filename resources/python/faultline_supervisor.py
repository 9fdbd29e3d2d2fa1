# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the tests in the current folder, and again for the rest whenever their process ends early.

It never runs a project's code itself. It leaves summary.json, files.json, and a line for each test
in results.jsonl.
"""

from __future__ import annotations

import json
import marshal
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from faultline_elements import Elements, assign_counters
from faultline_loader import CACHE, COUNTERS_PATH, INDEX_PATH, WORK, open_counters
from faultline_request import DONE_PATH, JOURNAL_PATH, Request
from faultline_results import Progress, Result, Results

# Outside a test, a process may be silent for this long beyond a test's time.
LOADING_SECONDS = 120

# How long a process may take to end after its last test.
ENDING_SECONDS = 2
POLL_SECONDS = 0.1


def write_json(path: str, value: object) -> None:
    with open(path, 'w', encoding='utf-8') as file:
        file.write(json.dumps(value))


def list_import_folders(request: Request) -> list[str]:
    """The folders called src or lib that are no packages themselves."""
    folders = set()
    for path in request.sources:
        parts = path.split('/')[:-1]
        depth = next((i + 1 for i, part in enumerate(parts) if part in ('src', 'lib')), 0)
        if depth > 0 and not any(
                os.path.exists(os.path.join(request.root, *parts[:i], '__init__.py'))
                for i in range(1, depth + 1)):
            folders.add(os.path.join(request.root, *parts[:depth]))
    return sorted(folders)


class Watch:
    """Reads the journal as it grows, to know how long the process may stay silent."""

    def __init__(self, timeout: int) -> None:
        self.timeout = timeout
        self.limit = timeout + LOADING_SECONDS
        self.since = time.monotonic()
        self.journal = open(JOURNAL_PATH, 'w+b')
        self.rest = b''

    def is_late(self) -> bool:
        *lines, self.rest = (self.rest + self.journal.read()).split(b'\n')
        limits = {b'["open"': self.timeout, b'["close"': self.timeout + LOADING_SECONDS,
                  b'["load"': self.timeout + LOADING_SECONDS, b'["end"]': ENDING_SECONDS}
        for kind in (line[:10].partition(b',')[0] for line in lines):
            if kind in limits:
                self.limit, self.since = limits[kind], time.monotonic()
        return time.monotonic() - self.since > self.limit


def run_once(request: Request, done: list[str]) -> Result:
    """Returns how the process ended, as the result of whatever it was running then."""
    folders = [WORK, *filter(None, [os.environ.get('PYTHONPATH')]), *list_import_folders(request)]
    programs = [os.path.dirname(sys.executable), *os.get_exec_path()]
    variables = {'PYTHONHASHSEED': '0', **os.environ, 'PYTHONPATH': os.pathsep.join(folders),
                 'PATH': os.pathsep.join(programs)}
    write_json(DONE_PATH, done)
    watch = Watch(request.timeout)
    process = subprocess.Popen([sys.executable, os.path.join(WORK, 'faultline_main.py')],
                               env=variables, stdin=subprocess.DEVNULL)
    with watch.journal:
        while not watch.is_late():
            with suppress(subprocess.TimeoutExpired):
                status = process.wait(POLL_SECONDS)
                cause = signal.strsignal(-status) if status < 0 else f'status {status}'
                return Result('crash', f'Python ended before this had ({cause}).')
    process.kill()
    process.wait()
    return Result('timeout', f'It did not end within {watch.limit} s.')


def run_all(request: Request, results: Results) -> Progress:
    """Returns how far the last run came."""
    n_planned = None
    while True:
        done = results.list_done()
        progress = results.read_journal(run_once(request, done), open_counters().take())
        remaining = [name for name in progress.plan or [] if name not in results.tests]

        # A name that changes from run to run would be due for ever.
        is_stuck = (len(results.list_done()) == len(done)
                    or (progress.plan is not None and len(progress.plan) == n_planned))
        if is_stuck or (not remaining and progress.loading_file is None):
            for name in remaining:
                results.tests[name] = Result('skip', 'The test framework did not run it.')
            return progress
        n_planned = len(progress.plan) if progress.plan is not None else None


def move_to_python_with_pytest() -> None:
    """Starts anew with another python3 on the path, if one has pytest. A Python that a version
    manager has put first often hides the system's."""
    for folder in os.get_exec_path():
        program = os.path.join(folder, 'python3')
        if os.access(program, os.X_OK) and subprocess.run(
                [program, '-c', 'import pytest'], stderr=subprocess.DEVNULL).returncode == 0:
            os.execv(program, [program, '-S', '-E', __file__, '--stay'])


def summarize(results: Results, progress: Progress, elements: Elements) -> dict[str, Any]:
    if progress.error is not None:
        return {'error': progress.error}

    causes = list(results.left_out.values())
    failure = None
    if not results.tests and (causes or progress.plan is None):
        failure = causes[0] if causes else 'not-started'
    missing = [cause for cause in causes if cause.startswith('no-package') and not failure]
    return {'tools': [f'python\n{sys.version.split()[0]}', *progress.tools], 'failure': failure,
            'leftOut': list(results.left_out), 'warnings': elements.warnings + missing,
            'executed': any(results.hits.values())}


def main() -> None:
    request = Request.load()
    ranges = assign_counters(request.root, [] if request.outcomes_only else request.sources)
    os.makedirs(CACHE, exist_ok=True)
    with open(INDEX_PATH, 'wb') as index:
        marshal.dump({'root': request.root, 'origin': request.origin, 'ranges': ranges}, index, 4)
    with open(COUNTERS_PATH, 'wb') as counters:
        counters.write(bytes(1 + sum(count for _, count in ranges.values())))

    # The source is parsed while the tests run.
    results = Results(request)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(run_all, request, results)
        elements = Elements(request.root, ranges)
        write_json(os.path.join(WORK, 'files.json'), {'files': elements.files})
        progress = running.result()

    if progress.error is not None and not request.has_own_python and '--stay' not in sys.argv:
        move_to_python_with_pytest()

    with open(os.path.join(WORK, 'results.jsonl'), 'w', encoding='utf-8') as file:
        file.writelines(json.dumps(row) + '\n' for row in results.list_rows(elements))
    write_json(os.path.join(WORK, 'summary.json'), summarize(results, progress, elements))


if __name__ == '__main__':
    main()
