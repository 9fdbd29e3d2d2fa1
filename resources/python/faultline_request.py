# SPDX-License-Identifier: GPL-3.0-or-later
"""What Faultline asks for, and the files through which the runner's processes talk."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass, field

from faultline_loader import WORK

REQUEST_PATH = os.path.join(WORK, 'request.json')
DONE_PATH = os.path.join(WORK, 'done.json')
JOURNAL_PATH = os.path.join(WORK, 'journal.jsonl')

# The name of the test that stands for a file that does not load ends in this.
SET_UP_TEST = '#initializationError'


def matches_any(patterns: list[str], text: str) -> bool:
    """In a pattern, * is any text."""
    return any(re.fullmatch('.*'.join(map(re.escape, pattern.split('*'))), text, re.S)
               for pattern in patterns)


@dataclass
class Request:
    """Paths are absolute, but for those of the project's files."""

    root: str
    work: str
    origin: str  # the user's own folder of the project
    timeout: int  # in seconds, for one test
    framework: str = ''  # as the settings name it
    script: str = ''  # one that runs unittest
    sources: list[str] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)  # all Python files of the tests
    options: list[str] = field(default_factory=list)
    only: list[str] = field(default_factory=list)  # the only tests to run, if any
    test_files: list[str] = field(default_factory=list)  # the files and folders to run, if any
    include_tests: list[str] = field(default_factory=list)
    exclude_tests: list[str] = field(default_factory=list)
    exclude_files: list[str] = field(default_factory=list)
    raw: bool = False  # a test gets only what runs between its start and its end
    lenient: bool = False  # test files that do not load are left out
    has_own_python: bool = False  # from the settings, or in a virtual environment
    outcomes_only: bool = False

    @classmethod
    def load(cls) -> Request:
        with open(REQUEST_PATH, encoding='utf-8') as file:
            return cls(**{re.sub('(?=[A-Z])', '_', name).lower(): value
                          for name, value in json.load(file).items()})
