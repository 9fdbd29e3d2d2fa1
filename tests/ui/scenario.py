# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the repositories, spectra and studies that the tests open.

Calc-1 is the bug of tests/support/scenario.h with more tests, so that formulas disagree on it.
Calc.max is wrong on line 5. The report is of 2020-03-01 at noon, and testMax gains the assertion
that shows the bug in the fix, ten days later. In vD4J:

    line        4  5  6  9  10 11
    testMax     x  x  .  x  .  .   fails
    testBoth    .  x  .  .  x  .   fails
    testLess    .  x  x  .  .  .   passes
    testMore    .  x  x  .  .  .   passes
    testAbs     .  .  x  x  .  x   passes
    testZero    .  .  .  x  .  x   passes

Ochiai is ef / sqrt(2 (ef + ep)): 0.707 for lines 4, 5 and 10, and 0.408 for line 9.
Barinel is ef / (ef + ep): 1 for lines 4 and 10, 0.5 for line 5, and 0.333 for line 9.
In vBuggy every test passes. In vBlind only testMax fails, and it alone runs line 5.
"""

import csv
import os
import pathlib
import shlex
import subprocess

SOURCE = 'src/main/java/org/demo/Calc.java'
TEST = 'src/test/java/org/demo/CalcTest.java'
MARKUP = '<b>&amp;'
PARENT_LINE = '      return a;'
PATCHED_LINE = f'      return a; // {MARKUP}'
FIXED_LINE = '      return b;'
NEW_ASSERTION = '    assertEquals(2, Calc.max(1, 2));'
FIX_MESSAGE = f'Mend {MARKUP} test it'
FAILURE = f'java.lang.AssertionError: {MARKUP}'

LINES = {4: 'max(int,int)', 5: 'max(int,int)', 6: 'max(int,int)',
         9: 'abs(int)', 10: 'abs(int)', 11: 'abs(int)'}
VD4J = {'testMax': ('-', 4, 5, 9), 'testBoth': ('-', 5, 10), 'testLess': ('+', 5, 6),
        'testMore': ('+', 5, 6), 'testAbs': ('+', 6, 9, 11), 'testZero': ('+', 9, 11)}
VBUGGY = {'testMax': ('+', 4, 6), 'testAbs': ('+', 9, 10)}
VBLIND = {'testMax': ('-', 4, 5), 'testAbs': ('+', 4, 9, 10), 'testZero': ('+', 9, 11)}


def run(*command, **variables):
    done = subprocess.run(command, env=dict(os.environ, **variables), text=True,
                          capture_output=True)
    assert done.returncode == 0, f'{command}: {done.stderr}'
    return done.stdout


def cli(arguments):
    return run(os.environ['FAULTLINE_CLI'], *shlex.split(arguments))


def refusal(arguments):
    """Returns the message of a command that fails, without the program's name."""
    done = subprocess.run([os.environ['FAULTLINE_CLI'], *shlex.split(arguments)], text=True,
                          capture_output=True)
    assert done.returncode != 0, f'{arguments} did not fail'
    return done.stderr.splitlines()[-1].split(': ', 1)[1]


def table(arguments):
    return list(csv.DictReader(cli(f'{arguments} --format csv').splitlines()))


def write(path, text):
    pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(path).write_text(text)


def commit(day, message, files):
    def git(*arguments):
        return run('env', '-u', 'GIT_DIR', '-u', 'GIT_INDEX_FILE', 'git', '-C', 'repo',
                   '-c', 'user.name=Tester', '-c', 'user.email=tester@example.org', *arguments,
                   GIT_CONFIG_NOSYSTEM='1', GIT_AUTHOR_DATE=f'{day}T12:00:00Z',
                   GIT_COMMITTER_DATE=f'{day}T12:00:00Z')

    for path, text in files.items():
        write(f'repo/{path}', text)
    git('init', '-q')
    git('add', '-A')
    git('commit', '-q', '-m', message)
    return git('rev-parse', 'HEAD').strip()


def source(line):
    return ('package org.demo;\nclass Calc {\n  static int max(int a, int b) {\n    if (a < b)\n'
            f'{line}\n    return a;\n  }}\n'
            '  static int abs(int a) {\n    if (a < 0)\n      return -a;\n    return a;\n  }\n}\n')


def test_source(more):
    return ('package org.demo;\npublic class CalcTest extends junit.framework.TestCase {\n'
            f'  public void testMax() {{\n    assertEquals(2, Calc.max(2, 1));\n{more}  }}\n'
            '  public void testAbs() {\n    assertEquals(1, Calc.abs(-1));\n  }\n}\n')


def make_repository():
    """Returns the ids of the first commit and of the fix."""
    return (commit('2020-01-01', 'Add Calc', {SOURCE: source(PARENT_LINE), TEST: test_source('')}),
            commit('2020-03-11', FIX_MESSAGE,
                   {SOURCE: source(FIXED_LINE), TEST: test_source(NEW_ASSERTION + '\n')}))


def write_spectrum(folder, tests):
    write(f'{folder}/spectra.csv', 'name\n' + ''.join(
        f'org.demo$Calc#{method}:{line}\n' for line, method in LINES.items()))
    write(f'{folder}/matrix.txt', ''.join(
        ''.join(f'{int(line in ran)} ' for line in LINES) + f'{sign}\n'
        for sign, *ran in tests.values()))
    write(f'{folder}/tests.csv', 'name,outcome,runtime,stacktrace\n' + ''.join(
        f'org.demo.CalcTest#{name},' + ('PASS,1000,\n' if sign == '+' else
                                        f'FAIL,1000,{FAILURE} at org.demo.Calc.abs(Calc.java:11)\n')
        for name, (sign, *_) in tests.items()))
    write(f'{folder}/faults.csv', f'file,line,kind\n{SOURCE},5,changed\n')


def write_benchmarks(first, fix):
    """The patch puts in a fault with other text than the fix's parent has."""
    report = '2020-03-01 12:00:00,2020-03-20 12:00:00'
    write('replication/fault_triggering_tests.csv',
          'project,bugid,test,test_method,pattern,datetime_modified,commit_modified,'
          'report_creation,report_resolution,report_url\n'
          "Calc,1,CalcTest,testMax,3,\"[Timestamp('2020-03-11 12:00:00+0000', tz='UTC'), "
          f"Timestamp('2020-01-01 12:00:00+0000', tz='UTC')]\",\"['{fix}', '{first}']\","
          f'{report},https://example.org/1\n')
    write('replication/timeline/bug_report.csv',
          ',project,id,report_creation,report_resolution,revision_id_fixed,report_url\n'
          f'0,Calc,1,{report},{fix},https://example.org/1\n')
    write('replication/timeline/bug_fix.csv',
          f'id,bug_fix,commit,proj\n1,2020-03-11 12:00:00 +0000,{fix},Calc\n')

    project = 'defects4j/framework/projects/Calc'
    write(f'{project}/active-bugs.csv',
          'bug.id,revision.id.buggy,revision.id.fixed,report.id,report.url\n'
          f'1,{first},{fix},1,https://example.org/1\n')
    write(f'{project}/trigger_tests/1', '--- org.demo.CalcTest::testMax\n')
    write(f'{project}/patches/1.src.patch',
          f'--- a/{SOURCE}\n+++ b/{SOURCE}\n@@ -4,3 +4,3 @@\n     if (a < b)\n'
          f'-{FIXED_LINE}\n+{PATCHED_LINE}\n     return a;\n')


def make_inputs():
    first, fix = make_repository()
    write_benchmarks(first, fix)
    write_spectrum('vd4j', VD4J)
    write_spectrum('vbuggy', VBUGGY)
    write_spectrum('vblind', VBLIND)
    write('vd4j/commit.txt', fix)


def make_study(folder='study'):
    make_inputs()
    cli(f"import replication '{folder}' --from replication")
    cli(f"import defects4j '{folder}' --from defects4j --project Calc --repo repo")
    for version in ('vd4j', 'vbuggy', 'vblind'):
        cli(f"attach '{folder}' --bug Calc-1 --version {version} {version}")
    cli(f"mine '{folder}'")


def make_three_bugs():
    """Calc-1's test is changed in the fix (pattern 3), Calc-2's is untouched (4), and Calc-3's is
    written after the report (1)."""
    make_repository()
    for name, test, reported in (('Calc-1', 'testMax', '2020-03-01'),
                                 ('Calc-2', 'testAbs', '2020-03-01'),
                                 ('Calc-3', 'testAbs', '2019-12-01')):
        cli(f'add study --bug {name} --repo repo --fix HEAD --reported {reported}T12:00 '
            f'--test CalcTest::{test}')
    cli('mine study')
