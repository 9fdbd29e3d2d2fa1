#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""flitsr.py PROGRAM SPECTRUM.tcm…

Ranks each spectrum by FLITSR and FLITSR*, with Faultline and with PROGRAM, which is the tool of the
technique's authors. Exits 1 unless the rankings are the same and Faultline is 20 times as fast.
"""

import itertools
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from command_line import read_rows

LEAST_RATIO = 20
OPTIONS = {'flitsr': [], 'flitsr-star': ['--multi']}

# A ranking is a list of ties, and a tie is a list of names.
Ranking = list[list[str]]


def number_elements(path: str, folder: str) -> str:
    """Copies the spectrum with a plain name for each column. Faultline would take the columns of
    one line as one element, and the tool would not."""
    tests, names, rest = re.split(r'(?<=#uuts\n)(.*?\n)(?=\n)', Path(path).read_text(), maxsplit=1,
                                  flags=re.S)
    copy = Path(folder, Path(path).name)
    copy.write_text(tests + ''.join(f'e{i}\n' for i in range(names.count('\n'))) + rest)
    return str(copy)


def group_ties(scored: list[tuple[str, str]]) -> Ranking:
    return [sorted(name for _, name in tie)
            for _, tie in itertools.groupby(scored, key=lambda pair: pair[0])]


def rank_with_tool(program: str, technique: str, path: str) -> Ranking:
    text = subprocess.run([program, *OPTIONS[technique], path], capture_output=True, text=True,
                          check=True).stdout
    scored = []
    for score, names in re.findall(r'^Faulty grouping: (\S+) \[\n(.*?)^\]', text, re.M | re.S):
        # A basis has whole numbers near 2 ** 64, which a float cannot tell apart.
        key = score if score.isdigit() else f'{float(score):.10g}'
        scored += [(key, name) for name in names.split()]
    return group_ties(scored)


def rank_with_faultline(technique: str, path: str) -> Ranking:
    rows = read_rows('rank', path, '--formula', technique)
    return group_ties([(row['rank'], row['name']) for row in rows])


def measure(rank: Callable[..., Ranking], *arguments: str) -> tuple[Ranking, float]:
    start = time.perf_counter()
    return rank(*arguments), time.perf_counter() - start


def main(program: str, paths: list[str]) -> int:
    is_met = True
    for technique in OPTIONS:
        our_total = their_total = 0.0
        for path in paths:
            theirs, their_time = measure(rank_with_tool, program, technique, path)
            ours, our_time = measure(rank_with_faultline, technique, path)
            print(f'{technique:12} {Path(path).stem:20} {their_time:8.2f} s {our_time:6.3f} s  '
                  + ('same' if ours == theirs else 'DIFFERENT'), flush=True)
            is_met &= ours == theirs
            our_total += our_time
            their_total += their_time
        print(f'{technique}: {their_total / our_total:.0f} times as fast (at least {LEAST_RATIO})')
        is_met &= their_total >= LEAST_RATIO * our_total
    return 0 if is_met else 1


if __name__ == '__main__':
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1], [number_elements(path, scratch) for path in sys.argv[2:]]))
