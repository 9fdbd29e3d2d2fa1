# SPDX-License-Identifier: GPL-3.0-or-later
"""Follows unittest, whichever program starts it."""

from __future__ import annotations

import os
import runpy
import sys
import unittest
from functools import partial
from typing import Any, Callable

from faultline_recorder import NOBODY, Recorder
from faultline_traces import describe_error


class Follower:
    """Follows one run of a suite. Suites that its tests run in turn have other results."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.names: dict[int, str] = {}  # by the id of each test that is due
        self.result: Any = None
        self.is_open = False
        self.outcome, self.trace = 'pass', ''
        self.set_up = NOBODY  # the owner of the set-up that is running
        self.failed_set_ups: dict[str, tuple[str, str]] = {}

    def name_test(self, test: Any) -> str:
        path = getattr(sys.modules.get(type(test).__module__), '__file__', None)
        file = self.recorder.loader.name_file(path) if path else None
        if file is None:
            return '::'.join(test.id().rsplit('.', 1))
        return f'{file}::{type(test).__qualname__.replace(".", "::")}::{test._testMethodName}'

    def note_failed_import(self, test: Any) -> None:
        """unittest has only the module's name, and the error as text."""
        tail = '/' + test._testMethodName.replace('.', '/')
        file = next((path for path in self.recorder.request.tests
                     if f'/{path}'.endswith((f'{tail}.py', f'{tail}/__init__.py'))), tail[1:])
        text = str(test._exception).strip()
        if self.recorder.wants_file(file):
            self.recorder.note_broken_file(file, f'{text.splitlines()[-1]}\n{text}')

    def is_due(self, test: Any) -> bool:
        if isinstance(test, unittest.TestSuite):
            setattr(test, '_tests', list(filter(self.is_due, test)))
            return True
        if type(test).__name__ == '_FailedTest':
            self.note_failed_import(test)
            return False

        name = self.name_test(test)
        unique = self.recorder.enrol(name)
        if unique is not None and self.recorder.wants_file(name.partition('::')[0]):
            self.names[id(test)] = unique
        return id(test) in self.names

    def note(self, outcome: str, trace: str = '') -> None:
        if self.set_up != NOBODY:
            self.failed_set_ups.setdefault(self.set_up, (outcome, trace))
        elif self.outcome != 'fail':
            self.outcome, self.trace = outcome, trace

    def watch(self, result: Any) -> Any:
        def note_error(test: Any, *details: Any) -> None:
            if details[-1] is not None:
                self.note('fail', describe_error(details[-1][1]))

        def note_skip(test: Any, reason: Any) -> None:
            if type(test).__name__ != '_SubTest':
                self.note('skip')

        def listen(name: str, listener: Callable[..., None]) -> None:
            tell = getattr(result, name)

            def tell_both(*details: Any) -> None:
                listener(*details)
                tell(*details)

            setattr(result, name, tell_both)

        for name in 'addError', 'addFailure', 'addSubTest':
            listen(name, note_error)
        for name in 'addSkip', 'addExpectedFailure':
            listen(name, note_skip)
        listen('addUnexpectedSuccess', lambda test: self.note('fail', 'Unexpected success'))
        self.result = result
        return result

    def move_on(self, test: Any, tear_down: Callable[[], None]) -> None:
        """A suite tears down the last class before each test, and at its end."""
        with self.recorder.running(NOBODY):
            tear_down()
        if self.is_open:
            self.recorder.close(self.outcome, self.trace)
        self.is_open = test is not None
        if self.is_open:
            self.outcome, self.trace = 'pass', ''
            self.recorder.open(self.names.get(id(test)) or self.name_test(test))

    def prepare(self, owner: str, set_up: Callable[[], None]) -> None:
        """A set-up counts for each test that it serves, and so does its failure."""
        self.recorder.use(owner)
        self.set_up = owner
        with self.recorder.running(owner):
            set_up()
        self.set_up = NOBODY
        if owner in self.failed_set_ups:
            self.note(*self.failed_set_ups[owner])

    def intercept(self, name: str, handle: Callable[[Any, Callable[[], None]], None]) -> None:
        step = getattr(unittest.TestSuite, name)

        def take_step(suite: Any, test: Any, result: Any) -> None:
            if result is self.result:
                handle(test, partial(step, suite, test, result))
            else:
                step(suite, test, result)

        setattr(unittest.TestSuite, name, take_step)

    def install(self) -> None:
        run_suite = unittest.TextTestRunner.run

        def run(runner: Any, suite: Any) -> Any:
            setattr(unittest.TextTestRunner, 'run', run_suite)
            make_result = runner._makeResult
            runner._makeResult = lambda: self.watch(make_result())
            runner.failfast = False
            self.is_due(suite)
            self.recorder.write('plan', list(self.names.values()))
            return run_suite(runner, suite)

        setattr(unittest.TextTestRunner, 'run', run)
        self.intercept('_tearDownPreviousClass', self.move_on)
        self.intercept('_handleModuleFixture', lambda test, step: self.prepare(
            f'set-up:{type(test).__module__}', step))
        self.intercept('_handleClassSetUp', lambda test, step: self.prepare(
            f'set-up:{type(test).__module__}:{type(test).__qualname__}', step))


def list_modules(recorder: Recorder, test_files: list[str]) -> list[str]:
    """The files that unittest would discover, also in folders that are no packages."""
    root = recorder.request.root
    chosen = [os.path.abspath(path) for path in test_files] or [os.getcwd()]
    paths = [os.path.join(root, file) for file in recorder.request.tests]
    return [path for path in paths
            if path in chosen or (os.path.basename(path).startswith('test')
                                  and path.startswith(tuple(f'{folder}/' for folder in chosen)))]


def load_suite(recorder: Recorder, test_files: list[str]) -> unittest.TestSuite:
    """Imports each file from the folder above its outermost package, as discovery does."""
    suite = unittest.TestSuite()
    for path in list_modules(recorder, test_files):
        file = os.path.relpath(path, recorder.request.root)
        if not recorder.wants_file(file):
            continue
        folder = os.path.dirname(path)
        while os.path.exists(os.path.join(folder, '__init__.py')):
            folder = os.path.dirname(folder)
        if folder not in sys.path:
            sys.path.insert(0, folder)

        name = os.path.relpath(path, folder)[:-len('.py')].replace('/', '.')
        recorder.write('load', file)
        try:
            __import__(name)
            suite.addTest(unittest.defaultTestLoader.loadTestsFromModule(sys.modules[name]))
        except unittest.SkipTest:
            pass
        except Exception as error:
            recorder.note_broken_file(file, describe_error(error))
        recorder.write('load', None)
    return suite


def run(recorder: Recorder, test_files: list[str], script: list[str]) -> None:
    """A script that runs unittest comes with its own arguments."""
    recorder.write('tool', 'unittest', sys.version.split()[0])
    Follower(recorder).install()
    if script:
        sys.argv = [*script, *recorder.request.options]
        sys.path.insert(0, os.path.dirname(os.path.abspath(script[0])))
        runpy.run_path(script[0], run_name='__main__')
    elif recorder.request.options:
        unittest.main(None, argv=['unittest', *recorder.request.options], exit=False)
    else:
        unittest.TextTestRunner(verbosity=2).run(load_suite(recorder, test_files))
