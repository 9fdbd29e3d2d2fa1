# SPDX-License-Identifier: GPL-3.0-or-later
"""The plugin that follows pytest."""

from __future__ import annotations

import os
from fnmatch import fnmatch
from typing import Any, Callable, Generator, TypeVar

import pytest
from _pytest.assertion.rewrite import AssertionRewritingHook

from faultline_recorder import NOBODY, Recorder
from faultline_traces import describe_error

Wrapper = Generator[None, Any, None]
Hook = TypeVar('Hook', bound=Callable[..., Wrapper])

# One process runs all the tests, and nothing else measures them.
FORCED_OPTIONS = {'maxfail': 0, 'numprocesses': 0, 'dist': 'no', 'tx': [], 'looponfail': False,
                  'usepdb': False, 'stepwise': False, 'lf': False, 'no_cov': True,
                  'continue_on_collection_errors': True}


def wrapper(hook: Hook) -> Hook:
    """Has a hook run around those of all other plugins."""
    pytest.hookimpl(hookwrapper=True, tryfirst=True)(hook)
    return hook


def get_path(node: Any) -> str:
    return str(getattr(node, 'path', None) or node.fspath)


class Plugin:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.names: dict[int, str] = {}  # by the id of each test that is due
        self.set_ups: dict[Any, str] = {}  # the owner for each shared fixture that is set up
        self.tear_downs: dict[Any, Any] = {}
        self.outcome, self.trace, self.is_flaky = 'pass', '', False
        self.error = ''

    def name_file(self, node: Any) -> str:
        return os.path.relpath(get_path(node), self.recorder.request.root)

    @wrapper
    def pytest_load_initial_conftests(self, early_config: Any) -> Wrapper:
        early_config.known_args_namespace.no_cov = True
        yield

    @wrapper
    def pytest_cmdline_main(self, config: Any) -> Wrapper:
        for name, value in FORCED_OPTIONS.items():
            if hasattr(config.option, name):
                setattr(config.option, name, value)
        yield

    def pytest_configure(self, config: Any) -> None:
        """A project that was written for unittest or nose can have files such as tests_a.py."""
        patterns = config.getini('python_files')
        if not any(fnmatch(path, f'*/{pattern}') or fnmatch(path, pattern)
                   for path in self.recorder.request.tests for pattern in patterns):
            config.addinivalue_line('python_files', 'test*.py')

    @wrapper
    def pytest_make_collect_report(self, collector: Any) -> Wrapper:
        if not isinstance(collector, (pytest.File, pytest.Class)):
            yield
            return

        file = self.name_file(collector)
        if not self.recorder.wants_file(file):
            setattr(collector, 'collect', list)
        with self.recorder.running(f'import:{file}'):
            self.recorder.write('load', file)
            yield
        self.recorder.write('load', None)

    def pytest_exception_interact(self, node: Any, call: Any, report: Any) -> None:
        if report.when == 'collect':
            error = call.excinfo.value
            self.recorder.note_broken_file(self.name_file(node), describe_error(
                error.__cause__ or error.__context__ or error
                if isinstance(error, pytest.Collector.CollectError) else error))

    @wrapper
    def pytest_collection_modifyitems(self, items: list[Any]) -> Wrapper:
        yield
        for item in items:
            name = self.recorder.enrol(f'{self.name_file(item)}::{item.nodeid.partition("::")[2]}')
            if name is not None:
                self.names[id(item)] = name
        items[:] = [item for item in items if id(item) in self.names]
        self.recorder.write('plan', list(self.names.values()))

    @wrapper
    def pytest_runtest_protocol(self, item: Any) -> Wrapper:
        self.outcome, self.trace, self.is_flaky = 'pass', '', False
        self.recorder.open(self.names.get(id(item), item.nodeid))
        ending = yield
        if ending.excinfo is not None:
            self.outcome, self.trace = 'crash', describe_error(ending.excinfo[1])
        self.recorder.close(self.outcome, self.trace, self.is_flaky and self.outcome == 'pass')

    @wrapper
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Wrapper:
        """A fixture that tests share counts for each that uses it, and its tear-down for none."""
        if request.scope == 'function':
            yield
            return

        self.set_ups[fixturedef] = f'set-up:{fixturedef.argname} for {self.recorder.owners[0]}'
        self.recorder.use(self.set_ups[fixturedef])
        with self.recorder.running(self.set_ups[fixturedef]):
            yield

        # The finalizer that is added last runs first.
        self.tear_downs[fixturedef] = self.recorder.running(NOBODY)
        request.addfinalizer(self.tear_downs[fixturedef].__enter__)

    def pytest_fixture_post_finalizer(self, fixturedef: Any) -> None:
        self.set_ups.pop(fixturedef, None)
        if fixturedef in self.tear_downs:
            self.tear_downs.pop(fixturedef).__exit__(None, None, None)

    @wrapper
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Wrapper:
        if call.when != 'teardown':
            used = getattr(getattr(item, '_request', None), 'fixturenames', ())
            for fixture, owner in self.set_ups.items():
                if fixture.argname in used:
                    self.recorder.use(owner)
        report = (yield).get_result()
        if report.failed and call.excinfo is not None:
            self.error = describe_error(call.excinfo.value)

    def pytest_runtest_logreport(self, report: Any) -> None:
        is_subtest = hasattr(report, 'context')
        if report.outcome == 'rerun':
            self.is_flaky = True
        elif report.failed and self.outcome != 'fail':
            self.outcome, self.trace = 'fail', self.error or report.longreprtext
        elif report.skipped and self.outcome == 'pass' and not is_subtest:
            self.outcome = 'skip'
        self.error = ''


def spare_measured_files(recorder: Recorder) -> None:
    """pytest compiles its plugins itself, which would leave a measured one without probes."""
    find = getattr(AssertionRewritingHook, 'find_spec', None)

    def find_spec(*arguments: Any, **options: Any) -> Any:
        spec = find(*arguments, **options) if find is not None else None
        is_measured = spec and recorder.loader.name_file(spec.origin) in recorder.loader.ranges
        return None if is_measured else spec

    if find is not None:
        setattr(AssertionRewritingHook, 'find_spec', find_spec)


def run(recorder: Recorder, test_files: list[str]) -> None:
    recorder.write('tool', 'pytest', pytest.__version__)
    spare_measured_files(recorder)
    pytest.main(['--tb=short', *recorder.request.options, *test_files], plugins=[Plugin(recorder)])
