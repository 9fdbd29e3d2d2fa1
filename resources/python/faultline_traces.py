# SPDX-License-Identifier: GPL-3.0-or-later
"""Puts an error into words, with its message first and then its frames."""

from __future__ import annotations

import traceback

from faultline_loader import WORK

FOREIGN_FRAMES = (WORK, '/_pytest/', '/pluggy/', '/unittest/', '<frozen ')


def describe_error(error: BaseException) -> str:
    """The lines of a frame's source are left out, since reading them can start a test's mocks."""
    lines = traceback.format_exception_only(type(error), error)

    # A syntax error's place comes before its message.
    message = ''.join(sorted(lines, key=lambda line: line.startswith(' ')))
    frames = [f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}\n'
              for frame, line in traceback.walk_tb(error.__traceback__)
              if not any(part in frame.f_code.co_filename for part in FOREIGN_FRAMES)]
    return ''.join([message, 'Traceback (most recent call last):\n', *frames]).rstrip()
