# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the project's tests once, in the current folder. The supervisor starts this."""

from __future__ import annotations

import os
import re
import sys
from importlib.util import find_spec

from faultline_recorder import Recorder
from faultline_request import Request

PYTEST_STYLE = re.compile(rb'(?m)^((async )?def test|class Test\w*(\((object)?\))?:|import pytest)')


def choose_script(request: Request) -> list[str]:
    """Returns the script that runs unittest, with its first arguments, if the project has one."""
    if request.script:
        return [os.path.join(request.root, request.script)]
    if request.framework != 'pytest' and os.path.exists('manage.py') and find_spec('django'):
        if request.framework == 'unittest' or not find_spec('pytest_django'):
            return ['manage.py', 'test']
    return []


def needs_pytest(request: Request) -> bool:
    """Whether unittest would miss some of the tests."""
    def has_plain_tests(file: str) -> bool:
        with open(os.path.join(request.root, file), 'rb') as source:
            return PYTEST_STYLE.search(source.read()) is not None

    return request.framework == 'pytest' or (
        request.framework != 'unittest' and any(map(has_plain_tests, request.tests)))


def list_test_files(request: Request) -> list[str]:
    """An old version of the project may have none of the files, and then runs all its tests."""
    paths = [os.path.join(request.root, file) for file in request.test_files]
    return [os.path.relpath(path) for path in paths if os.path.exists(path)]


def main() -> None:
    # As with "python -m", the project's folder comes first.
    sys.path[0] = os.getcwd()
    request = Request.load()
    recorder = Recorder(request)
    if not request.outcomes_only:
        recorder.follow_imports()
        recorder.follow_children()

    script = choose_script(request)
    if not script and request.framework != 'unittest' and find_spec('pytest'):
        import faultline_pytest
        faultline_pytest.run(recorder, list_test_files(request))
    elif not script and needs_pytest(request):
        recorder.write('error', f'no-pytest\n{sys.executable}')
    else:
        import faultline_unittest
        faultline_unittest.run(recorder, list_test_files(request), script)
    recorder.write('end')


if __name__ == '__main__':
    main()
