# SPDX-License-Identifier: GPL-3.0-or-later
"""Moving about in two versions side by side."""

import scenario
import tap
from driver import Faultline, xdotool

OTHER = 'src/main/java/org/demo/Other.java'


def other_source(first, second):
    return (f'package org.demo;\nclass Other {{\n  int a = {first};\n  int b = 0;\n'
            f'  int c = {second};\n}}\n')


def make_study():
    """Other.java differs in the code of line 3 and only in the layout of line 5."""
    scenario.make_inputs()
    for version, first, second in (('vbuggy', '1', '3'), ('vd4j', '2', '  3')):
        commit = scenario.commit('2020-04-01', 'Change Other', {
            OTHER: other_source(first, second),
            scenario.SOURCE: scenario.source(scenario.PARENT_LINE)})
        scenario.write(f'{version}/commit.txt', commit)
        with open(f'{version}/spectra.csv', 'a', encoding='utf-8') as elements:
            elements.write('org.demo$Other#Other():3\n')
        with open(f'{version}/matrix.txt', encoding='utf-8') as matrix:
            rows = ''.join(row[:-2] + '0 ' + row[-2:] for row in matrix)
        scenario.write(f'{version}/matrix.txt', rows)
    for bug in ('Calc-1', 'Calc-2'):
        scenario.cli(f'add study --bug {bug} --repo repo --fix HEAD~2 --reported 2020-03-01 '
                     '--test CalcTest::testMax')
        for version in ('vd4j', 'vbuggy', 'vblind'):
            scenario.cli(f'attach study --bug {bug} --version {version} {version}')


def get_line(app):
    return app.find('Source of vD4J', 'text').caret_line


def test_any_file_is_opened_and_its_changes_are_visited():
    make_study()
    with Faultline('study', '--bug', 'Calc-1', '--view', 'compare') as app:
        app.see('static int max')
        app.activate('Open Another File')
        app.find('Search the files')
        xdotool('type', 'Other')
        xdotool('key', 'Return')
        app.until(lambda: 'int a = 1;' in app.find('Source of vBuggy', 'text').text, 'Other.java')
        app.expect(lambda: get_line(app), 3)

        app.activate('Next Change')
        app.see('There is no further change in that direction')
        app.activate('Ignore Layout')
        app.activate('Next Change')
        app.expect(lambda: get_line(app), 5)
        app.press('alt+Up')
        app.expect(lambda: get_line(app), 3)


def test_text_is_found_and_suspects_are_listed():
    scenario.make_study()
    with Faultline('study', '--bug', 'Calc-1', '--view', 'compare') as app:
        app.see('static int max')
        app.press('ctrl+f')
        app.type('return -a')
        app.see('1 of 1')
        app.expect(lambda: get_line(app), 10)
        app.activate('Suspects')
        app.see('Calc.java:9', 'A ranking needs a failing test.')


def test_each_bug_keeps_its_versions():
    make_study()
    with Faultline('study', '--bug', 'Calc-1', '--view', 'compare') as app:
        app.pick('Second Version', 'vBlind')
        app.press('ctrl+Next')
        app.expect(lambda: app.find('Second Version', 'combo box').labels(), ['vBuggy'])
    with Faultline('study', '--bug', 'Calc-1', '--view', 'compare') as app:
        app.expect(lambda: app.find('Second Version', 'combo box').labels(), ['vBlind'])


tap.main(globals())
