# SPDX-License-Identifier: GPL-3.0-or-later
"""A bug's Timeline, Compare and Tests views."""

import csv
import re

import scenario
import tap
from driver import Faultline


def open_view(view):
    scenario.make_study()
    return Faultline('study', '--bug', 'Calc-1', '--view', view)


def test_timeline_shows_the_finding_and_the_diff():
    with open_view('timeline') as app:
        app.see('testMax was changed in the fix, 10 days after the report.', scenario.FIX_MESSAGE,
                scenario.NEW_ASSERTION)
        app.click_at(app.find('Timeline', 'image'), 2, 2)
        app.press('Left')
        app.see('https://example.org/1', without=[scenario.NEW_ASSERTION])


def test_timeline_shows_what_changed_beneath_a_test():
    for day, limit in (('2020-01-01', 1), ('2020-03-11', 2)):
        scenario.commit(day, 'Set the limit', {
            'test/T.java': f'class T {{\n  int LIMIT = {limit};\n  void t() {{ f(LIMIT); }}\n}}\n'})
    scenario.cli('add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01T12:00 '
                 '--test T::t')
    scenario.cli('mine study')
    with Faultline('study', '--bug', 'Calc-1', '--view', 'timeline') as app:
        app.see('What it depends on was changed in the fix, 10 days after the report: T.LIMIT.',
                'test/T.java:2', 'int LIMIT = 1;', 'int LIMIT = 2;')


def test_compare_shows_the_picked_versions_and_exports_them():
    with open_view('compare') as app:
        app.see('Rank 2 of 6\n', 'No test failed\n', scenario.PATCHED_LINE + '\n',
                scenario.PARENT_LINE + '\n    return a;')
        app.activate('Ranks')
        app.see('Rank 2 of 6\n2 of 6 tests fail.\ntestMax, testBoth\n',
                'No test failed\nAll 2 tests pass')
        app.pick('Second Version', 'vBlind')
        app.see('Rank 2 of 6\n', 'Rank 1 of 6\n1 of 3 tests fails.', without=['No test failed'])
        text = scenario.run('pdftotext', app.export('compare.pdf'), '-')
        assert 'Rank 2 of 6' in text and 'Rank 1 of 6' in text, text


def test_a_stack_trace_links_to_the_source():
    with open_view('tests') as app:
        app.see(scenario.FAILURE, 'It ran 3 lines')
        app.expect_line(5)
        trace = app.find(re.compile('AssertionError'), 'label')
        source = app.find('Source', 'text')
        app.click_along(trace, [(x, 8) for x in range(0, trace.box.width, 60)],
                        lambda: source.caret_line == 11, 'the link to line 11')


def test_unticking_a_test_reranks():
    with open_view('tests') as app:
        app.see('The fault ranks 2 of 6.')
        # Line 5 is then at 2 / sqrt(2 × 3), above the 0.707 of lines 4 and 10.
        app.click('CalcTest#testLess', 'check box')
        app.see('The fault ranks 1 of 6.')
        app.activate('Tick All Tests')
        app.see('The fault ranks 2 of 6.')


def test_the_tests_are_exported_as_a_table():
    with open_view('tests') as app:
        app.see('It ran 3 lines')
        rows = list(csv.reader(app.export('tests.csv').read_text().splitlines()))[1:]
        assert sorted(row[0] for row in rows) == sorted(
            f'org.demo.CalcTest#{name}' for name in scenario.VD4J), rows


tap.main(globals())
