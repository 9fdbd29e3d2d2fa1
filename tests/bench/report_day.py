#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""report_day.py STUDY CORPUS

Compares the study's vBuggy spectra with those that other people made with GZoltar, in the corpus's
folder report-day. Exits 1 unless Faultline sees 98% of the lines that GZoltar saw executed.
"""

import re
import sys
import tempfile
from pathlib import Path

from command_line import run

LEAST_SHARE = 0.98


def read_executed_lines(folder):
    """Each test's executed lines, each as its package, its outermost class and its number."""
    names = (folder / 'spectra.csv').read_text().splitlines()[1:]
    lines = [re.sub(r'^([^$#]*\$[^$#]*).*:', r'\1:', name) for name in names]
    executed = {}

    with (folder / 'matrix.txt').open() as matrix:
        rows = (folder / 'tests.csv').read_text(errors='replace').splitlines()[1:]
        for row, bits in zip(rows, matrix):
            test = re.split(r',(?:PASS|FAIL),', row)[0]
            executed.setdefault(test, set()).update(
                lines[match.start() // 2] for match in re.finditer('1', bits))
    return executed


def compare(study, archive, scratch):
    """Returns how many lines GZoltar saw executed, and how many of those Faultline saw."""
    bug = archive.name.removesuffix('.tar.xz')
    for spectrum, folder in ([archive], 'theirs'), ([study, '-b', bug, '--version=vbuggy'], 'ours'):
        run('convert', *spectrum, '--to=gzoltar', '-o', scratch / bug / folder)

    theirs = read_executed_lines(scratch / bug / 'theirs')
    ours = read_executed_lines(scratch / bug / 'ours')
    expected = set().union(*theirs.values())
    seen = expected & set().union(*ours.values())
    common = theirs.keys() & ours.keys()
    by_test = (sum(len(theirs[test] & ours[test]) for test in common)
               / sum(len(theirs[test]) for test in common))

    print(f'{bug}: {len(seen)} of {len(expected)} lines ({len(seen) / len(expected):.1%}); '
          f'{by_test:.1%} test by test, in {len(common)} of {len(theirs)} tests')
    return len(expected), len(seen)


def main(study, corpus):
    with tempfile.TemporaryDirectory() as scratch:
        counts = [compare(study, archive, Path(scratch))
                  for archive in sorted(Path(corpus, 'report-day').glob('*.tar.xz'))]

    expected, seen = map(sum, zip(*counts))
    print(f'All: {seen} of {expected} lines ({seen / expected:.1%})')
    return 0 if seen >= LEAST_SHARE * expected else 1


if __name__ == '__main__':
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
