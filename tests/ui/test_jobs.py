# SPDX-License-Identifier: GPL-3.0-or-later
"""Collecting in the background, with the real JDK."""

import pathlib

import scenario
import tap
from driver import Faultline, xdotool

# The build lasts until the test lets it go. What it prints is not in its text, which is shown too.
BUILD = 'echo "<b>$((6 * 7))&amp;"; while [ -d {home} -a ! -e {home}/go ]; do sleep 0.1; done'
FRAMEWORK = 'framework: What runs the tests, if the source does not tell'


def test_collecting_is_cancelled_retried_and_shown():
    build = BUILD.format(home=pathlib.Path.home())
    scenario.make_repository()
    scenario.cli('add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01T12:00 '
                 '--test CalcTest::testMax')
    scenario.cli(f"settings study --set 'build={build}'")
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.see('No Spectrum Yet')
        app.choose('This Bug', 'Collect…')
        app.see(f'build={build}')
        app.activate('Collect')
        app.wait_for_dialogs_to_close()
        app.press('ctrl+j')
        app.see('<b>42&amp;')
        app.activate('Cancel')
        app.see('Cancelled', 'Retry')

        scenario.write('go', '')
        app.activate('Retry')
        app.see('Collecting Calc-1', without=['Cancelled'])
        app.press('Escape')
        # testMax alone runs lines 4, 5 and 6, so they tie. No test runs line 2, the constructor.
        app.see('Rank 2 of 7, in a tie over places 1 to 3. It is a fault.',
                'On the day of the report no test failed.')
        app.see('Collecting Calc-1\nDone')


def test_the_checklist_reproduces_bugs_and_shows_a_miss():
    scenario.make_repository()
    for bug, test in (('Calc-1', 'testMax'), ('Calc-2', 'testAbs')):
        scenario.cli(f'add study --bug {bug} --repo repo --fix HEAD --reported 2020-03-01T12:00 '
                     f'--test CalcTest::{test}')
    miss = 'Running the triggering tests did not reproduce the bug.'
    with Faultline('study', '--view', 'checklist') as app:
        app.see('0 of 2 bugs are known to be reproduced.', 'Missing · 2 bugs')
        app.activate('Reproduce Bugs…')
        app.activate('Reproduce')
        app.wait_for_dialogs_to_close()
        app.see('1 of 2 bugs are known to be reproduced.', miss, 'Error · Calc-2')
        app.click(miss, 'label')
        app.see('CalcTest::testAbs passes on vD4J.')


def test_a_replaced_spectrum_is_restored():
    def count_failures():
        tests = scenario.table('tests study --bug Calc-1 --version vd4j')
        return sum(row['outcome'] == 'fail' for row in tests)

    scenario.make_study()
    scenario.cli('attach study --bug Calc-1 --version vd4j vbuggy')
    assert count_failures() == 0
    problem = 'No test of the attached vD4J fails'
    with Faultline('study', '--view', 'checklist') as app:
        app.see(problem)
        app.activate('Restore a Spectrum…')
        app.see('Calc-1 vD4J', 'Spectrum 1, Replaced Last', 'Attached · 6 tests, 2 failing')
        app.activate('Restore')
        app.wait_for_dialogs_to_close()
        app.see('Nothing is lacking', without=[problem])
    assert count_failures() == 2


def test_settings_of_every_kind_of_project_are_saved():
    scenario.make_study()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.choose('This Bug', 'Build Settings…')
        app.see('JavaScript', 'python-options: ', 'time-limit: ')
        app.click(FRAMEWORK, 'combo box')
        app.until(lambda: 'JUnit' in app.find(FRAMEWORK, 'combo box').labels(), 'the choices')
        xdotool('key', 'End', 'Return')
        app.until(lambda: 'JUnit' not in app.find(FRAMEWORK, 'combo box').labels(), 'a choice')
        app.fill('mocha-options: Mocha’s arguments, a word each, in place of the test script’s',
                 "spec 'my tests'")
        app.activate('Save')
        app.wait_for_dialogs_to_close()
    saved = [(row['name'], row['value']) for row in scenario.table('settings study --bug Calc-1')]
    assert [value for name, value in saved if name in ('framework', 'mocha-options')] == [
        'unittest', 'spec', 'my tests'], saved


tap.main(globals())
