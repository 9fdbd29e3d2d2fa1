#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""experiment.py ROWS [STUDY PROJECT [BUG…]]

With a study in which PROJECT's bugs of patterns 3 and 4 are collected, it writes their rows into
the CSV file ROWS, or only those of each BUG, and keeps the other rows. Without a study, it prints
the paper's Tables 5 to 7 from ROWS, as Markdown.
"""

import csv
import sys
from pathlib import Path
from statistics import fmean

from command_line import read_rows

FORMULAS = {'ochiai': 'Ochiai', 'tarantula': 'Tarantula', 'dstar': 'DStar', 'barinel': 'Barinel'}
VERSIONS = {'vbuggy': 'vBuggy', 'vd4j': 'vD4J'}

# The paper's Tables 5 and 6: Top-1/3/5, MFR and MAR, for vBuggy and then for vD4J.
PUBLISHED_RANKS = {
    ('3', 'ochiai'): (('3/3/3', 2965, 3254), ('49/64/70', 714, 1214)),
    ('3', 'tarantula'): (('4/4/4', 2988, 3244), ('47/62/66', 705, 1238)),
    ('3', 'dstar'): (('10/11/15', 2827, 3231), ('29/39/44', 273, 461)),
    ('3', 'barinel'): (('3/3/3', 2954, 3282), ('45/60/65', 781, 1208)),
    ('4', 'ochiai'): (('2/2/6', 2097, 2561), ('10/18/26', 855, 1264)),
    ('4', 'tarantula'): (('2/2/6', 2100, 2587), ('12/17/28', 851, 1254)),
    ('4', 'dstar'): (('2/2/5', 2073, 2553), ('10/16/23', 829, 1309)),
    ('4', 'barinel'): (('2/2/5', 2075, 2564), ('9/17/28', 888, 1389)),
}
PUBLISHED_BUGS = {'3': 118, '4': 105}

# Its Table 7: the bugs of patterns 3 and 4 on which no test fails, and those on which one does.
PUBLISHED_FAILURES = {
    'Cli': ('0 / 2', '9 / 6'), 'Closure': ('11 / 3', '32 / 47'), 'Codec': ('1 / 0', '3 / 1'),
    'Compress': ('1 / 2', '8 / 3'), 'Csv': ('1 / 0', '1 / 0'), 'Gson': ('1 / 6', '1 / 1'),
    'JacksonCore': ('2 / 3', '1 / 1'), 'JacksonDatabind': ('0 / 0', '10 / 7'),
    'JacksonXml': ('1 / 0', '0 / 0'), 'JxPath': ('1 / 0', '0 / 0'), 'Lang': ('0 / 0', '22 / 5'),
    'Math': ('2 / 2', '30 / 2'), 'Mockito': ('1 / 0', '2 / 28'), 'Time': ('0 / 0', '2 / 1'),
    'All': ('22 / 18', '121 / 102'),
}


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


def write_rows(path, study, project, *bugs):
    patterns = {}
    for pattern in '34':
        for row in read_rows('bugs', study, '--project', project, f'--group=pattern-{pattern}'):
            if row['bug'] in bugs or not bugs:
                patterns.setdefault(row['bug'], []).append(pattern)

    rows = [row for row in (load(path) if Path(path).exists() else [])
            if row['bug'] not in patterns]
    rows += [describe_bug(study, bug, own) for bug, own in patterns.items()]
    rows.sort(key=lambda row: (get_project(row), int(row['bug'].rpartition('-')[2])))

    with open(path, 'w', newline='') as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator='\n')
        writer.writeheader()
        writer.writerows(rows)


def print_row(*cells):
    print('|', ' | '.join(map(str, cells)), '|')


def print_heading(*cells):
    print_row(*cells)
    print_row(*['---'] * len(cells))


def print_ranks(rows, pattern):
    """As in the paper, a bug counts if it has a rank in both versions."""
    ranked = [row for row in rows if pattern in row['patterns']
              and row['vbuggy_ochiai_first'] and row['vd4j_ochiai_first']]

    print(f'Faultline compares {len(ranked)} bugs, and the paper {PUBLISHED_BUGS[pattern]}.\n')
    print_heading('Formula', 'Version', 'Top-1/3/5', 'MFR', 'MAR',
                  'Paper: Top-1/3/5', 'Paper: MFR', 'Paper: MAR')
    for formula, title in FORMULAS.items():
        for (version, name), paper in zip(VERSIONS.items(), PUBLISHED_RANKS[pattern, formula]):
            first = [float(row[f'{version}_{formula}_first']) for row in ranked]
            mean = [float(row[f'{version}_{formula}_mean']) for row in ranked]
            top = '/'.join(str(sum(rank <= k for rank in first)) for k in (1, 3, 5))
            print_row(title, name, top, f'{fmean(first):,.0f}', f'{fmean(mean):,.0f}',
                      paper[0], f'{paper[1]:,}', f'{paper[2]:,}')


def count_failures(rows):
    measured = [row for row in rows if row['vbuggy_tests']]
    failing = [row for row in measured if row['vbuggy_failing_with_unrelated'] != '0']
    return (len(measured) - len(failing), len(failing),
            sum(row['vbuggy_trigger_fails'] == '1' for row in measured),
            sum(row['vbuggy_evidence'] == 'ranked' for row in measured))


def print_tables(path):
    rows = load(path)
    for table, pattern in (5, '3'), (6, '4'):
        print(f'## Table {table}: bugs of pattern {pattern}\n')
        print_ranks(rows, pattern)
        print()

    print('## Table 7: failing tests on vBuggy\n')
    print('Each cell has the bugs of pattern 3, and then those of pattern 4.\n')
    print_heading('Project', 'Bugs', 'No test fails', 'A test fails', 'A triggering test fails',
                  'The bug is detected', 'Paper: no test fails', 'Paper: a test fails')
    for project in [*dict.fromkeys(map(get_project, rows)), 'All']:
        own = [row for row in rows if project in (get_project(row), 'All')]
        by_pattern = [count_failures([row for row in own if pattern in row['patterns']])
                      for pattern in '34']
        print_row(project, len(own), *(f'{three} / {four}' for three, four in zip(*by_pattern)),
                  *PUBLISHED_FAILURES.get(project, ('', '')))


if __name__ == '__main__':
    if len(sys.argv) in (1, 3):
        sys.exit(__doc__)
    (print_tables if len(sys.argv) == 2 else write_rows)(*sys.argv[1:])
