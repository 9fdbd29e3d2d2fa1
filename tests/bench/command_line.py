# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs faultline-cli for the benchmarks that are written in Python."""

import csv
import io
import os
import subprocess
import sys
from pathlib import Path

CLI = os.environ.get('FAULTLINE_CLI', Path(__file__).parents[2] / '_build/app/faultline-cli')


def run(*words):
    result = subprocess.run([CLI, *words], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return result.stdout


def read_rows(*words):
    return list(csv.DictReader(io.StringIO(run(*words, '--format=csv'))))
