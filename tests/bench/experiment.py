#!/usr/bin/env python3
"""experiment.py ROWS [STUDY PROJECT]

With a study in which PROJECT's bugs of patterns 3 and 4 are collected, it writes their rows into
the CSV file ROWS, and keeps the rows of other projects. Without one, it prints the paper's Tables 5
to 7 from ROWS, as Markdown.
"""

import csv
import sys
from pathlib import Path
from statistics import fmean

from command_line import read_rows

FORMULAS = {'ochiai': 'Ochiai', 'tarantula': 'Tarantula', 'dstar': 'DStar', 'barinel': 'Barinel'}
VERSIONS = {'vbuggy': 'vBuggy', 'vd4j': 'vD4J'}


def describe_bug(study, bug, patterns):
    selection = study, '--bug', bug
    versions = '--version=vd4j', '--version=vbuggy'
    kept = read_rows('compare', *selection, *versions, '--per-bug', '--unrelated=keep')
    dropped = read_rows('compare', *selection, *versions, '--per-bug', '--formula=ochiai')
    counts = read_rows('compare', *selection, '--by-project', '--unrelated=keep')[0]
    row = {'bug': bug, 'patterns': ';'.join(patterns)}

    for result in dropped:
        version = result['version']
        row[f'{version}_evidence'] = result['evidence']
        row[f'{version}_lines'] = result['elements']
        row[f'{version}_tests'] = result['tests']
        row[f'{version}_failing'] = result['failing']
    row['vbuggy_ochiai_first_without_unrelated'] = dropped[1]['first_rank']
    row['vbuggy_trigger_fails'] = counts['trigger_failing']

    for result in kept:
        prefix = f'{result["version"]}_{result["formula"]}'
        if result['version'] == 'vbuggy':
            row['vbuggy_evidence_with_unrelated'] = result['evidence']
            row['vbuggy_failing_with_unrelated'] = result['failing']
        row[f'{prefix}_first'] = result['first_rank']
        row[f'{prefix}_mean'] = result['mean_rank'] and f'{float(result["mean_rank"]):.2f}'
    return row


def get_project(row):
    return row['bug'].rpartition('-')[0]


def load(path):
    with open(path, newline='') as file:
        return list(csv.DictReader(file))


def write_rows(path, study, project):
    patterns = {}
    for pattern in '34':
        for row in read_rows('bugs', study, '--project', project, f'--group=pattern-{pattern}'):
            patterns.setdefault(row['bug'], []).append(pattern)

    rows = [row for row in (load(path) if Path(path).exists() else [])
            if get_project(row) != project]
    rows += [describe_bug(study, bug, own) for bug, own in patterns.items()]
    rows.sort(key=lambda row: (get_project(row), int(row['bug'].rpartition('-')[2])))

    with open(path, 'w', newline='') as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator='\n')
        writer.writeheader()
        writer.writerows(rows)


def print_row(*cells):
    print('|', ' | '.join(map(str, cells)), '|')


def print_ranks(rows):
    """As in the paper, a bug counts if it has a rank in both versions."""
    ranked = [row for row in rows if row['vbuggy_ochiai_first'] and row['vd4j_ochiai_first']]
    for formula, title in FORMULAS.items():
        for version, name in VERSIONS.items():
            first = [float(row[f'{version}_{formula}_first']) for row in ranked]
            mean = [float(row[f'{version}_{formula}_mean']) for row in ranked]
            print_row(title, name, len(ranked), *(sum(r <= k for r in first) for k in (1, 3, 5)),
                      f'{fmean(first):,.0f}', f'{fmean(mean):,.0f}')


def count_failures(rows):
    measured = [row for row in rows if row['vbuggy_tests']]
    failing = [row for row in measured if row['vbuggy_failing_with_unrelated'] != '0']
    return (len(measured) - len(failing), len(failing),
            sum(row['vbuggy_trigger_fails'] == '1' for row in measured),
            sum(row['vbuggy_evidence'] == 'ranked' for row in measured))


def print_tables(path):
    rows = load(path)
    for table, pattern in (5, '3'), (6, '4'):
        print(f'\nTable {table}')
        print_ranks([row for row in rows if pattern in row['patterns']])

    print('\nTable 7: bugs, and then for patterns 3 and 4 those on which no test fails, '
          'any does, a triggering test does, and the bug is detected')
    for project in [*dict.fromkeys(map(get_project, rows)), 'All']:
        own = [row for row in rows if project in (get_project(row), 'All')]
        by_pattern = [count_failures([row for row in own if pattern in row['patterns']])
                      for pattern in '34']
        print_row(project, len(own), *(f'{three} / {four}' for three, four in zip(*by_pattern)))


if __name__ == '__main__':
    if len(sys.argv) not in (2, 4):
        sys.exit(__doc__)
    (print_tables if len(sys.argv) == 2 else write_rows)(*sys.argv[1:])
